import type { OpenedLink } from "@podloom/api/contract";
import type { Composition } from "@podloom/merge-core/composition";
import { FRAGMENT_PREFIX } from "@podloom/merge-core/links/fragment-prefix";
import { linkIdInAddress, PAGE_ROOT } from "../api/address.ts";
import { request } from "../api/request.ts";
import { type DraftSource, openDraft, useDraft } from "../state/draft.ts";

/** The draft that the address bar names. */
let addressed: DraftSource | undefined;

function show(link: { composition: Composition; title: string; note: string }, address: string, linkId?: string): void {
  addressed = { title: link.title || "Shared link", story: link.note, linkId, reopenable: true };
  openDraft(link.composition, addressed);
  history.replaceState(null, "", new URL(address, PAGE_ROOT));
}

/** Once the draft is no longer the link, a reload must bring back the draft. */
export function leaveLinkWhenDraftDoes(): void {
  useDraft.subscribe(({ edited, source }) => {
    const namesLink = linkIdInAddress() !== undefined || hasFragmentLink();
    if (namesLink && (edited || source !== addressed)) history.replaceState(null, "", PAGE_ROOT);
  });
}

export const fetchLink = (id: string): Promise<OpenedLink> => request(`links/${id}`);

export async function openLink(id: string): Promise<void> {
  show(await fetchLink(id), `s/${id}`, id);
}

export const hasFragmentLink = (): boolean => location.hash.startsWith(FRAGMENT_PREFIX);

export async function openFragmentLink(): Promise<void> {
  const { hash } = location;
  const { decodeFragment } = await import("@podloom/merge-core/links/fragment");
  show(decodeFragment(hash), hash);
}
