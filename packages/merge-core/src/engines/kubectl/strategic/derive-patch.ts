// Writes a strategic patch for kubectl or kustomize. For each field it takes the plainest spelling that the tool's own merge proves right.
import {
  entriesOf,
  entriesUnder,
  isSettled,
  keysAt,
  listOf,
  literal,
  mapOf,
  type Spot,
  spotAt,
} from "../../../derive/spot.ts";
import { writeJson } from "../../../formats/write-json.ts";
import { childType, type Field, fieldOf, type Type } from "../../../kubernetes/schema.ts";
import { Refusal } from "../../../refusal.ts";
import { equal } from "../../../tree/equal.ts";
import type { MapNode, Node } from "../../../tree/node.ts";
import { child, isNull, itemsOf, stringOf } from "../../../tree/query.ts";
import { DELETE_VALUES, PATCH, RETAIN_KEYS, SET_ORDER } from "./directives.ts";

export type Entries = [string, Node][];

/** An item of a desired list that is merged item by item. */
export interface PlannedItem {
  /** Just enough to name it. */
  readonly placeholder: Node;
  /** What the patch has to say about it, if anything. */
  readonly patch: Node | undefined;
  /** Its index in the list below, or -1. */
  readonly from: number;
}

export interface ListPlan {
  readonly name: string;
  /** The map that holds the list. */
  readonly owner: Spot;
  readonly items: readonly PlannedItem[];
  /** The items of the list below that go. */
  readonly removed: readonly Node[];
  /** The patch's list, with the placeholders of the first `named` items. Nothing, if it would be empty. */
  entries(named: number): Entries;
}

/** Where two strategic merges differ. */
export interface Strategy {
  merge(below: MapNode, patch: MapNode, type: Type | undefined): Node | undefined;
  /** The keys that pair a list's items: none for a set of values, and nothing for a list that is replaced whole. */
  keysOf(owner: Type | undefined, name: string): readonly string[] | undefined;
  /** Ways to patch a list item by item, plainest first. */
  listPatches(plan: ListPlan): Iterable<Entries>;
  readonly hasRetainKeys: boolean;
}

const directive = (action: string): [string, Node] => [PATCH, literal(action)];
const actionOf = (node: Node | undefined): string | undefined => stringOf(child(node, PATCH));
const replacing = (desired: Node | undefined): MapNode => mapOf([directive("replace"), ...entriesOf(desired)]);
const LIST_DIRECTIVES = [`${SET_ORDER}/`, `${DELETE_VALUES}/`];

function planList(owner: Spot, name: string, keys: readonly string[], strategy: Strategy): ListPlan {
  const spot = spotAt(owner, name);
  const placeholderOf = (item: Node): Node => (keys.length === 0 ? item : mapOf(entriesUnder(item, keys)));
  const idOf = (item: Node): string => writeJson(placeholderOf(item));
  const byId = (items: readonly Node[]): Map<string, Node> =>
    new Map(items.toReversed().map((item) => [idOf(item), item]));
  const [belowItems, writtenItems] = [itemsOf(spot.below), itemsOf(spot.written)];
  const isDeletion = (item: Node): boolean => actionOf(item) === "delete";
  const [below, current, desired] = [byId(belowItems), byId(itemsOf(spot.current)), byId(itemsOf(spot.desired))];
  const written = byId(writtenItems.filter((item) => !isDeletion(item)));
  const positions = new Map(belowItems.map((item, index) => [item, index]));
  const type = childType(spot.type, 0);

  const items = itemsOf(spot.desired).map((item): PlannedItem => {
    const [id, placeholder] = [idOf(item), placeholderOf(item)];
    const old = below.get(id);
    // An item that the layer deletes now starts again from what is below.
    const inner = { below: old, current: current.get(id) ?? old, desired: item, written: written.get(id), type };
    let patch: Node | undefined = old ? undefined : item;
    if (isSettled(inner) && (old ?? inner.written)) patch = inner.written;
    else if (old?.kind === "map") {
      const entries = patchMap(inner, strategy, fieldOf(owner.type, name));
      const lead = inner.written ? [] : entriesOf(placeholder);
      if (entries.some(([key]) => !keys.includes(key))) patch = mapOf([...lead, ...entries, ...entriesOf(placeholder)]);
    }
    return { placeholder, patch, from: (old && positions.get(old)) ?? -1 };
  });

  const removed = [...below]
    .filter(([id]) => !desired.has(id))
    .map(([, item]) => item)
    .reverse();
  const deleted = byId(writtenItems.filter(isDeletion));
  const entries = (named: number): Entries => {
    const patches = items.flatMap(({ patch, placeholder }, index) => patch ?? (index < named ? placeholder : []));
    for (const [index, item] of writtenItems.entries())
      if (isDeletion(item) && !desired.has(idOf(item))) patches.splice(index, 0, item);
    for (const item of keys.length > 0 ? removed : [])
      if (!deleted.has(idOf(item))) patches.push(mapOf([...entriesUnder(item, keys), directive("delete")]));
    return patches.length > 0 ? [[name, listOf(patches)]] : [];
  };
  return { name, owner, items, removed, entries };
}

