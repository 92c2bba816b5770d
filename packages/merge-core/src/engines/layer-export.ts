import type { Merged, Stage } from "../stack/merged.ts";
import type { RetainedStack } from "../stack/open-stack.ts";
import type { Export, Exported } from "./engine.ts";

export function layerExport(
  id: string,
  label: string,
  write: (stage: Stage, merged: Merged, stack: RetainedStack | undefined) => Promise<Exported>,
): Export {
  return {
    id,
    label,
    of: "layer",
    write(merged, stage, stack) {
      if (!stage) throw new Error("An export of a layer needs that layer's stage.");
      return write(stage, merged, stack);
    },
  };
}
