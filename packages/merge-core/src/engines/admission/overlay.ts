// An overlay has the shape of a pod. Maps merge, `null` removes, and any other value replaces. A list whose items have
// `$was` (the item's index before) or `$is` (its index after) is edited: an item without `$was` is new, one without `$is`
// is removed, and the items that it does not mention fill the other places in their order.
import { Refusal } from "../../refusal.ts";
import {
  copyOfEntries,
  type ListNode,
  type MapNode,
  type Node,
  type Removal,
  withEntries,
  withItems,
  withoutKeys,
} from "../../tree/node.ts";
import { child, isNull, valueOf } from "../../tree/query.ts";
import { added, merged, moved, overridden } from "../../tree/trace.ts";
import type { MergeContext } from "../engine.ts";
import { admissionRules as rules } from "./rules.ts";

export const WAS = "$was";
export const IS = "$is";

type Note = MergeContext["note"];

export const damaged = (node: Node): Refusal =>
  new Refusal(
    "invalid-override",
    "This is not what a check with the cluster wrote. Check with the cluster again, or delete this layer.",
    node.origin,
  );

const isEdit = (item: Node): item is MapNode => Boolean(child(item, WAS) ?? child(item, IS));

function indexIn(edit: MapNode, key: string, length: number, note: Note): number | undefined {
  const node = edit.entries.get(key);
  if (!node) return undefined;
  const index = valueOf(node);
  if (typeof index !== "number" || !Number.isInteger(index) || index < 0 || index >= length) throw damaged(node);
  note({ kind: "directive", node, rule: rules.place });
  return index;
}

function editList(base: ListNode, overlay: ListNode, edits: readonly MapNode[], note: Note): ListNode {
  const length = edits.reduce(
    (sum, { entries }) => sum + Number(entries.has(IS)) - Number(entries.has(WAS)),
    base.items.length,
  );
  const placed = new Map<number, Node>();
  const taken = new Set<number>();
  const removals: Removal[] = [];
  let furthest = -1;
  for (const edit of edits) {
    const was = indexIn(edit, WAS, base.items.length, note);
    const is = indexIn(edit, IS, length, note);
    if ((was !== undefined && taken.has(was)) || (is !== undefined && placed.has(is))) throw damaged(edit);
    const old = was === undefined ? undefined : base.items[was];
    const changes = withoutKeys(edit, [WAS, IS]);
    if (was !== undefined) taken.add(was);
    if (is === undefined) {
      if (old) removals.push({ at: Math.min(was ?? 0, length), node: old, rule: rules.removed, by: edit.origin });
      note({ kind: "directive", node: edit, rule: rules.removed });
    } else if (old && was !== undefined) {
      const item = applyValue(old, changes, note);
      placed.set(is, was < furthest ? moved(item, rules.moved, edit.origin) : item);
      furthest = Math.max(furthest, was);
    } else placed.set(is, added(changes, rules.added));
  }
  const rest = base.items.filter((_item, index) => !taken.has(index)).reverse();
  const items = Array.from({ length }, (_none, index) => placed.get(index) ?? rest.pop()).filter(
    (item) => item !== undefined,
  );
  return merged(withItems(base, items, removals), overlay, rules.changed);
}

function applyValue(old: Node | undefined, value: Node, note: Note): Node {
  if (old?.kind === "map" && value.kind === "map") return applyOverlay(old, value, note);
  if (value.kind === "list" && value.items.some(isEdit)) {
    if (old?.kind !== "list" || !value.items.every(isEdit)) throw damaged(value);
    return editList(old, value, value.items, note);
  }
  return overridden(old, value, old ? rules.changed : rules.added);
}

export function applyOverlay(base: MapNode, overlay: MapNode, note: Note): MapNode {
  const entries = copyOfEntries(base);
  const removals: Removal[] = [];
  for (const [key, value] of overlay.entries) {
    const old = entries.get(key);
    if (!isNull(value)) entries.set(key, applyValue(old, value, note));
    else if (!old) throw damaged(value);
    else {
      entries.delete(key);
      removals.push({ at: key, node: old, rule: rules.removed, by: value.origin });
    }
  }
  return merged(withEntries(base, entries, removals), overlay, rules.changed);
}
