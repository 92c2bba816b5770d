import { layerExport } from "../layer-export.ts";

export const patchCommandExport = layerExport(
  "kubectl-patch",
  "kubectl patch command",
  async (stage, _merged, { context }) => (await import("./write-command.ts")).writeCommand(stage, context),
);
