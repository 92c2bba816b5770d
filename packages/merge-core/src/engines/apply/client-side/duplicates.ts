// What kubectl sends for list items that share a merge key, such as a TCP and a UDP port with one number.
// It pairs them off from the last to the first, and the server then lands every change on the first.
import { Refusal } from "../../../refusal.ts";
import { copyOfEntries, map, type MapNode, type Node, scalar, withEntries } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import { asMap } from "../../../tree/query.ts";
import { replaced } from "../../../tree/trace.ts";
import { keyOf } from "../../kubectl/strategic/order.ts";
import { clientRules as rules } from "../rules.ts";

/** A `null` for each field that `last` has and `wanted` lacks, or nothing if there is none. */
export function dropsBetween(last: Node | undefined, wanted: Node | undefined, by: Origin): MapNode | undefined {
  const next = asMap(wanted);
  if (!next) return undefined;
  const entries = new Map<string, Node>();
  for (const [key, old] of asMap(last)?.entries ?? []) {
    const drop = next.entries.has(key) ? dropsBetween(old, next.entries.get(key), by) : scalar(null, by);
    if (drop) entries.set(key, drop);
  }
  return entries.size > 0 ? map(entries, by) : undefined;
}

/** kubectl gathers the changes by key, and then refuses its own patch unless they are still in the manifest's order. */
export function checkGathered(name: string, changed: readonly Node[], wanted: readonly Node[], mergeKey: string): void {
  let next = 0;
  for (const item of changed) {
    const key = keyOf(item, mergeKey);
    while (next < wanted.length && keyOf(wanted[next] ?? item, mergeKey) !== key) next++;
    if (next++ < wanted.length) continue;
    const message = `\`kubectl apply\` cannot patch \`${name}\`, because this changed item stands between two that share their \`${mergeKey}\`. Put those two next to each other, or keep one of them.`;
    throw new Refusal("invalid-override", message, item.origin);
  }
}

/** Joins two patches of one item. The later one wins. */
export function joinPatches(earlier: Node, later: Node): Node {
  if (earlier.kind !== "map" || later.kind !== "map") return replaced(earlier, later, rules.duplicate);
  const entries = copyOfEntries(earlier);
  for (const [key, value] of later.entries) {
    const old = entries.get(key);
    entries.set(key, old ? joinPatches(old, value) : value);
  }
  return withEntries(later, entries);
}
