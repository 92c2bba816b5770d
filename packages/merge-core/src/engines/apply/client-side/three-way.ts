// kubectl's plan for an apply: a strategic merge patch that sets what differs from the live object, and deletes what
// the last applied manifest had and the new one lacks.
import { childType, type Field, fieldOf, type Type } from "../../../kubernetes/schema.ts";
import { equal } from "../../../tree/equal.ts";
import {
  copyOfEntries,
  list,
  type ListNode,
  map,
  type MapNode,
  type Node,
  scalar,
  withEntries,
  withItems,
} from "../../../tree/node.ts";
import { madeBy, type Origin } from "../../../tree/origin.ts";
import { asMap, child, isNull, itemsOf } from "../../../tree/query.ts";
import type { Rule } from "../../../tree/rule.ts";
import { merged, repeated } from "../../../tree/trace.ts";
import type { MergeContext } from "../../engine.ts";
import { DELETE_VALUES, PATCH, SET_ORDER } from "../../kubectl/strategic/directives.ts";
import { type Key, keyOf } from "../../kubectl/strategic/order.ts";
import { clientRules as rules } from "../rules.ts";
import { checkGathered, dropsBetween, joinPatches } from "./duplicates.ts";

interface Plan {
  /** The live value, with a record of what the manifest restates. The patch leaves that out. */
  live: MapNode;
  patch: MapNode;
}

/** A part of the patch that kubectl makes up. It has the line of the manifest's nearest part, and carries its rule. */
const becauseOf = (rule: Rule, near: Node): Origin => ({ ...near.origin, madeBy: rule });

/** The indices of the items with each key, in the order of the keys' first use. kubectl's sort reverses each group. */
function groupsOf(items: readonly Node[], mergeKey: string | undefined): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  items.forEach((item, index) => {
    const key = keyOf(item, mergeKey);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  });
  for (const group of groups.values()) group.reverse();
  return groups;
}

