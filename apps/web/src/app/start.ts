import { create } from "zustand";
import { leaveLinkAddress, linkIdInAddress, takeLaunchToken } from "../api/address.ts";
import { keepDrafts, restoreDraft } from "../drafts/keep-draft.ts";
import { openFirstExample } from "../examples/open-example.ts";
import { openLink } from "../share/open-link.ts";
import { useDraft } from "../state/draft.ts";
import { followDraft, refreshResult } from "../state/result.ts";
import { messageOf } from "../ui/prose.tsx";
import { followTheme } from "../ui/theme.ts";
import { listenForShortcuts } from "./shortcuts.ts";

/** Why the page has nothing to show. */
export const useStartFailure = create<string | undefined>(() => undefined);

/** A link in the address comes first, then this tab's draft, then the first example. */
async function openFirstDraft(): Promise<void> {
  const linkId = linkIdInAddress();
  if (linkId !== undefined) return openLink(linkId);
  // A browser that stores nothing still gets a working page, and the top bar says that it is not saved.
  const restored = await restoreDraft().catch(() => false);
  if (!restored) await openFirstExample();
}

/** Resolves once there is a result to show, or a reason why there is none. */
export async function start(): Promise<void> {
  takeLaunchToken();
  addEventListener("hashchange", takeLaunchToken);
  followTheme();
  followDraft();
  keepDrafts();
  listenForShortcuts();
  useDraft.subscribe(({ edited, source }) => {
    if (edited || source.linkId !== linkIdInAddress()) leaveLinkAddress();
  });
  // A file that misses a pane must not make the browser leave the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  await openFirstDraft().then(refreshResult, (error: unknown) => useStartFailure.setState(messageOf(error), true));
}
