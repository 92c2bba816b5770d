// Work on a whole base, kept away from the worker that answers key presses.
import type { Base, Composition } from "@podloom/merge-core/composition";
import { type Batch, surveyFleet } from "@podloom/merge-core/fleet/survey";
import { Refusal } from "@podloom/merge-core/refusal";
import { expose } from "comlink";

/** The first batch is short so that rows show soon, and the others long so that the table renders seldom. */
const FIRST_BATCH_MS = 20;
const BATCH_MS = 100;

let base: Base = { text: "" };
let survey: AsyncGenerator<Batch, void> | undefined;
let due = 0;

function nextBatch(duration: number) {
  due = performance.now() + duration;
  return survey?.next().then(({ value }) => value ?? undefined);
}

const background = {
  /** @param changed The base, unless it is that of the last survey. */
  startSurvey(stack: Omit<Composition, "base">, changed?: Base) {
    base = changed ?? base;
    survey = surveyFleet({ ...stack, base }, () => performance.now() > due);
    return nextBatch(FIRST_BATCH_MS);
  },
  continueSurvey: () => nextBatch(BATCH_MS),
  /** Nothing when the earlier text does not parse. */
  async changesBetween(earlier: string, later: string) {
    const { snapshotChanges } = await import("@podloom/merge-core/live/snapshot-changes");
    try {
      return snapshotChanges(earlier, later);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  },
};

export type Background = typeof background;

expose(background);
