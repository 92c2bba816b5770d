// Runs seeded random bases and patches through the real kubectl and kustomize and through merge-core.
// Each disagreement is shrunk, and printed as a line for packages/merge-core/test/cases/patch-differential.jsonl.
// Usage: npx tsx scripts/differential/patches.ts [--count 2000] [--seed 1] [ENGINE...]
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { Refusal } from "../../packages/merge-core/src/refusal.ts";
import { type Json, toJson } from "../../packages/merge-core/src/tree/json.ts";
import type { JsonMap } from "../../packages/merge-core/test/support/arbitraries.ts";
import { mergeOne } from "../../packages/merge-core/test/support/merge.ts";
import { install } from "../local/programs.ts";
import { readRun } from "./dice.ts";
import { compositionOf, type Subject, SUBJECTS, type Trial } from "./patch-trials.ts";
import { shrink } from "./shrink.ts";

interface Prediction {
  trial: Trial;
  /** Nothing if merge-core refuses. */
  result: Json | undefined;
}

/** Podloom wants a stack to hold after each layer, so a trial ends at the first patch that is refused. */
async function predict(engine: string, trial: Trial): Promise<Prediction> {
  try {
    return { trial, result: toJson((await mergeOne(compositionOf(engine, trial))).result) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const earlier =
      trial.patches.length > 1 && (await predict(engine, { ...trial, patches: trial.patches.slice(0, -1) }));
    return earlier && earlier.result === undefined ? earlier : { trial, result: undefined };
  }
}

/** A run that does not confirm all its predictions is split until each doubt stands alone. */
function disagreements(subject: Subject, predictions: Prediction[]): Trial[] {
  if (predictions.length === 0) return [];
  const trials = predictions.map(({ trial }) => trial);
  const results = predictions.flatMap(({ result }) => (result === undefined ? [] : [result]));
  const isAlone = trials.length === 1;
  const run = subject.run(trials);
  // A crash says nothing of the trials after it.
  const refusedSome = run.error !== undefined && (isAlone || !run.error.includes("panic"));
  const explained = results.length === trials.length ? run.error === undefined : refusedSome;
  if (explained && isDeepStrictEqual(run.objects, results)) return [];
  if (isAlone) return trials;
  const half = predictions.length >> 1;
  return [predictions.slice(0, half), predictions.slice(half)].flatMap((part) => disagreements(subject, part));
}

async function smallest(engine: string, subject: Subject, trial: Trial): Promise<Trial> {
  const fails = async (candidate: Trial): Promise<boolean> =>
    candidate.patches.length > 0 && disagreements(subject, [await predict(engine, candidate)]).length > 0;
  const patches = (await shrink(trial.patches, (each) => fails({ ...trial, patches: each as Json[] }))) as Json[];
  const base = (await shrink(trial.base, (each) => fails({ ...trial, patches, base: each as JsonMap }))) as JsonMap;
  return { ...trial, base, patches };
}

const { seed: runSeed, count, checks } = readRun(2000, Object.keys(SUBJECTS));
/** Shrinking is slow, and one fault usually explains many disagreements. */
const SHRUNK_PER_ENGINE = 3;

async function check(engine: string, subject: Subject): Promise<void> {
  let [inputs, refused, found] = [0, 0, 0];
  for (let batch = 0; inputs < count; batch++) {
    const seed = runSeed * 1_000_003 + batch;
    const trials = fc.sample(subject.batches, { seed, numRuns: 1, unbiased: true }).flat();
    const predictions = await Promise.all(trials.map((trial) => predict(engine, trial)));
    const refusals = predictions.filter(({ result }) => result === undefined);
    inputs += trials.length;
    refused += refusals.length;
    const groups = subject.stopsAtRefusal
      ? [predictions.filter(({ result }) => result !== undefined), ...refusals.map((each) => [each])]
      : [predictions];
    for (const trial of groups.flatMap((group) => disagreements(subject, group))) {
      if (++found > SHRUNK_PER_ENGINE) continue;
      const small = await smallest(engine, subject, trial);
      const { objects, error } = subject.run([small]);
      const expect = error === undefined ? { result: objects[0] } : { rejected: error.split("\n")[0]?.slice(0, 300) };
      console.log(
        JSON.stringify({ id: `${engine}/seed-${seed}-${found}`, composition: compositionOf(engine, small), expect }),
      );
    }
  }
  console.error(`${engine}: ${inputs} inputs, ${refused} of them refused, ${found} disagreements`);
  if (found > 0) process.exitCode = 1;
}

install("clients");
for (const [engine, subject] of Object.entries(SUBJECTS)) if (checks.includes(engine)) await check(engine, subject);
