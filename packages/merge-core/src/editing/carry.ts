import { pairItems } from "../live/pair-items.ts";
import { equal } from "../tree/equal.ts";
import { list, type ListNode, map, type MapNode, type Node } from "../tree/node.ts";
import { asMap, child, itemsOf } from "../tree/query.ts";

const isAlike = (a: Node | undefined, b: Node): boolean =>
  [...(asMap(b)?.entries ?? [])].some(([key, value]) => equal(child(a, key), value));

/** For each wanted item, the index of the seen one that it was. One that was renamed is known by its other fields. */
function formerIndexes(seen: readonly Node[], wanted: readonly Node[]): (number | undefined)[] {
  const pairs = pairItems(seen, wanted);
  const gone = new Set(seen.keys());
  for (const index of pairs) if (index !== undefined) gone.delete(index);
  return wanted.map((item, at) => {
    const index = pairs[at] ?? [...gone].find((each) => isAlike(seen[each], item));
    if (index !== undefined) gone.delete(index);
    return index;
  });
}

function carryItems(seen: readonly Node[], wanted: readonly Node[], onto: readonly Node[]): Node[] {
  const former = formerIndexes(seen, wanted);
  const seenAt = pairItems(onto, seen);
  const alreadyAt = pairItems(onto, wanted).map((index) => (seenAt.includes(index) ? undefined : index));
  const edits = wanted.map((item, index) => {
    const was = former[index];
    const at = (was === undefined ? undefined : seenAt[was]) ?? alreadyAt[index];
    const old = was === undefined ? undefined : seen[was];
    // An item that was seen and is not there belongs to a later layer.
    return { at, node: at === undefined ? (old ? undefined : item) : carry(old, item, onto[at]) };
  });

  const order = former.filter((index) => index !== undefined);
  const isReordered = order.some((index, at) => index < (order[at - 1] ?? -1));
  const present = edits.filter(({ at }) => at !== undefined);
  const inTurn = isReordered ? present : present.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0));
  let next = 0;
  const slots = onto.flatMap((node, at) => {
    if (present.some((edit) => edit.at === at)) return inTurn[next++] ?? [];
    return seenAt.includes(at) ? [] : { at, node };
  });
  // A new item goes before the one that follows it.
  let before = slots.length;
  for (const edit of edits.toReversed()) {
    if (edit.at !== undefined) before = slots.indexOf(edit);
    else slots.splice(before, 0, edit);
  }
  return slots.flatMap(({ node }) => node ?? []);
}

function carryMap(seen: Node | undefined, wanted: MapNode, onto: MapNode | undefined): Node | undefined {
  const entries = new Map(onto?.entries);
  for (const key of new Set([...wanted.entries.keys(), ...(asMap(seen)?.entries.keys() ?? [])])) {
    const entry = carry(child(seen, key), child(wanted, key), child(onto, key));
    if (entry) entries.set(key, entry);
    else entries.delete(key);
  }
  return onto || entries.size > 0 ? map(entries, (onto ?? wanted).origin) : undefined;
}

const holdsMaps = (node: Node | undefined): boolean => itemsOf(node).every(({ kind }) => kind === "map");

function carryList(seen: Node | undefined, wanted: ListNode | undefined, onto: Node | undefined): Node | undefined {
  const items = carryItems(itemsOf(seen), itemsOf(wanted), itemsOf(onto));
  const holder = items.length > 0 ? (onto ?? wanted) : onto && wanted;
  return holder && list(items, holder.origin);
}

/**
 * Makes in `onto` the change that turned `seen` into `wanted`, and no other. `onto` is the same workload at another
 * stage, or with parts that the user was not shown. A change that it already has is not made twice.
 */
export function carry(seen: Node | undefined, wanted: Node | undefined, onto: Node | undefined): Node | undefined {
  if (equal(seen, wanted)) return onto;
  if (equal(seen, onto)) return wanted;
  if (wanted?.kind === "map" && (!onto || onto.kind === "map")) return carryMap(seen, wanted, onto);
  const isListOfMaps = (node: Node | undefined): node is ListNode | undefined =>
    !node || (node.kind === "list" && holdsMaps(node));
  return isListOfMaps(wanted) && isListOfMaps(seen) && isListOfMaps(onto) ? carryList(seen, wanted, onto) : wanted;
}
