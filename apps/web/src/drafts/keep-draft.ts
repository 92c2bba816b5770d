import type { Composition } from "@podloom/merge-core/composition";
import { create } from "zustand";
import { type DraftState, openDraft, useDraft } from "../state/draft.ts";
import { newestOnly } from "../state/newest-only.ts";
import { deleteDraft, isWorthKeeping, readDraft, writeDraft } from "./draft-database.ts";

const TAB_KEY = "podloom.draft";

/** This tab's right to write one stored draft. */
interface Claim {
  id: string;
  release(): void;
}

export const useSaving = create<{ status: "saved" | "saving" | "failed"; draftId?: string }>(() => ({
  status: "saved",
}));

/** A duplicated tab inherits the draft's id, so a lock decides who has it. Without locks, nobody can claim an old draft. */
function claim(id: string): Promise<Claim | undefined> {
  if (!("locks" in navigator)) return Promise.resolve(undefined);
  return new Promise((answer, fail) => {
    navigator.locks
      .request(`${TAB_KEY}.${id}`, { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => answer({ id, release })) : answer(undefined),
      )
      .catch(fail);
  });
}

async function claimNew(): Promise<Claim> {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return (await claim(id)) ?? { id, release: () => undefined };
}

/** By `opened`: the newest state of each draft that is not stored yet, and the claims on those that came from the store. */
const unsaved = new Map<number, DraftState>();
const restored = new Map<number, Claim>();
let held: { opened: number; claim: Claim; base?: Composition["base"]; worthKeeping?: boolean } | undefined;

async function save({ opened, composition, source, edited }: DraftState): Promise<void> {
  if (held?.opened !== opened) {
    if (held?.worthKeeping === false) await deleteDraft(held.claim.id);
    held?.claim.release();
    held = { opened, claim: restored.get(opened) ?? (await claimNew()) };
    restored.delete(opened);
  }
  const summary = { id: held.claim.id, source, edited, savedAt: Date.now(), layers: composition.layers.length };
  await writeDraft(summary, composition, held.base !== composition.base);
  held.base = composition.base;
  held.worthKeeping = isWorthKeeping(summary);
  sessionStorage.setItem(TAB_KEY, summary.id);
}

const saveAll = newestOnly(async () => {
  try {
    for (const [opened, state] of unsaved) {
      await save(state);
      if (unsaved.get(opened) === state) unsaved.delete(opened);
    }
    if (unsaved.size === 0) useSaving.setState({ status: "saved", draftId: held?.claim.id });
  } catch {
    useSaving.setState({ status: "failed" });
  }
});

/** Stores every change from now on. */
export function keepDrafts(): void {
  useDraft.subscribe((state) => {
    unsaved.set(state.opened, state);
    if (useSaving.getState().status === "saved") useSaving.setState({ status: "saving" });
    void saveAll();
  });
  addEventListener("beforeunload", (event) => {
    if (useSaving.getState().status === "failed" && useDraft.getState().edited) event.preventDefault();
  });
}

/** Opens a stored draft, or a copy of it when another tab has it. Says whether there was one. */
export async function restoreDraft(id = sessionStorage.getItem(TAB_KEY)): Promise<boolean> {
  const stored = id === null ? undefined : await readDraft(id);
  if (!stored) return false;
  const claimed = await claim(stored.summary.id);
  if (claimed) restored.set(useDraft.getState().opened + 1, claimed);
  openDraft(stored.composition, stored.summary.source, stored.summary.edited);
  return true;
}

/** Deletes a stored draft, unless a tab has it open. */
export async function discardDraft(id: string): Promise<boolean> {
  const claimed = await claim(id);
  if (!claimed && "locks" in navigator) return false;
  await deleteDraft(id).finally(() => claimed?.release());
  return true;
}
