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

export interface Base {
  name?: string;
  text: string;
  /** When the text is several files, one after another: the line of the text on which each starts. */
  files?: { name: string; line: number }[];
}

/** The one document that the page edits, the API takes, a link stores and a file exports. */
export interface Composition {
  version: 1;
  base: Base;
  layers: Layer[];
  /** What the page had selected. It plays no part in the merge. */
  view?: { workload?: number; layer?: number; field?: string };
}

/** What to call a layer. Layer 0 is the base. */
export function layerName({ base, layers }: Composition, layer: number): string {
  return layer === 0 ? base.name || "base" : layers[layer - 1]?.name || `override ${layer}`;
}

/** The file, or else the layer, that a line of a layer's text belongs to, and the line's number there. */
export function filePlace(
  composition: Composition,
  layer: number,
  line: number | null,
): { name: string; line: number | null } {
  const file = layer === 0 && line !== null ? composition.base.files?.findLast((each) => each.line <= line) : undefined;
  return file && line !== null
    ? { name: file.name, line: line - file.line + 1 }
    : { name: layerName(composition, layer), line };
}
