import type { FieldSet } from "../../../kubernetes/field-set.ts";
import { type Place, placeUnder, shapeOf, stepToItem } from "../../../kubernetes/field-shape.ts";
import { equal } from "../../../tree/equal.ts";
import { copyOfEntries, type ListNode, type MapNode, type Node, withEntries } from "../../../tree/node.ts";
import { isLeaf, isNull } from "../../../tree/query.ts";
import { added, kept, merged, overridden } from "../../../tree/trace.ts";
import { type Departure, type Slot, tracedList } from "../../kubectl/strategic/trace-list.ts";
import { serverRules as rules } from "../rules.ts";

/** `contested` holds the fields of other managers, so that the trace can say when one was taken by force. */
type Contested = FieldSet | undefined;

/**
 * The manifest's items come in its order. Each other item waits for the shared item that it stood behind, unless that
 * one has to move back, and goes ahead of any new item.
 */
function interleaved(liveSteps: readonly string[], wantedSteps: readonly string[]): (string | number)[] {
  const [inLive, isWanted] = [new Set(liveSteps), new Set(wantedSteps)];
  const shared = wantedSteps.filter((step) => inLive.has(step));
  const order: (string | number)[] = [];
  let [sharedPlaced, placed] = [0, 0];
  const placeUpTo = (last: string | undefined): void => {
    for (let step = wantedSteps[placed]; step !== undefined; step = wantedSteps[placed]) {
      order.push(step);
      placed++;
      if (step === last) return;
    }
  };
  liveSteps.forEach((step, index) => {
    if (!isWanted.has(step)) order.push(index);
    else if (step === shared[sharedPlaced]) placeUpTo(shared[sharedPlaced++]);
  });
  placeUpTo(undefined);
  return order;
}

function mergeItems(live: ListNode, wanted: ListNode, place: Place, contested: Contested): ListNode {
  const liveSteps = live.items.map((item) => stepToItem(item, place) ?? "");
  const wantedItems = new Map(wanted.items.map((item) => [stepToItem(item, place) ?? "", item]));
  const firsts = new Map<string, number>();
  const duplicated = new Set<string>();
  liveSteps.forEach((step, index) => (firsts.has(step) ? duplicated.add(step) : firsts.set(step, index)));

  const inner = placeUnder(place, 0);
  const slots = interleaved(liveSteps, [...wantedItems.keys()]).flatMap((entry): Slot[] => {
    if (typeof entry === "number")
      return live.items.slice(entry, entry + 1).map((node) => ({ node, from: entry, namedBy: undefined }));
    const item = wantedItems.get(entry);
    const from = duplicated.has(entry) ? -1 : (firsts.get(entry) ?? -1);
    return item
      ? [
          {
            node: mergeValue(live.items[from], item, inner, contested?.children.get(entry)),
            from,
            namedBy: item.origin,
          },
        ]
      : [];
  });
  const departures = live.items.flatMap((node, from): Departure[] => {
    const step = liveSteps[from] ?? "";
    const item = duplicated.has(step) ? wantedItems.get(step) : undefined;
    return item ? [{ from, node, rule: rules.duplicate, by: item.origin }] : [];
  });
  const moves = { named: rules.order, unnamed: rules.order, by: wanted.origin };
  return merged(tracedList(live, slots, departures, moves), wanted, rules.merge);
}

export function mergeFields(live: MapNode, wanted: MapNode, place: Place, contested: Contested): MapNode {
  const entries = copyOfEntries(live);
  for (const [key, value] of wanted.entries) {
    entries.set(key, mergeValue(entries.get(key), value, placeUnder(place, key), contested?.children.get(`f:${key}`)));
  }
  return merged(withEntries(live, entries), wanted, rules.merge);
}

function mergeValue(live: Node | undefined, wanted: Node, place: Place, contested: Contested): Node {
  if (!live) return added(wanted, rules.value);
  if (shapeOf(live, place) !== "atomic" && !isLeaf(live)) {
    if (isNull(wanted) || (wanted.kind === live.kind && isLeaf(wanted))) return kept(live, wanted, rules.empty);
    if (live.kind === "map" && wanted.kind === "map") return mergeFields(live, wanted, place, contested);
    if (live.kind === "list" && wanted.kind === "list") return mergeItems(live, wanted, place, contested);
  }
  const isWhole = !isLeaf(wanted) && shapeOf(wanted, place) === "atomic";
  const isTaken = contested?.isMember && shapeOf(wanted, place) === "atomic" && !equal(live, wanted);
  return overridden(live, wanted, isTaken ? rules.forced : isWhole ? rules.atomic : rules.value);
}
