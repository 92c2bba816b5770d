// The pod to hand Airflow. What it cannot change is left as it is, for the comparison with the goal to find.
import { alignItems } from "../../../derive/align.ts";
import { shadowingEntries } from "../../../derive/shadowed-env.ts";
import { entriesUnder, isSettled, listOf, mapOf, patchEntries, type Spot } from "../../../derive/spot.ts";
import { equal } from "../../../tree/equal.ts";
import type { MapNode, Node } from "../../../tree/node.ts";
import { child, isLeaf, itemsOf, stringOf } from "../../../tree/query.ts";
import { isTruthy } from "../convert-value.ts";

interface Pairing {
  readonly initContainers: "merge" | "append";
  /** Whether a container takes over whichever one has its position, or only one that it can be told to be. */
  readonly byPosition: boolean;
}

export const APPENDED = new Set(["env", "envFrom", "ports", "volumeMounts", "volumeDevices", "volumes"]);

const nameOf = (item: Node | undefined): string | undefined => stringOf(child(item, "name"));
const placeholderOf = (container: Node | undefined): MapNode => mapOf(entriesUnder(container, ["name"]));
const listOrNothing = (items: readonly Node[]): Node | undefined => (items.length > 0 ? listOf(items) : undefined);

/** A field that the override replaces whole. */
function whole({ below, desired, written, type }: Spot): Node | undefined {
  if (!below || equal(below, desired)) return below ? undefined : desired;
  return desired && (isTruthy(desired) || type?.kind === "object") ? desired : written;
}

function appendedTo({ below, desired }: Spot, key: string): Node | undefined {
  const [old, wanted] = [itemsOf(below), itemsOf(desired)];
  if (old.every((item, index) => equal(item, wanted[index]))) return listOrNothing(wanted.slice(old.length));
  if (key === "env") return listOrNothing(shadowingEntries(old, wanted));
  const pairs = alignItems(old, wanted);
  // An item that changed its name is another item. One that kept it would be there twice.
  const isNew = (item: Node, index: number): boolean => {
    const former = old[pairs[index] ?? -1];
    return !former || (key !== "volumeMounts" && key !== "ports" && nameOf(former) !== nameOf(item));
  };
  return listOrNothing(wanted.filter(isNew));
}

/** A model that is merged field by field. */
function fieldsOf(spot: Spot, special: (spot: Spot, key: string) => Node | undefined): Node | undefined {
  if (spot.below?.kind !== "map" || spot.desired?.kind !== "map") return whole(spot);
  const entries = patchEntries(spot, (inner, key) => (inner.below ? special(inner, key) : inner.desired));
  return entries.size > 0 ? mapOf(entries) : undefined;
}

function containerOf(spot: Spot): Node | undefined {
  if (isSettled(spot) && (spot.written ?? equal(spot.below, spot.desired))) return spot.written;
  const fields = fieldsOf(spot, (inner, key) => (APPENDED.has(key) ? appendedTo(inner, key) : whole(inner)));
  if (fields?.kind !== "map" || !spot.below) return fields;
  const name = placeholderOf(spot.desired).entries;
  const container = mapOf([...(spot.written ? [] : name), ...fields.entries, ...name]);
  return container.entries.size === 1 && nameOf(spot.below) === nameOf(spot.desired) ? undefined : container;
}

function spotOfItem(
  list: Spot,
  below: Node | undefined,
  desired: Node,
  find: (items: readonly Node[]) => Node | undefined,
): Spot {
  const type = list.type?.kind === "list" ? list.type.items : undefined;
  const written = find(itemsOf(list.written));
  return { below, desired, written, current: written ? find(itemsOf(list.current)) : below, type };
}

function containersOf(list: Spot, { byPosition }: Pairing): Node {
  const [old, wanted] = [itemsOf(list.below), itemsOf(list.desired)];
  const oldNames = new Set(old.map(nameOf));
  const left = new Set(wanted);
  const partners = old.map((container, index) => {
    const there = wanted[index];
    const namesake = byPosition ? undefined : [...left].find((each) => nameOf(each) === nameOf(container));
    const isRenamed = there && left.has(there) && (byPosition || !oldNames.has(nameOf(there)));
    const partner = namesake ?? (isRenamed ? there : undefined);
    if (partner) left.delete(partner);
    return partner;
  });
  const items = [...partners, ...left].map((desired, index) => {
    if (!desired) return undefined;
    const below = old[index];
    // An item that is written at a position which holds another container now does not speak of this one.
    const isAbout = (item: Node | undefined): boolean => nameOf(item) === nameOf(desired);
    const spot = spotOfItem(list, below, desired, (items) =>
      (below ? [items[index]] : items.slice(old.length)).find(isAbout),
    );
    return containerOf(spot);
  });
  const used = items.slice(0, items.findLastIndex(Boolean) + 1);
  return listOf(used.map((item, index) => item ?? placeholderOf(old[index])));
}

function initContainersOf(list: Spot): Node | undefined {
  const old = new Map(itemsOf(list.below).map((item) => [nameOf(item), item]));
  const places = new Map(itemsOf(list.written).map((item, index) => [nameOf(item), index]));
  const items = itemsOf(list.desired).flatMap((desired) => {
    const named = (items: readonly Node[]): Node | undefined =>
      items.findLast((item) => nameOf(item) === nameOf(desired));
    return containerOf(spotOfItem(list, old.get(nameOf(desired)), desired, named)) ?? [];
  });
  // Where an item that is merged into one below stands makes no difference, so it stays where it was written.
  const isPlaced = (item: Node): boolean => old.has(nameOf(item)) && places.has(nameOf(item));
  const ordered = items.filter((item) => !isPlaced(item));
  const placeOf = (item: Node): number => places.get(nameOf(item)) ?? 0;
  for (const item of items.filter(isPlaced).sort((a, b) => placeOf(a) - placeOf(b)))
    ordered.splice(placeOf(item), 0, item);
  return listOrNothing(ordered);
}

function specOf(spot: Spot, pairing: Pairing): Node | undefined {
  const spec = fieldsOf(spot, (inner, key) => {
    if (key === "containers") return containersOf(inner, pairing);
    if (key === "initContainers" && pairing.initContainers === "merge") return initContainersOf(inner);
    return key === "volumes" || key === "initContainers" ? appendedTo(inner, key) : whole(inner);
  });
  // Airflow refuses a spec without `containers`.
  return spec?.kind === "map" && !spec.entries.has("containers")
    ? mapOf([["containers", listOf([])], ...spec.entries])
    : spec;
}

function byKey(spot: Spot): Node | undefined {
  const entries = patchEntries(spot, ({ below, desired, written }) => {
    if (equal(below, desired)) return undefined;
    return desired ?? (below && written);
  });
  return entries.size > 0 ? mapOf(entries) : undefined;
}

export function overrideFor(pod: Spot, pairing: Pairing): Node {
  const override = fieldsOf(pod, (spot, key) => {
    if (key === "spec") return specOf(spot, pairing);
    if (key !== "metadata") return whole(spot);
    return fieldsOf(spot, (inner, name) => (name === "labels" || name === "annotations" ? byKey(inner) : whole(inner)));
  });
  return override && !isLeaf(override) ? override : mapOf([]);
}
