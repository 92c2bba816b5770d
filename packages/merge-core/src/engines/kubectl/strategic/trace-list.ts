import { type ListNode, type Node, type Removal, withItems } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import type { Rule } from "../../../tree/rule.ts";
import { moved } from "../../../tree/trace.ts";

/** An item of a list that is being merged. */
export interface Slot {
  node: Node;
  /** Its index in the base's list, or -1 if it is new. */
  readonly from: number;
  /** The part of the patch that decides its place. */
  namedBy: Origin | undefined;
}

/** An item that leaves a list. `from` is its index in the base's list. */
export type Departure = Omit<Removal, "at"> & { readonly from: number };

interface MoveRules {
  /** For an item that the patch names. */
  readonly named: Rule;
  /** For one that moves although the patch does not name it. */
  readonly unnamed: Rule;
  readonly by: Origin;
}

/** Blames each change of order on an item that the patch names, where there is one. Making room is not a move. */
function withMoves(slots: readonly Slot[], rules: MoveRules): Node[] {
  const items = slots.map(({ node }) => node);
  let lowest = Infinity;
  let lowestUnnamed = Infinity;
  let highestUnnamed = -1;
  for (let index = slots.length - 1; index >= 0; index--) {
    const slot = slots[index];
    if (!slot || slot.from < 0) continue;
    const { node, from, namedBy } = slot;
    if (namedBy && lowest < from) items[index] = moved(node, rules.named, namedBy);
    if (!namedBy && lowestUnnamed < from) items[index] = moved(node, rules.unnamed, rules.by);
    lowest = Math.min(lowest, from);
    if (!namedBy) lowestUnnamed = Math.min(lowestUnnamed, from);
  }
  slots.forEach(({ node, from, namedBy }, index) => {
    if (!namedBy) highestUnnamed = Math.max(highestUnnamed, from);
    else if (from >= 0 && from < highestUnnamed && items[index] === node)
      items[index] = moved(node, rules.named, namedBy);
  });
  return items;
}

/** A removed item is shown before the next of the base's items that stayed. */
function removalsOf(base: ListNode, slots: readonly Slot[], departures: readonly Departure[]): Removal[] {
  if (departures.length === 0) return [];
  const places = new Map(slots.map(({ from }, index) => [from, index]));
  for (let from = base.items.length - 1; from >= 0; from--) {
    if (!places.has(from)) places.set(from, places.get(from + 1) ?? slots.length);
  }
  return departures.map(({ from, node, rule, by }) => ({ at: places.get(from) ?? slots.length, node, rule, by }));
}

/** `base` holding the outcome of a merge, with a record of what changed place and what left. */
export function tracedList(
  base: ListNode,
  slots: readonly Slot[],
  departures: readonly Departure[],
  rules: MoveRules,
): ListNode {
  return withItems(base, withMoves(slots, rules), removalsOf(base, slots, departures));
}
