import { LARGE_TEXT } from "@podloom/merge-core/fleet/large-base";
import { isKustomization } from "@podloom/merge-core/overlay/paths";
import { prepareFleet } from "../fleet/lazy-fleet.ts";
import { openDraft, openLayerOf, useDraft } from "../state/draft.ts";
import { addLayers } from "../state/edits.ts";
import { useTools } from "../state/result.ts";
import { reportFailure } from "../ui/toast.tsx";
import { core } from "../worker/core.ts";
import { listChosen, listDropped, type Listing } from "./folder.ts";
import { openBase } from "./open-base.ts";
import { checkSize, chooseFiles, readFile, type ReadFile } from "./read-file.ts";

/** A saved composition opens as such, on whichever pane it was dropped. */
async function readUnlessComposition(files: File[]): Promise<ReadFile[]> {
  checkSize(files);
  const read = await Promise.all(files.map(readFile));
  const saved = read.find(({ composition }) => composition);
  if (!saved?.composition) return read;
  openDraft(saved.composition, { title: saved.name });
  return [];
}

async function openAsBase(listing: Listing): Promise<void> {
  const paths = [...listing.files.keys()];
  if (paths.some(isKustomization)) return (await import("../overlay/open-overlay.tsx")).openOverlayIn(listing);
  const wanted = listing.name === undefined ? paths : await core.baseFilesAmong(paths);
  if (listing.name && wanted.length === 0)
    throw new Error(`\`${listing.name}\` holds no YAML, JSON or Terraform file.`);
  const files = wanted.map((path) => new File([listing.files.get(path) ?? ""], path));
  if (files.some(({ size }) => size > LARGE_TEXT)) prepareFleet();
  const read = await readUnlessComposition(files);
  const [first, ...others] = read;
  if (!first) return;
  if (others.length === 0) return openBase({ name: first.name, text: first.text });
  openBase(await core.joinFiles(read, listing.name ?? `${first.name} and ${others.length} more`));
}

export const chooseBase = (what: "files" | "folder"): void =>
  reportFailure(chooseFiles(what).then(listChosen).then(openAsBase));

export const dropAsBase = (dropped: DataTransfer): void => reportFailure(listDropped(dropped).then(openAsBase));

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
