import type { OpenedLink } from "@podloom/api/contract";
import { request } from "../api/request.ts";
import { openDraft } from "../state/draft.ts";

export async function openLink(id: string): Promise<void> {
  const { composition, title, note } = await request<OpenedLink>(`links/${id}`);
  openDraft(composition, { title: title || "Shared link", story: note, linkId: id, reopenable: true });
}
