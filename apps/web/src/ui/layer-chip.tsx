import { isAdmissionLayer } from "@podloom/merge-core/live/admission-layer";
import { FileText } from "lucide-react";
import { useDraft } from "../state/draft.ts";
import { useHomeLayer } from "../state/selection.ts";

const COLOURS = 6;

/** Sets `--layer` to a layer's colour. A cluster's answer has one of its own. */
export function layerClass(layer: number): string {
  if (isAdmissionLayer(useDraft.getState().composition.layers[layer - 1])) return "layer-cluster";
  if (layer === 0 || layer === useHomeLayer.getState()) return "layer-0";
  // The files of an overlay take their colours from the other end.
  return `layer-${layer > 0 ? ((layer - 1) % COLOURS) + 1 : COLOURS - ((-layer - 1) % COLOURS)}`;
}

/** A layer's colour with its number, so that colour is never the only signal. */
export function LayerChip({ layer }: { layer: number }) {
  return (
    <span className={`chip ${layerClass(layer)}`} aria-hidden>
      {layer < 0 ? <FileText /> : layer || "B"}
    </span>
  );
}
