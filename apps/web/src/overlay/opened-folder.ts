import type { Base } from "@podloom/merge-core/composition";
import { folderOf, isKustomization } from "@podloom/merge-core/overlay/paths";
import { create } from "zustand";
import type { Listing } from "../files/folder.ts";
import { useDraft } from "../state/draft.ts";
import { core } from "../worker/core.ts";

/** The folder that the open overlay was chosen from. A browser's access to it ends with a reload. */
export const useOpenedFolder = create<{ listing?: Listing }>(() => ({}));

useDraft.subscribe((now, before) => now.opened !== before.opened && useOpenedFolder.setState({}, true));

/** The folders that have a kustomization. Those that are likely to be built come first. */
export function overlaysIn({ files }: Listing): string[] {
  const rank = (path: string): number => Number(/(?:^|\/)(?:bases?|components?)(?:\/|$)/.test(path));
  const paths = new Set([...files.keys()].filter(isKustomization).map(folderOf));
  return [...paths].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

export const overlayName = ({ name }: Listing, path: string): string => path || name || "overlay";

export async function readOverlay(listing: Listing, path: string): Promise<Base> {
  return { name: overlayName(listing, path), text: "", overlay: await core.readOverlay(listing.files, path) };
}
