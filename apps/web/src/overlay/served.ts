// The overlay of `podloom serve DIR`.
import type { ServedOverlay } from "@podloom/api/contract";
import type { Composition } from "@podloom/merge-core/composition";
import { withEditsOf } from "@podloom/merge-core/overlay/edits";
import { request } from "../api/request.ts";
import { openDraft, useDraft } from "../state/draft.ts";

export async function openServedOverlay(): Promise<void> {
  const { base, folder } = await request<ServedOverlay>("overlay");
  openDraft(
    { version: 1, base, layers: [] },
    { title: base.name ?? "Overlay", servedFolder: folder, reopenable: true },
  );
}

/**
 * Brings the draft up to date with the folder, and gives the folder's version. That is no edit, so the history gets the
 * new files too.
 */
export async function followFolder(known: string, signal: AbortSignal): Promise<string> {
  const served = await request<ServedOverlay | undefined>(`overlay?unless=${known}`, { signal });
  const fresh = served?.base.overlay;
  if (!fresh) return known;
  const { source, composition, past, future } = useDraft.getState();
  if (served.folder !== source.servedFolder) throw new Error("The server now serves another folder.");
  const updated = (each: Composition): Composition => ({
    ...each,
    base: { ...each.base, overlay: withEditsOf(each.base.overlay ?? fresh, fresh) },
  });
  useDraft.setState({ composition: updated(composition), past: past.map(updated), future: future.map(updated) });
  return served.version;
}
