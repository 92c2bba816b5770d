import { create } from "zustand";
import { linkIdInAddress, takeLaunchToken } from "../api/address.ts";
import { keepDrafts, restoreDraft } from "../drafts/keep-draft.ts";
import { openFirstExample } from "../examples/open-example.ts";
import { hasFragmentLink, leaveLinkWhenDraftDoes, openFragmentLink, openLink } from "../share/open-link.ts";
import { followDraft, refreshResult } from "../state/result.ts";
import { followTheme } from "../ui/theme.ts";
import { reportFailure } from "../ui/toast.tsx";
import { listenForShortcuts } from "./shortcuts.ts";

/** Why the page has nothing to show. */
export const useStartFailure = create<{ failure?: unknown }>(() => ({}));

/** What the address asks for comes first, then this tab's draft, then the first example. */
async function openFirstDraft(asksForOverlay: boolean): Promise<void> {
  if (asksForOverlay) return (await import("../overlay/served.ts")).openServedOverlay();
  if (hasFragmentLink()) return openFragmentLink();
  const linkId = linkIdInAddress();
  if (linkId !== undefined) return openLink(linkId);
  // A browser that stores nothing still gets a working page, and the top bar says that it is not saved.
  const restored = await restoreDraft().catch(() => false);
  if (!restored) await openFirstExample();
}

/** Resolves once there is a result to show, or a reason why there is none. */
export async function start(): Promise<void> {
  const asksForOverlay = new URLSearchParams(location.hash.slice(1)).has("overlay");
  takeLaunchToken();
  // An address that differs only in its fragment does not load the page again.
  addEventListener("hashchange", () => (hasFragmentLink() ? reportFailure(openFragmentLink()) : takeLaunchToken()));
  followTheme();
  followDraft();
  keepDrafts();
  listenForShortcuts();
  leaveLinkWhenDraftDoes();
  // A file that misses a pane must not make the browser leave the page.
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  await openFirstDraft(asksForOverlay).then(refreshResult, (failure: unknown) => useStartFailure.setState({ failure }));
}
