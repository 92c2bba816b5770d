// kubectl's plan for an apply: a strategic merge patch that sets what differs from the live object, and deletes what
// the last applied manifest had and the new one lacks.
import { childType, type Field, fieldOf, type Type } from "../../../kubernetes/schema.ts";
import { equal } from "../../../tree/equal.ts";
import {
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

export interface Plan {
  /** The live value, with a record of what the manifest restates. The patch leaves that out. */
  live: MapNode;
  patch: MapNode;
}

/** A part of the patch that kubectl makes up. It has the line of the manifest's nearest part, and carries its rule. */
const becauseOf = (rule: Rule, near: Node): Origin => ({ ...near.origin, madeBy: rule });

/** The items with each key, last first, so that duplicates pair off in order. */
function queuesOf(items: readonly Node[], mergeKey: string | undefined): Map<Key, number[]> {
  const queues = new Map<Key, number[]>();
  items.forEach((item, index) => {
    const key = keyOf(item, mergeKey);
    const queue = queues.get(key);
    if (queue) queue.push(index);
    else queues.set(key, [index]);
  });
  for (const queue of queues.values()) queue.reverse();
  return queues;
}

function planList(
  name: string,
  [live, wanted]: [ListNode, ListNode],
  last: readonly Node[],
  { type, mergeKey, patchStrategy }: Field,
  patch: Map<string, Node>,
  context: MergeContext,
): ListNode {
  const [inLive, inLast] = [queuesOf(live.items, mergeKey), queuesOf(last, mergeKey)];
  const items = [...live.items];
  const order = madeBy(wanted.origin.source, rules.order);
  const identify = (item: Node, origin: Origin): Map<string, Node> => {
    const key = child(item, mergeKey ?? "");
    return new Map(mergeKey && key?.kind === "scalar" ? [[mergeKey, scalar(key.value, origin)]] : []);
  };
  let changes: Node[] = [];
  for (const item of wanted.items) {
    const key = keyOf(item, mergeKey);
    const index = inLive.get(key)?.pop() ?? -1;
    const earlier = last[inLast.get(key)?.pop() ?? -1];
    const old = items[index];
    if (old?.kind === "map" && item.kind === "map") {
      const plan = planMap(old, item, asMap(earlier), childType(type, 0), context, patchStrategy);
      items[index] = plan.live;
      if (plan.patch.entries.size > 0)
        changes.push(withEntries(plan.patch, new Map([...identify(item, order), ...plan.patch.entries])));
    } else if (old) items[index] = repeated(old, item, rules.value);
    else changes.push(item);
  }

  const gone = becauseOf(rules.dropped, wanted);
  const dropped = last.filter((item) => inLast.get(keyOf(item, mergeKey))?.length);
  if (dropped.length > 0 && mergeKey === undefined) {
    const values = dropped.flatMap((item) => (item.kind === "scalar" ? [scalar(item.value, gone)] : []));
    patch.set(`${DELETE_VALUES}/${name}`, list(values, gone));
  } else if (dropped.length > 0) {
    // A deletion goes by key, so it also takes an item that the manifest still has, and any change of that item.
    const keys = new Set(dropped.map((item) => keyOf(item, mergeKey)));
    const swallowed = wanted.items.filter((item) => keys.has(keyOf(item, mergeKey)));
    for (const node of swallowed) context.note({ kind: "no-effect", node, rule: rules.duplicateDropped });
    changes = changes.filter((item) => !keys.has(keyOf(item, mergeKey)));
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
  const entries = new Map(live.entries);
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
