import type { Field, Type } from "../../../kubernetes/schema.ts";
import { Refusal } from "../../../refusal.ts";
import { type ListNode, type MapNode, type Node, withItems } from "../../../tree/node.ts";
import { child, describe, stringOf } from "../../../tree/query.ts";
import { type Rule, worded } from "../../../tree/rule.ts";
import { added, kept, merged, overridden, repeated } from "../../../tree/trace.ts";
import type { MergeContext } from "../../engine.ts";
import { invalidAt } from "../../patch-text.ts";
import { actionOf, copied, PATCH } from "./directives.ts";
import { afterDeduplication, type Key, keyOf, ordered, ranksOf } from "./order.ts";
import { strategicRules as rules } from "./rules.ts";
import { type Departure, type Slot, tracedList } from "./trace-list.ts";

/** One list's merge. */
export interface ListMerge {
  readonly name: string;
  readonly field: Field;
  readonly context: MergeContext;
  mergeItem(base: MapNode, patch: MapNode, type: Type | undefined, context: MergeContext, rule: Rule): MapNode;
}

/** A merged list, before its moves are recorded. */
interface Outcome {
  slots: Slot[];
  departures: Departure[];
  /** The base's items as `$setElementOrder` finds them. */
  baseOrder: readonly Node[];
}

const slotsOf = (items: readonly Node[]): Slot[] => items.map((node, from) => ({ node, from, namedBy: undefined }));
const newSlot = (node: Node): Slot => ({ node, from: -1, namedBy: undefined });
const nodesOf = (slots: readonly Slot[]): Node[] => slots.map(({ node }) => node);
const isMerged = ({ patchStrategy }: Field): boolean => patchStrategy?.includes("merge") ?? false;

function shapeOf(item: Node): string {
  if (item.kind !== "scalar") return item.kind;
  if (item.value === null) return "null";
  return Number.isInteger(item.value) ? "bigint" : typeof item.value;
}

/** The one shape that all items must have. */
function commonShape(name: string, ...lists: (readonly Node[])[]): string | undefined {
  let first: Node | undefined;
  for (const items of lists) {
    for (const item of items) {
      if (item.kind === "unknown") continue;
      const shape = shapeOf(item);
      first ??= item;
      if (shape === shapeOf(first) && shape !== "null" && shape !== "list") continue;
      const beside = first === item ? "" : ` beside ${describe(first)}`;
      const message = `kubectl cannot merge \`${name}\`, because it holds ${describe(item)}${beside}. Correct or remove that item.`;
      throw invalidAt(item.origin, message);
    }
  }
  return first && shapeOf(first);
}

function mergeSet(base: ListNode, patch: ListNode, { field }: ListMerge): Outcome {
  const byValue = new Map<Key, Slot>();
  const departures: Departure[] = [];
  for (const slot of slotsOf(base.items)) {
    const key = keyOf(slot.node, field.mergeKey);
    if (byValue.has(key)) departures.push({ from: slot.from, node: slot.node, rule: rules.set, by: patch.origin });
    else byValue.set(key, slot);
  }
  for (const item of patch.items) {
    const key = keyOf(item, field.mergeKey);
    const slot = byValue.get(key);
    if (slot) slot.node = repeated(slot.node, item, rules.set);
    else byValue.set(key, newSlot(added(item, rules.set)));
  }
  const baseOrder = afterDeduplication(base.items, patch.items);
  return { slots: ordered([...byValue.values()], patch.items, baseOrder, field.mergeKey), departures, baseOrder };
}

