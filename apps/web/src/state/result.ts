import type { Composition } from "@podloom/merge-core/composition";
import type { Explanation } from "@podloom/merge-core/view/explain";
import type { SessionView, WorkloadView } from "@podloom/merge-core/view/session";
import type { ToolDescription } from "@podloom/merge-core/view/tools";
import { create } from "zustand";
import { bookmarkFor } from "../fleet/bookmarks.ts";
import { messageOf } from "../ui/prose.tsx";
import { core, unlessWorkerFails } from "../worker/core.ts";
import { openLayerOf, setView, useDraft } from "./draft.ts";
import { newestOnly } from "./newest-only.ts";
import { useHomeLayer, useSelection } from "./selection.ts";

interface Result {
  /** The worker's last answer, and what it was asked. */
  latest?: { view: SessionView; composition: Composition; opened: number };
  /** The last result that was not refused. It stays on screen while a text does not parse. */
  good?: { workload: WorkloadView; composition: Composition };
  explanation?: Explanation;
  /** A fault of Podloom's own, where a refusal is one of the input. */
  failure?: string;
}

export const useResult = create<Result>(() => ({}));
export const useTools = create<ToolDescription[]>(() => []);

/** Whether what is shown is older than the texts. */
export const isStale = ({ latest, failure }: Result): boolean =>
  failure !== undefined || latest?.view.refusal !== undefined;

const mergesAlike = (a: Composition, b: Composition): boolean =>
  a.base === b.base && a.layers === b.layers && a.view?.workload === b.view?.workload;

/** Opens the override that has a say in the field, unless the user is in one already. */
function openCounterpart({ cascade }: Explanation): void {
  const layers = cascade
    .filter(({ layer, range }) => layer !== 0 && layer !== useHomeLayer.getState() && range)
    .map(({ layer }) => layer);
  const { madeIn, jump, keepsLayer } = useSelection.getState();
  if ((madeIn && madeIn !== useHomeLayer.getState()) || jump || keepsLayer || layers.length === 0) return;
  if (!layers.includes(openLayerOf(useDraft.getState().composition))) setView({ layer: layers[0] });
}

let explainedField: string | undefined;
let sentBase: Composition["base"] | undefined;

async function ask(): Promise<void> {
  const { composition, opened } = useDraft.getState();
  const { latest, failure } = useResult.getState();
  const fresh = latest?.opened !== opened;
  const changed = fresh || failure !== undefined || !mergesAlike(latest.composition, composition);
  const field = composition.view?.field;
  const moved = useSelection.getState().cursor;
  // A cursor cannot be placed in a text that did not parse.
  const cursor = fresh || (!changed && latest.view.refusal) ? undefined : moved;
  if (moved) useSelection.setState({ cursor: undefined });
  if (!changed && !cursor && field === explainedField) return;

  const { base, ...stack } = composition;
  const texts = changed && { stack, base: base === sentBase ? undefined : base, bookmark: bookmarkFor(composition) };
  if (changed) sentBase = base;
  const answer = await unlessWorkerFails(core.look({ ...texts, fresh, cursor, field }));
  const now = useDraft.getState();
  if (now.opened !== opened) return;
  const { view, explanation } = answer;
  if (view) useHomeLayer.setState(view.home?.layer ?? 0, true);
  useResult.setState(({ good }) => ({
    latest: view ? { view, composition, opened } : latest,
    good: view?.workload ? { workload: view.workload, composition } : fresh ? undefined : good,
    explanation,
    failure: undefined,
  }));
  const isAnotherField = answer.field !== explainedField;
  explainedField = answer.field;
  if (now.composition.view?.field !== field) return;
  if (answer.field !== field) setView({ field: answer.field });
  if (explanation && isAnotherField && !fresh) openCounterpart(explanation);
}

/** Resolves once the result is that of the composition as it is now. */
export const refreshResult = newestOnly(() =>
  ask().catch((error: unknown) => useResult.setState({ failure: messageOf(error) })),
);

/** Recomputes on every change, with no delay: only the newest change waits for the worker. */
export function followDraft(): void {
  void core.describeTools().then((tools) => useTools.setState(tools, true));
  useDraft.subscribe((state, before) => {
    if (state.opened !== before.opened) useSelection.setState({}, true);
    // A key press changes the text and moves the cursor. The microtask lets one question carry both.
    queueMicrotask(() => void refreshResult());
  });
  useSelection.subscribe(({ cursor }) => cursor && queueMicrotask(() => void refreshResult()));
}
