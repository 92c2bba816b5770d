import type { Composition } from "@podloom/merge-core/composition";
import { create } from "zustand";
import type { LiveSource } from "../cluster/live-source.ts";

/** Edits of one kind that follow each other within this time undo as one. */
const COALESCE_MS = 800;
const HISTORY_STEPS = 200;
/** Each edit to a base keeps a copy of its whole text. */
const HISTORY_CHARACTERS = 200_000_000;

/** Where a draft came from. */
export interface DraftSource {
  title: string;
  /** A sentence on what to look at. */
  story?: string;
  /** The saved link that it was opened from. */
  linkId?: string;
  /** Set when it can be opened again from where it came, so that Recent need not keep it unless it is edited. */
  reopenable?: boolean;
  /** Set when its base was read from a cluster. */
  live?: LiveSource;
  /** Set when its base is the overlay of `podloom serve DIR`. */
  servedFolder?: string;
}

export interface DraftState {
  /** Its `view` holds the open workload, the open override and the selected field. */
  composition: Composition;
  source: DraftSource;
  /** Counts the compositions that this tab has opened. 0 until the first. */
  opened: number;
  edited: boolean;
  past: Composition[];
  future: Composition[];
}

export const BLANK: Composition = { version: 1, base: { text: "" }, layers: [] };

export const useDraft = create<DraftState>(() => ({
  composition: BLANK,
  source: { title: "Untitled" },
  opened: 0,
  edited: false,
  past: [],
  future: [],
}));

let lastEdit: { kind: string | undefined; at: number } | undefined;

/** The newest steps that the history has room for. */
function trimmed(past: Composition[]): Composition[] {
  let size = 0;
  const overflow = past.findLastIndex(({ base }, step) => {
    if (base !== past[step + 1]?.base) size += base.text.length;
    return size > HISTORY_CHARACTERS || past.length - step > HISTORY_STEPS;
  });
  return past.slice(overflow + 1);
}

/** The one way to change the composition, so that one history covers text, forms and the stack. */
export function edit(change: (composition: Composition) => Composition, kind?: string): void {
  const { composition, past } = useDraft.getState();
  const next = change(composition);
  if (next === composition) return;
  const at = performance.now();
  const continues = kind !== undefined && lastEdit?.kind === kind && at - lastEdit.at < COALESCE_MS;
  lastEdit = { kind, at };
  useDraft.setState({
    composition: next,
    edited: true,
    past: continues ? past : trimmed([...past, composition]),
    future: [],
  });
}

function travel(from: "past" | "future", to: "past" | "future"): void {
  const state = useDraft.getState();
  const composition = state[from].at(-1);
  if (!composition) return;
  lastEdit = undefined;
  useDraft.setState({ composition, [from]: state[from].slice(0, -1), [to]: [...state[to], state.composition] });
}

export const undo = (): void => travel("past", "future");
export const redo = (): void => travel("future", "past");

/** Changes what is looked at, which is no edit. */
export function setView(view: Composition["view"]): void {
  useDraft.setState(({ composition }) => ({ composition: { ...composition, view: { ...composition.view, ...view } } }));
}

/** Starts a new draft. The one before stays under Recent. */
export function openDraft(composition: Composition, source: DraftSource, edited = false): void {
  lastEdit = undefined;
  useDraft.setState(({ opened }) => ({ composition, source, opened: opened + 1, edited, past: [], future: [] }));
}

/** The override that the editor shows, from 1, or the file of an overlay, below 0. It is 0 when there is none. */
export function openLayerOf({ base, layers, view }: Composition): number {
  const firstFile = -(base.overlay?.files.length ?? 0);
  return Math.max(Math.min(view?.layer || 1, layers.length), firstFile) || firstFile || Math.min(1, layers.length);
}
