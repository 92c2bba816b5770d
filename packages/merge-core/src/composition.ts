export const ROOTS = ["workload", "pod", "pod-spec"] as const;

/** What a layer's text is written against: the whole object, its pod template, or that template's `spec`. */
export type Root = (typeof ROOTS)[number];

/** Chooses among several workloads. Every part that is given must match. */
export interface Target {
  kind?: string;
  name?: string;
  namespace?: string;
  /** In kubectl's `-l` syntax. */
  labelSelector?: string;
}

export type OptionValues = Record<string, string | boolean>;

export interface Layer {
  name?: string;
  engine: string;
  text: string;
  enabled?: boolean;
  options?: OptionValues;
  root?: Root;
  target?: Target;
}

/** The one document that the page edits, the API takes, a link stores and a file exports. */
export interface Composition {
  version: 1;
  base: { name?: string; text: string };
  layers: Layer[];
  /** What the page had selected. It plays no part in the merge. */
  view?: { workload?: number; layer?: number; field?: string };
}

/** What to call a layer. Layer 0 is the base. */
export function layerName({ base, layers }: Composition, layer: number): string {
  return layer === 0 ? base.name || "base" : layers[layer - 1]?.name || `override ${layer}`;
}