function planList(
  name: string,
  [live, wanted]: [ListNode, ListNode],
  last: readonly Node[],
  { type, mergeKey, patchStrategy }: Field,
  patch: Map<string, Node>,
  context: MergeContext,
): ListNode {
  const [inLive, inLast, inWanted] = [
    groupsOf(live.items, mergeKey),
    groupsOf(last, mergeKey),
    groupsOf(wanted.items, mergeKey),
  ];
  const items = [...live.items];
  const order = madeBy(wanted.origin.source, rules.order);
  const gone = becauseOf(rules.dropped, wanted);
  const identify = (item: Node, origin: Origin): Map<string, Node> => {
    const key = child(item, mergeKey ?? "");
    return new Map(mergeKey && key?.kind === "scalar" ? [[mergeKey, scalar(key.value, origin)]] : []);
  };
  const keyed = (item: Node, change: MapNode): MapNode =>
    withEntries(change, new Map([...identify(item, order), ...change.entries]));
  const partner = (groups: Map<Key, number[]>, key: Key, turn: number): number => groups.get(key)?.[turn] ?? -1;
  const changeOf = (item: Node, index: number, earlier: Node | undefined): Node[] => {
    const old = items[index];
    if (!old) return [item];
    if (old.kind !== "map" || item.kind !== "map") {
      items[index] = repeated(old, item, rules.value);
      return [];
    }
    const plan = planMap(old, item, asMap(earlier), childType(type, 0), context, patchStrategy);
    items[index] = plan.live;
    return plan.patch.entries.size > 0 ? [keyed(item, plan.patch)] : [];
  };
  const dropsFor = (key: Key): Node[] =>
    (inWanted.get(key) ?? []).flatMap((index, turn) => {
      const item = wanted.items[index];
      const drops = dropsBetween(last[partner(inLast, key, turn)], item, gone);
      return item && drops ? keyed(item, drops) : [];
    });
  const dropped = [...inLast].flatMap(([key, group]) =>
    group.slice(inWanted.get(key)?.length ?? 0).flatMap((index) => last[index] ?? []),
  );
  let dropsAny: boolean | undefined;

  if (mergeKey !== undefined && inWanted.size < wanted.items.length) {
    const differing = [...inWanted].flatMap(([key, group]) =>
      group.flatMap((index, turn) => {
        const [old, item] = [asMap(live.items[partner(inLive, key, turn)]), asMap(wanted.items[index])];
        const isSame =
          old && item && planMap(old, item, undefined, childType(type, 0), context).patch.entries.size === 0;
        return item && !isSame ? item : [];
      }),
    );
    checkGathered(name, differing, wanted.items, mergeKey);
  }

  const changes: Node[] = [];
  for (const [key, group] of inWanted) {
    const isShared =
      mergeKey !== undefined && [inLive, inLast, inWanted].some((all) => all.get(key)?.[1] !== undefined);
    const own = group.flatMap((index) => wanted.items[index] ?? []);
    const sets = own.flatMap((item, turn) =>
      changeOf(item, partner(inLive, key, turn), isShared ? undefined : last[partner(inLast, key, turn)]),
    );
    // kubectl works out the deletions by themselves. If there are any, it joins the changes to the first of their key.
    if (!isShared || !(dropsAny ??= dropped.length > 0 || [...inWanted.keys()].some((each) => dropsFor(each)[0]))) {
      changes.push(...sets);
      continue;
    }
    const [firstDrop, ...laterDrops] = dropsFor(key);
    const joined = firstDrop ? [firstDrop, ...sets] : sets;
    const isDeleted = partner(inLast, key, group.length) >= 0;
    if (isDeleted) for (const node of own) context.note({ kind: "no-effect", node, rule: rules.duplicateDropped });
    if (firstDrop || (!isDeleted && joined.length > 0)) changes.push(joined.reduce(joinPatches), ...laterDrops);
  }

  if (dropped.length > 0 && mergeKey === undefined) {
    const values = dropped.flatMap((item) => (item.kind === "scalar" ? [scalar(item.value, gone)] : []));
    patch.set(`${DELETE_VALUES}/${name}`, list(values, gone));
  } else {
    for (const item of dropped) changes.push(map(identify(item, gone).set(PATCH, scalar("delete", gone)), gone));
  }
  const isInOrder =
    live.items.length === wanted.items.length &&
    wanted.items.every((item, index) => keyOf(item, mergeKey) === keyOf(live.items[index] ?? item, mergeKey));
  if (changes.length > 0) patch.set(name, withItems(wanted, changes));
  if (wanted.items.length > 0 && (changes.length > 0 || !isInOrder)) {
    const places = wanted.items.map((item) => {
      const origin = becauseOf(rules.order, item);
      return item.kind === "scalar" ? scalar(item.value, origin) : map(identify(item, origin), origin);
    });
    patch.set(`${SET_ORDER}/${name}`, list(places, order));
  }
  const restated = withItems(live, items);
  return changes.length > 0 ? restated : merged(restated, wanted, rules.merge);
}

export function planMap(
  live: MapNode,
  wanted: MapNode,
  last: MapNode | undefined,
  type: Type | undefined,
  context: MergeContext,
  patchStrategy?: string,
): Plan {
  const entries = copyOfEntries(live);
  const patch = new Map<string, Node>();
  for (const [key, value] of wanted.entries) {
    const old = entries.get(key);
    const field = fieldOf(type, key);
    if (old?.kind === "map" && value.kind === "map" && field?.patchStrategy !== "replace") {
      const plan = planMap(old, value, asMap(child(last, key)), field?.type, context, field?.patchStrategy);
      entries.set(key, plan.live);
      if (plan.patch.entries.size > 0) patch.set(key, plan.patch);
    } else if (old?.kind === "list" && value.kind === "list" && field?.patchStrategy?.includes("merge")) {
      entries.set(key, planList(key, [old, value], itemsOf(child(last, key)), field, patch, context));
    } else if (old && !isNull(value) && equal(old, value)) entries.set(key, repeated(old, value, rules.value));
    else patch.set(key, value);
  }
  const retainsKeys =
    patchStrategy?.includes("retainKeys") && [...wanted.entries.values()].some((value) => !isNull(value));
  for (const key of live.entries.keys()) {
    if (wanted.entries.has(key)) continue;
    const rule = last?.entries.has(key) ? rules.dropped : retainsKeys ? rules.alternative : undefined;
    if (rule) patch.set(key, scalar(null, becauseOf(rule, wanted)));
  }
  const restated = withEntries(live, entries);
  return {
    live: patch.size > 0 ? restated : merged(restated, wanted, rules.merge),
    patch: map(patch, wanted.origin),
  };
}
