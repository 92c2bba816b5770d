import type { Composition } from "@podloom/merge-core/composition";
import { isAdmissionLayer } from "@podloom/merge-core/live/admission-layer";
import { type DraftSource, openDraft, openLayerOf, useDraft } from "../state/draft.ts";
import { addLayers } from "../state/edits.ts";
import { useTools } from "../state/result.ts";
import { core } from "../worker/core.ts";
import { readFile, type ReadFile } from "./read-file.ts";

/** A saved composition opens as such, on whichever pane it was dropped. */
async function readUnlessComposition(files: File[]): Promise<ReadFile[]> {
  const read = await Promise.all(files.map(readFile));
  const saved = read.find(({ composition }) => composition);
  if (!saved?.composition) return read;
  openDraft(saved.composition, { title: saved.name });
  return [];
}

/** Starts a new draft on another base. The user's own overrides carry over, and those of an untouched example do not. */
export function openBase(base: Composition["base"], from?: Partial<DraftSource>): void {
  const { composition, source, edited } = useDraft.getState();
  const layers = edited || !source.reopenable ? composition.layers.filter((layer) => !isAdmissionLayer(layer)) : [];
  openDraft({ version: 1, base, layers }, { title: base.name ?? "Untitled", ...from });
}

export async function openAsBase(files: File[]): Promise<void> {
  const read = await readUnlessComposition(files);
  const [first, ...others] = read;
  if (!first) return;
  const name = others.length > 0 ? `${first.name} and ${others.length} more` : first.name;
  openBase(await core.joinFiles(read, name));
}

/** A text that no tool recognises goes to the tool of the open override, or else to the first that patches workloads. */
export async function addAsOverrides(files: File[]): Promise<void> {
  const read = await readUnlessComposition(files);
  const { composition } = useDraft.getState();
  const usual =
    composition.layers[openLayerOf(composition) - 1]?.engine ??
    useTools.getState().find(({ phase }) => phase === "workload")?.id;
  if (read.length === 0 || usual === undefined) return;
  const layerOf = async ({ name, text }: ReadFile) => ({ name, text, engine: (await core.engineFor(text)) ?? usual });
  addLayers(await Promise.all(read.map(layerOf)));
}
