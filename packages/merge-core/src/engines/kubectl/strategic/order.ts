import { equal } from "../../../tree/equal.ts";
import type { Node, ScalarValue } from "../../../tree/node.ts";
import { child, describe } from "../../../tree/query.ts";
import { invalidAt } from "../../patch-text.ts";
import type { Slot } from "./trace-list.ts";

/** What pairs an item with another. An unknown one pairs with nothing, so its node stands for it. */
export type Key = ScalarValue | Node;

export function keyOf(item: Node, mergeKey: string | undefined): Key {
  const key = mergeKey === undefined || item.kind === "unknown" ? item : child(item, mergeKey);
  if (key?.kind === "scalar") return key.value;
  if (key?.kind === "unknown") return key;
  if (mergeKey === undefined) {
    const message = `This list has no merge key, so kubectl can order or delete only plain values in it, and this is ${describe(item)}. Write the whole list instead.`;
    throw invalidAt(item.origin, message);
  }
  const fault = key ? `that is ${describe(key)} here` : `this item has none. Add \`${mergeKey}\``;
  throw invalidAt(item.origin, `kubectl pairs the items of this list by \`${mergeKey}\`, and ${fault}.`);
}

/** Where each key first stands. */
export function ranksOf(items: readonly Node[], mergeKey: string | undefined): Map<Key, number> {
  const ranks = new Map<Key, number>();
  items.forEach((item, index) => {
    const key = keyOf(item, mergeKey);
    if (!ranks.has(key)) ranks.set(key, index);
  });
  return ranks;
}

interface Ranked {
  slot: Slot;
  inPatch: number;
  inBase: number;
}

/**
 * kubectl's comparison calls an item that the base lacks smaller than any other, whichever side it is on.
 * Its insertion sort therefore takes each such item to the front, and lets every later item pass it.
 */
function inBaseOrder(items: Ranked[]): Ranked[] {
  if (items.every(({ inBase }) => inBase >= 0)) return items.sort((a, b) => a.inBase - b.inBase);
  const sorted: Ranked[] = [];
  for (const item of items) {
    const stop = item.inBase < 0 ? -1 : sorted.findLastIndex(({ inBase }) => inBase >= 0 && inBase <= item.inBase);
    sorted.splice(stop + 1, 0, item);
  }
  return sorted;
}

/**
 * Zips the items that `wanted` names, in its order, with the rest, in the base's order.
 * One of the rest goes first only if the base has it before the next named item.
 */
export function ordered(
  slots: readonly Slot[],
  wanted: readonly Node[],
  base: readonly Node[],
  mergeKey: string | undefined,
): Slot[] {
  const [patchRanks, baseRanks] = [ranksOf(wanted, mergeKey), ranksOf(base, mergeKey)];
  const [named, unnamed]: [Ranked[], Ranked[]] = [[], []];
  for (const slot of slots) {
    const key = keyOf(slot.node, mergeKey);
    const inPatch = patchRanks.get(key) ?? -1;
    slot.namedBy = wanted[inPatch]?.origin ?? slot.namedBy;
    (inPatch < 0 ? unnamed : named).push({ slot, inPatch, inBase: baseRanks.get(key) ?? -1 });
  }
  const waiting = inBaseOrder(unnamed).reverse();
  const result: Slot[] = [];
  for (const { slot, inBase } of named.sort((a, b) => a.inPatch - b.inPatch)) {
    for (let next = waiting.at(-1); next && next.inBase >= 0 && next.inBase < inBase; next = waiting.at(-1)) {
      result.push(next.slot);
      waiting.pop();
    }
    result.push(slot);
  }
  return result.concat(waiting.reverse().map(({ slot }) => slot));
}

/** Go doubles the room of a growing array up to this length. */
const LONGEST_DOUBLED = 512;

/**
 * The base's values as kubectl finds them when it orders a merged set. If the patch's values fit into the spare room
 * of the base's array, kubectl drops duplicates right there, by moving the last value into the place of each.
 */
export function afterDeduplication(base: readonly Node[], patch: readonly Node[]): readonly Node[] {
  const room = 2 ** Math.ceil(Math.log2(base.length));
  if (room > LONGEST_DOUBLED || base.length + patch.length > room) return base;
  const values = [...base, ...patch];
  let end = values.length;
  for (const [index, value] of values.entries()) {
    for (let later = index + 1; later < end;) {
      if (equal(values[later], value)) values.copyWithin(later, --end, end + 1);
      else later++;
    }
  }
  return values.slice(0, base.length);
}
