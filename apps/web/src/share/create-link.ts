import type { SavedLink, SaveLinkRequest } from "@podloom/api/contract";
import type { Composition } from "@podloom/merge-core/composition";
import { encodeFragment } from "@podloom/merge-core/links/fragment";
import { PAGE_ROOT } from "../api/address.ts";
import { request } from "../api/request.ts";
import { core } from "../worker/core.ts";
import type { LinkKind } from "./link-kinds.tsx";

const DAY_MS = 86_400_000;
/** Chromium opens no longer address. */
const LONGEST_URL = 2 * 2 ** 20;

export interface LinkChoices {
  kind: LinkKind;
  title: string;
  note: string;
  /** The values themselves, since their ids can change with the title and the note. */
  readable: string[];
  allowUnparsed: boolean;
  /** 0 for never. */
  expiryDays: number;
  parent: string | undefined;
}

export type CreatedLink = SavedLink | Pick<SavedLink, "url">;

/** Only masked text leaves the page, in a request or in a URL. */
export async function createLink(draft: Composition, choices: LinkChoices): Promise<CreatedLink> {
  const { kind, readable, allowUnparsed, expiryDays, parent } = choices;
  const details = { title: choices.title.trim(), note: choices.note.trim() };
  const found = await core.mask(draft, details);
  const keep = found.values.filter(({ value }) => readable.includes(value)).map(({ id }) => id);
  const { composition, title, note } = keep.length > 0 ? await core.mask(draft, { ...details, keep }) : found;
  if (kind === "saved") {
    const expiresAt = expiryDays ? new Date(Date.now() + expiryDays * DAY_MS).toISOString() : undefined;
    const body: SaveLinkRequest = { composition, title, note, keep, allowUnparsed, expiresAt, parent };
    return request<SavedLink>("links", { method: "POST", body });
  }
  const url = PAGE_ROOT.href + encodeFragment({ composition, title, note });
  if (url.length > LONGEST_URL) throw new Error("This is too large for a browser's address bar.");
  return { url };
}
