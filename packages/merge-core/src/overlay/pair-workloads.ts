import type { Id } from "./identity.ts";

interface Known {
  readonly id: Id;
  /** Its id in the file that defines it. */
  readonly original: Id;
}

/** From the surest sign that two objects are one workload to the weakest. */
const KEYS: ((workload: Known) => string)[] = [
  ({ id }) => `${id.kind} ${id.scope} ${id.name}`,
  ({ id }) => `${id.kind} ${id.name}`,
  ({ original }) => `${original.kind} ${original.scope} ${original.name}`,
  ({ original }) => `${original.kind} ${original.name}`,
];

/** For each of `later`, the one of `earlier` that it is a version of, whatever prefix or namespace either was given. */
export function pairWorkloads<Workload extends Known>(
  earlier: readonly Workload[],
  later: readonly Known[],
): (Workload | undefined)[] {
  const pairs: (Workload | undefined)[] = later.map(() => undefined);
  const free = new Set(earlier);
  for (const keyOf of KEYS) {
    const waiting = new Map<string, Workload[]>();
    for (const each of free) waiting.set(keyOf(each), [...(waiting.get(keyOf(each)) ?? []), each]);
    later.forEach((each, index) => {
      const match = (pairs[index] ??= waiting.get(keyOf(each))?.shift());
      if (match) free.delete(match);
    });
  }
  return pairs;
}
