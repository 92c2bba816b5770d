// Layers count from 1 here, as everywhere: layer 0 is the base, and the files of an overlay are below 0.
import { type Composition, type Layer, withLayerText } from "@podloom/merge-core/composition";
import { LIMITS } from "@podloom/merge-core/limits";
import { toast } from "../ui/toast.tsx";
import { edit } from "./draft.ts";

const withLayers = (composition: Composition, layers: Layer[], open: number): Composition => ({
  ...composition,
  layers,
  view: { ...composition.view, layer: open },
});

export function changeBase(change: Partial<Composition["base"]>): void {
  edit(
    (composition) => ({ ...composition, base: { ...composition.base, ...change } }),
    `0 ${Object.keys(change).join()}`,
  );
}

export const changeText = (layer: number, text: string): void =>
  edit((composition) => withLayerText(composition, layer, text), `${layer} text`);

export function changeLayer(layer: number, change: Partial<Layer>, kind?: string): void {
  edit(
    (composition) => {
      const old = composition.layers[layer - 1];
      return old ? { ...composition, layers: composition.layers.with(layer - 1, { ...old, ...change }) } : composition;
    },
    kind && `${layer} ${kind}`,
  );
}

/** Options belong to one tool, so they do not carry over. */
export const switchTool = (layer: number, engine: string): void => changeLayer(layer, { engine, options: undefined });

export function addLayers(added: readonly Layer[]): void {
  edit((composition) => {
    const layers = [...composition.layers, ...added];
    if (layers.length <= LIMITS.layers) return withLayers(composition, layers, layers.length);
    toast("error", `A stack holds at most ${LIMITS.layers} overrides. Remove one first.`);
    return composition;
  });
}

export function removeLayer(layer: number): void {
  edit((composition) => withLayers(composition, composition.layers.toSpliced(layer - 1, 1), Math.max(1, layer - 1)));
}

export function moveLayer(from: number, to: number): void {
  edit((composition) => {
    const { layers } = composition;
    const moved = layers[from - 1];
    if (!moved || to === from || to < 1 || to > layers.length) return composition;
    return withLayers(composition, layers.toSpliced(from - 1, 1).toSpliced(to - 1, 0, moved), to);
  });
}
