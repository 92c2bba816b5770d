const COLOURS = 6;

/** Sets `--layer` to a layer's colour. */
export const layerClass = (layer: number): string => `layer-${layer === 0 ? 0 : ((layer - 1) % COLOURS) + 1}`;

/** A layer's colour with its number, so that colour is never the only signal. */
export function LayerChip({ layer }: { layer: number }) {
  return (
    <span className={`chip ${layerClass(layer)}`} aria-hidden>
      {layer === 0 ? "B" : layer}
    </span>
  );
}
