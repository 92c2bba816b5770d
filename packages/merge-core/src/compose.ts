import { Analysis } from "./analysis.ts";
import type { Composition } from "./composition.ts";
import type { Patch } from "./engines/engine.ts";
import type { Finding } from "./findings/finding.ts";
import { Refusal } from "./refusal.ts";
import { fold, patchesFor } from "./stack/fold.ts";
import { openStack, type Stack } from "./stack/open-stack.ts";
import type { BaseDocument } from "./stack/read-base.ts";
import { unmatchedFindings } from "./stack/unmatched.ts";

/** What became of one document of the base. */
export type Outcome = { document: BaseDocument } & (
  { analysis: Analysis; refusal?: undefined } | { analysis?: undefined; refusal: Refusal }
);

interface ComposeOptions {
  /** Codes of warnings to leave out. An error cannot be ignored. */
  ignore?: readonly string[];
}

export function outcomeOf(
  stack: Stack,
  document: BaseDocument,
  matched?: Set<Patch>,
  { ignore }: ComposeOptions = {},
): Outcome {
  try {
    return { document, analysis: new Analysis(fold(document, stack.layers, matched), stack.reviewers, ignore) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The layers after the one that was refused never had their turn, which is not the same as matching nothing.
    for (const layer of stack.layers)
      for (const patch of patchesFor(layer, document.object, document)) matched?.add(patch);
    return { document, refusal: error };
  }
}

/**
 * Merges each document as it is asked for, so that none has to be kept. Throws a `Refusal` unless at least one
 * workload has a result.
 *
 * @returns The findings that belong to no single workload.
 */
export function* outcomesOf(stack: Stack, options: ComposeOptions = {}): Generator<Outcome, Finding[]> {
  const matched = new Set<Patch>();
  let firstRefusal: Refusal | undefined;
  let hasResult = false;
  for (const document of stack.documents) {
    const outcome = outcomeOf(stack, document, matched, options);
    if (outcome.refusal && !document.isWorkload) throw outcome.refusal;
    firstRefusal ??= outcome.refusal;
    hasResult ||= document.isWorkload && !outcome.refusal;
    yield outcome;
  }
  if (firstRefusal && !hasResult) throw firstRefusal;
  return unmatchedFindings(stack.layers, matched).filter(({ code }) => !options.ignore?.includes(code));
}

/**
 * Hands the outcome of each document of a composition to `visit`, one at a time. Throws a `Refusal` unless at least
 * one workload has a result.
 *
 * @returns The findings that belong to no single workload.
 */
export async function compose(
  composition: Composition,
  visit: (outcome: Outcome) => void,
  options: ComposeOptions = {},
): Promise<Finding[]> {
  const outcomes = outcomesOf(await openStack(composition), options);
  for (;;) {
    const step = outcomes.next();
    if (step.done) return step.value;
    visit(step.value);
  }
}