/** Ways to patch one field of a map, plainest first. */
function* fieldPatches(owner: Spot, name: string, strategy: Strategy): Generator<Entries, void, void> {
  const spot = spotAt(owner, name);
  const { below, desired, written } = spot;
  if (!desired) return yield below ? [[name, literal(null)]] : [];
  if (below?.kind === "map" && desired.kind === "map") {
    const entries = patchMap(spot, strategy, fieldOf(owner.type, name));
    yield entries.length > 0 ? [[name, mapOf(entries)]] : [];
    yield [[name, replacing(desired)]];
  } else if (below?.kind === "list" && desired.kind === "list") {
    const keys = strategy.keysOf(owner.type, name);
    const whole: Entries = [[name, listOf([mapOf([directive("replace")]), ...desired.items])]];
    if (keys && itemsOf(written).some((item) => actionOf(item) === "replace")) yield whole;
    if (keys) yield* strategy.listPatches(planList(owner, name, keys, strategy));
    if (keys) yield whole;
  }
  if (equal(below, desired)) yield [];
  if (!isNull(desired)) yield [[name, desired]];
}

function patchField(owner: Spot, name: string, strategy: Strategy): Entries {
  const alone = (node: Node | undefined): MapNode => mapOf(entriesUnder(node, [name]));
  let plainest: Entries | undefined;
  for (const entries of fieldPatches(owner, name, strategy)) {
    try {
      if (equal(strategy.merge(alone(owner.below), mapOf(entries), owner.type), alone(owner.desired))) return entries;
      plainest ??= entries;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return plainest ?? [];
}

/** Whether a field that holds one of several alternatives, such as a volume's source, changes from one to another. */
function switchesAlternative({ below, desired }: Spot, field: Field | undefined): boolean {
  const hasOwnKey = (one: Node | undefined, other: Node | undefined): boolean =>
    entriesOf(one).some(([key]) => !child(other, key));
  return (
    (field?.patchStrategy?.includes("retainKeys") ?? false) && hasOwnKey(below, desired) && hasOwnKey(desired, below)
  );
}

/** The entries of a patch for a map that is there both below and in the goal. `field` is the one that holds it. */
export function patchMap(spot: Spot, strategy: Strategy, field?: Field): Entries {
  const { desired, written } = spot;
  if (actionOf(written) === "replace") return entriesOf(replacing(desired));
  if (actionOf(written) === "delete")
    return patchMap({ ...spot, current: spot.below, written: undefined }, strategy, field);
  const retains =
    strategy.hasRetainKeys &&
    (child(written, RETAIN_KEYS) !== undefined ||
      (switchesAlternative(spot, field) && !entriesOf(written).some(([, value]) => isNull(value))));

  const patch = new Map<string, Node>();
  for (const name of keysAt(spot)) {
    const inner = spotAt(spot, name);
    const related = [...LIST_DIRECTIVES.map((prefix) => prefix + name), name];
    if (
      LIST_DIRECTIVES.some((prefix) => name.startsWith(prefix)) ||
      (retains && !inner.desired && !isNull(inner.written))
    )
      continue;
    const entries = isSettled(inner) ? entriesUnder(written, related) : patchField(spot, name, strategy);
    for (const [key, value] of entries) patch.set(key, value);
  }
  const retained: Entries = retains ? [[RETAIN_KEYS, listOf(entriesOf(desired).map(([key]) => literal(key)))]] : [];
  const wanted = new Map([...patch, ...retained]);
  return inWrittenOrder([...wanted], written);
}

/** Written keys change places among themselves only, to stand as they did. */
function inWrittenOrder(entries: Entries, written: Node | undefined): Entries {
  const values = new Map(entries);
  const order = entriesOf(written).filter(([key]) => values.has(key));
  return entries.map((entry) => {
    const [key, value] = (child(written, entry[0]) && order.shift()) ?? entry;
    return [key, values.get(key) ?? value];
  });
}
