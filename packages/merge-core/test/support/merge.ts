import type { Composition, Layer } from "../../src/composition.ts";
import { Refusal } from "../../src/refusal.ts";
import { fold } from "../../src/stack/fold.ts";
import { reopenStack } from "../../src/stack/open-stack.ts";

export const compositionOf = (base: string, ...layers: Layer[]): Composition => ({
  version: 1,
  base: { text: base },
  layers,
});

/** Merges a composition that has a single workload. */
export async function mergeOne(composition: Composition) {
  const stack = await reopenStack(composition);
  const [document, ...others] = stack.documents.filter(({ isWorkload }) => isWorkload);
  if (!document || others.length > 0) throw new Error("Expected exactly one workload.");
  return fold(document, stack.layers);
}

export const merge = (base: string, ...layers: Layer[]) => mergeOne(compositionOf(base, ...layers));

/** The refusal that `work` ends in, as the API would report it. */
export async function refusalOf(work: Promise<unknown>) {
  try {
    await work;
  } catch (error) {
    if (error instanceof Refusal) return error.toJSON();
    throw error;
  }
  throw new Error("Expected a refusal.");
}