/** Runs the items that hold `$patch`, and gives what is left of the base and of the patch. */
function applyDirectives(base: ListNode, patch: ListNode, mergeKey: string, context: MergeContext) {
  const items: Node[] = [];
  const deletions = new Map<Key, Node>();
  let replacement: Pick<Departure, "rule" | "by"> | undefined;
  let baseKeys: Map<Key, number> | undefined;
  for (const item of patch.items) {
    const directive = child(item, PATCH);
    if (!directive || item.kind !== "map") {
      items.push(item);
    } else if (actionOf(directive) === "replace") {
      const bare = item.entries.size === 1;
      replacement = { rule: rules.replaceList, by: directive.origin };
      context.note({ kind: "directive", node: directive, rule: rules.replaceList });
      if (!bare) context.note({ kind: "no-effect", node: item, rule: rules.replaceOnItem });
    } else {
      const key = keyOf(item, mergeKey);
      deletions.set(key, directive);
      baseKeys ??= ranksOf(
        base.items.filter((each) => child(each, mergeKey)),
        mergeKey,
      );
      if (!baseKeys.has(key)) context.note({ kind: "no-effect", node: item, rule: rules.nothingToDelete });
      else
        item.entries.forEach((node, name) => {
          const steers = name === PATCH || name === mergeKey;
          context.note({
            kind: steers ? "directive" : "no-effect",
            node,
            rule: steers ? rules.deleteItem : rules.besideDelete,
          });
        });
    }
  }
  const departures: Departure[] = [];
  const slots = slotsOf(base.items).filter(({ node, from }) => {
    const deletion = deletions.size > 0 && child(node, mergeKey) && deletions.get(keyOf(node, mergeKey));
    const cause = deletion ? { rule: rules.deleteItem, by: deletion.origin } : replacement;
    if (cause) departures.push({ from, node, ...cause });
    return !cause;
  });
  return { slots, items, departures, replaces: replacement !== undefined };
}

const protocolOf = (port: Node): string => stringOf(child(port, "protocol")) ?? "TCP";

function mergeKeyed(base: ListNode, patch: ListNode, mergeKey: string, merge: ListMerge): Outcome {
  const { context, field } = merge;
  const { slots, items, departures, replaces } = applyDirectives(base, patch, mergeKey, context);
  if (replaces) {
    const fresh = items.map((item) => newSlot(added(item, rules.replaceList)));
    const deleted = new Set(departures.filter(({ rule }) => rule === rules.deleteItem).map(({ from }) => from));
    const baseOrder = base.items.filter((_, from) => !deleted.has(from) || from === base.items.length - 1);
    return { slots: ordered(fresh, [], items, mergeKey), departures, baseOrder };
  }
  const survivors = nodesOf(slots);
  const byKey = new Map<Key, Slot>();
  const duplicated = new Set<Key>();
  for (const slot of slots) {
    const key = keyOf(slot.node, mergeKey);
    if (byKey.has(key)) duplicated.add(key);
    else byKey.set(key, slot);
  }
  const itemType = field.type.kind === "list" ? field.type.items : undefined;
  const paired = worded(rules.keyedList, `The items of \`${merge.name}\` are paired by \`${mergeKey}\`.`);
  for (const item of items) {
    const key = keyOf(item, mergeKey);
    let slot = byKey.get(key);
    if (slot?.node.kind === "map" && item.kind === "map") {
      let rule = paired;
      if (slot.namedBy) rule = rules.duplicateInPatch;
      else if (duplicated.has(key)) rule = rules.firstDuplicate;
      else if (stringOf(child(item, "protocol")) && protocolOf(item) !== protocolOf(slot.node))
        rule = rules.otherProtocol;
      slot.node = merge.mergeItem(slot.node, item, itemType, context, rule);
    } else {
      slot = newSlot(added(item, rules.newItem));
      byKey.set(key, slot);
      slots.push(slot);
    }
    slot.namedBy = item.origin;
  }
  // kubectl deletes and appends within the base's own array, so new items land in the places that deletions freed.
  const baseOrder = nodesOf(slots.slice(0, base.items.length));
  return { slots: ordered(slots, items, survivors, mergeKey), departures, baseOrder };
}

function mergeItems(base: ListNode, patch: ListNode, merge: ListMerge): Outcome {
  const { mergeKey } = merge.field;
  if (commonShape(merge.name, base.items, patch.items) !== "map") return mergeSet(base, patch, merge);
  if (mergeKey !== undefined) return mergeKeyed(base, patch, mergeKey, merge);
  const message = `\`${merge.name}\` has no merge key, so kubectl cannot pair the maps in it. Write the whole list instead.`;
  throw new Refusal("invalid-override", message, patch.origin);
}

