import type { Merged, Stage } from "../stack/merged.ts";
import type { Export, Exported, ExportScope } from "./engine.ts";

export function layerExport(
  id: string,
  label: string,
  write: (stage: Stage, merged: Merged, scope: ExportScope) => Promise<Exported>,
): Export {
  return {
    id,
    label,
    of: "layer",
    write(merged, stage, scope = {}) {
      if (!stage) throw new Error("An export of a layer needs that layer's stage.");
      return write(stage, merged, scope);
    },
  };
}
