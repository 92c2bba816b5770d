import { Refusal } from "../../../packages/merge-core/src/refusal.ts";
import { typeOfKind } from "../../../packages/merge-core/src/kubernetes/schema.ts";
import type { MapNode } from "../../../packages/merge-core/src/tree/node.ts";
import { merge } from "../../../packages/merge-core/test/support/merge.ts";
import type { Dice } from "../dice.ts";
import { mutate } from "./mutate.ts";
import { type Fields, randomWorkload } from "./workloads.ts";

const isMap = (value: unknown): value is Fields => typeof value === "object" && value !== null && !Array.isArray(value);

/** The JSON merge patch that leads from `before` to `after`. */
function patchBetween(before: unknown, after: unknown): unknown {
  if (!isMap(before) || !isMap(after)) return after ?? null;
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, patchBetween(before[key], after[key])]));
}

/** A random workload with a random override merged into it. Nothing if the merge itself is refused. */
export async function randomMergedSpec(dice: Dice): Promise<MapNode | undefined> {
  const base = randomWorkload(dice);
  const type = typeOfKind(String(base.apiVersion), String(base.kind));
  const changed = structuredClone(base);
  for (let count = dice.pick([0, 1, 1, 1, 1, 2]); type && count > 0; count--) mutate(dice, changed, type);
  try {
    return (
      await merge(JSON.stringify(base), { engine: "merge-patch", text: JSON.stringify(patchBetween(base, changed)) })
    ).result;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
