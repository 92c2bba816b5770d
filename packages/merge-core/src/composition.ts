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

export interface OverlayFile {
  /** Its path from the overlay's top folder. */
  name: string;
  text: string;
  /** The text that it was opened with, once it has been edited. */
  original?: string;
  /** The kind of object that a generator makes of it. */
  feeds?: "ConfigMap" | "Secret";
  /** Set when the text is the base64 of bytes that are not UTF-8. */
  isBinary?: boolean;
}

/** A kustomization with every file that it leads to. */
export interface Overlay {
  /** The folder to build. */
  path: string;
  files: OverlayFile[];
  /** Symbolic links, and what is there but was not read. */
  links?: { path: string; real: string; isFolder?: boolean }[];
  /** The ids of the steps that are switched off. */
  off?: string[];
}

export interface Base {
  name?: string;
  text: string;
  /** When the text is several files, one after another: the line of the text on which each starts. */
  files?: { name: string; line: number }[];
  /** When it is set, the base is the workloads that it builds, and `text` is empty. */
  overlay?: Overlay;
}

/** The one document that the page edits, the API takes, a link stores and a file exports. */
export interface Composition {
  version: 1;
  base: Base;
  layers: Layer[];
  /** What the page had selected. It plays no part in the merge. */
  view?: { workload?: number; layer?: number; field?: string };
}

/** The files of an overlay come before the base, so they are numbered below it: the last is layer -1. */
export const overlayFile = ({ overlay }: Base, layer: number): OverlayFile | undefined =>
  layer < 0 ? overlay?.files.at(layer) : undefined;

export const layerText = ({ base, layers }: Composition, layer: number): string =>
  (layer === 0 ? base : layer > 0 ? layers[layer - 1] : overlayFile(base, layer))?.text ?? "";

/** An overlay's file remembers the text that it was opened with for as long as it differs. */
export function withLayerText(composition: Composition, layer: number, text: string): Composition {
  const { base, layers } = composition;
  if (layer === 0) return { ...composition, base: { ...base, text } };
  const [old, file] = [layers[layer - 1], overlayFile(base, layer)];
  if (old) return { ...composition, layers: layers.with(layer - 1, { ...old, text }) };
  if (!file || !base.overlay) return composition;
  const { original = file.text, ...rest } = file;
  const files = base.overlay.files.with(layer, text === original ? { ...rest, text } : { ...rest, text, original });
  return { ...composition, base: { ...base, overlay: { ...base.overlay, files } } };
}

/** What to call a layer. Layer 0 is the base. */
export function layerName({ base, layers }: Composition, layer: number): string {
  if (layer < 0) return overlayFile(base, layer)?.name ?? "overlay";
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

/** For `JSON.stringify`. Outside Podloom a place in an overlay is in layer 0, and `file` says which of its files. */
export function withFileNames({ base }: Composition): ((key: string, value: unknown) => unknown) | undefined {
  return (
    base.overlay &&
    ((_key, value) =>
      value instanceof Object && "layer" in value && typeof value.layer === "number" && value.layer < 0
        ? Object.assign({}, value, { layer: 0, file: overlayFile(base, value.layer)?.name })
        : value)
  );
}
