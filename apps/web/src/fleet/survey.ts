import type { Base, Composition } from "@podloom/merge-core/composition";
import type { Batch, SurveyRow } from "@podloom/merge-core/fleet/survey";
import { create } from "zustand";
import { useDraft } from "../state/draft.ts";
import { refreshResult } from "../state/result.ts";
import { messageOf } from "../ui/prose.tsx";
import { inBackground, startBackground } from "./background.ts";
import { surveyed } from "./bookmarks.ts";

/** A survey that starts between two key presses would only compete with them. */
const TYPING_PAUSE_MS = 150;

interface Survey {
  /** In the base's order. Past the first `fresh`, they are from before the last edit. */
  rows: readonly SurveyRow[];
  fresh: number;
  progress: number;
  status: "running" | "stopped" | "done";
  end?: Batch["end"];
  /** A fault of Podloom's own. */
  failure?: string;
}

const EMPTY: Survey = { rows: [], fresh: 0, progress: 0, status: "running" };

export const useSurvey = create<Survey>(() => EMPTY);

/** A run goes on for as long as it is the latest. */
let latest = 0;
let sentBase: Base | undefined;

function show({ rows: added, progress, end }: Batch, base: Base): void {
  const { rows: old, fresh: before } = useSurvey.getState();
  const fresh = old.slice(0, before).concat(added);
  if (fresh.length > (surveyed.get(base)?.length ?? 0)) surveyed.set(base, fresh);
  const rows = end && !end.refusal ? fresh : fresh.concat(old.slice(fresh.length));
  useSurvey.setState({ rows, fresh: fresh.length, progress, end, status: end ? "done" : "running" });
}

async function survey(run: number, { base, ...stack }: Composition): Promise<void> {
  startBackground();
  // The open workload comes first.
  await refreshResult();
  if (run !== latest) return;
  const changed = base === sentBase ? undefined : (sentBase = base);
  let batch = await inBackground((worker) => worker.startSurvey(stack, changed));
  while (batch && run === latest) {
    // Asked for before this one is rendered, so that the worker does not wait.
    const next = batch.end ? undefined : inBackground((worker) => worker.continueSurvey());
    show(batch, base);
    batch = await next;
  }
}

export function restartSurvey(delay = 0): void {
  const run = ++latest;
  const { status, fresh } = useSurvey.getState();
  if (status !== "running" || fresh > 0)
    useSurvey.setState({ fresh: 0, progress: 0, status: "running", failure: undefined });
  const fail = (error: unknown) =>
    run === latest && useSurvey.setState({ status: "stopped", failure: messageOf(error) });
  setTimeout(() => run === latest && void survey(run, useDraft.getState().composition).catch(fail), delay);
}

export function stopSurvey(): void {
  latest++;
  useSurvey.setState({ status: "stopped" });
}

/** Keeps the survey up with the draft, until the function that it gives is called. */
export function followWithSurvey(): () => void {
  restartSurvey();
  const unsubscribe = useDraft.subscribe(({ composition: { base, layers }, opened }, before) => {
    if (opened !== before.opened) {
      useSurvey.setState(EMPTY, true);
      restartSurvey();
    } else if (base !== before.composition.base || layers !== before.composition.layers) restartSurvey(TYPING_PAUSE_MS);
  });
  return () => {
    unsubscribe();
    latest++;
    useSurvey.setState(EMPTY, true);
  };
}
