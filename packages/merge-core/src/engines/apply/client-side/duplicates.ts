// What kubectl sends for list items that share a merge key, such as a TCP and a UDP port with one number.
// It pairs them off from the last to the first, and the server then lands every change on the first.
import { map, type MapNode, type Node, scalar, withEntries } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import { asMap } from "../../../tree/query.ts";
import { replaced } from "../../../tree/trace.ts";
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

/** Joins two patches of one item. The later one wins. */
export function joinPatches(earlier: Node, later: Node): Node {
  if (earlier.kind !== "map" || later.kind !== "map") return replaced(earlier, later, rules.duplicate);
  const entries = new Map(earlier.entries);
  for (const [key, value] of later.entries) {
    const old = entries.get(key);
    entries.set(key, old ? joinPatches(old, value) : value);
  }
  return withEntries(later, entries);
}