export function mergeLists(base: ListNode, patch: ListNode, merge: ListMerge): Node {
  return isMerged(merge.field) ? mergeItemByItem(base, patch, merge) : overridden(base, patch, rules.atomicList);
}

function mergeItemByItem(base: ListNode, patch: ListNode, merge: ListMerge): Node {
  const { slots, departures } = mergeItems(base, patch, merge);
  const named = merge.name === "initContainers" ? rules.initOrder : rules.patchOrder;
  const result = tracedList(base, slots, departures, { named, unnamed: rules.gathered, by: patch.origin });
  if (patch.items.length === 0 && slots.length > 0) return kept(result, patch, rules.emptyList);
  return merged(result, patch, merge.field.mergeKey ? rules.keyedList : rules.set);
}

/** `$deleteFromPrimitiveList`. Given maps, kubectl merges them in instead. */
export function deleteValues(base: ListNode, values: ListNode, merge: ListMerge): Node {
  if (commonShape(merge.name, base.items, values.items) === "map") return mergeItemByItem(base, values, merge);
  const [doomed, present] = [ranksOf(values.items, undefined), ranksOf(base.items, undefined)];
  for (const node of values.items) {
    if (!present.has(keyOf(node, undefined)))
      merge.context.note({ kind: "no-effect", node, rule: rules.nothingToDelete });
  }
  merge.context.note({ kind: "directive", node: values, rule: rules.deleteValue });
  const departures: Departure[] = [];
  const slots = slotsOf(base.items).filter(({ node, from }) => {
    const cause = values.items[doomed.get(keyOf(node, undefined)) ?? -1];
    if (cause) departures.push({ from, node, rule: rules.deleteValue, by: cause.origin });
    return !cause;
  });
  return tracedList(base, slots, departures, { named: rules.patchOrder, unnamed: rules.gathered, by: values.origin });
}

/** The patch's items must appear in `order`, and in the same order. */
function checkOrder(patch: ListNode, order: ListNode, { name, field: { mergeKey } }: ListMerge): void {
  if (order.items.length === 0) return;
  let next = 0;
  for (const item of patch.items) {
    const directive = child(item, PATCH);
    if (directive && (next < order.items.length || stringOf(directive) === "delete")) continue;
    let found = false;
    for (let wanted = order.items[next]; wanted && !found; wanted = order.items[++next]) {
      found = keyOf(wanted, mergeKey) === keyOf(item, mergeKey);
    }
    if (found) continue;
    const message = `\`$setElementOrder/${name}\` must list every item of the patch's \`${name}\`, in the same order, and this one is missing or out of place.`;
    throw new Refusal("invalid-override", message, item.origin);
  }
}

/** Merges a list for which the patch has a `$setElementOrder`. */
export function mergeInOrder(
  base: ListNode | undefined,
  patch: ListNode | undefined,
  order: ListNode,
  merge: ListMerge,
): Node | undefined {
  const { name, field, context } = merge;
  context.note({ kind: "directive", node: order, rule: rules.setOrder });
  if (patch) checkOrder(patch, order, merge);
  if (!base && !patch) return undefined;
  if (!base?.items.length && !patch?.items.length) {
    const message = `\`${name}\` has no items to order. Remove \`$setElementOrder/${name}\`.`;
    throw new Refusal("invalid-override", message, order.origin);
  }
  commonShape(name, base?.items ?? [], patch?.items ?? []);
  if (base && (!patch || isMerged(field))) {
    const { slots, departures, baseOrder } = patch
      ? mergeItems(base, patch, merge)
      : { slots: slotsOf(base.items), departures: [], baseOrder: base.items };
    const moves = { named: rules.setOrder, unnamed: rules.gathered, by: order.origin };
    const result = tracedList(base, ordered(slots, order.items, baseOrder, field.mergeKey), departures, moves);
    return patch ? merged(result, patch, field.mergeKey ? rules.keyedList : rules.set) : result;
  }
  const written = base ? patch : patch && copied(patch, "keep", context);
  if (written?.kind !== "list") return undefined;
  const slots = ordered(written.items.map(newSlot), order.items, base?.items ?? [], field.mergeKey);
  return overridden(base, withItems(written, nodesOf(slots)), base ? rules.atomicList : rules.value);
}
