import { isAdmissionLayer } from "@podloom/merge-core/live/admission-layer";
import { useDraft } from "../state/draft.ts";

const COLOURS = 6;

/** Sets `--layer` to a layer's colour. A cluster's answer has one of its own. */
export function layerClass(layer: number): string {
  if (isAdmissionLayer(useDraft.getState().composition.layers[layer - 1])) return "layer-cluster";
  return `layer-${layer === 0 ? 0 : ((layer - 1) % COLOURS) + 1}`;
}

/** A layer's colour with its number, so that colour is never the only signal. */
export function LayerChip({ layer }: { layer: number }) {
  return (
    <span className={`chip ${layerClass(layer)}`} aria-hidden>
      {layer === 0 ? "B" : layer}
    </span>
  );
}
