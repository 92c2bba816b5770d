import type { ListNode, Node } from "../../tree/node.ts";
import { child, nodeAt, valueOf } from "../../tree/query.ts";
import type { Field } from "../schema.ts";

/** What people call an item of a list: its merge key, or else its name. */
export function nameOfItem(item: Node, field: Field | undefined): string | undefined {
  const name = valueOf(child(item, field?.mergeKey ?? "name") ?? nodeAt(item, ["metadata", "name"]));
  return name === undefined ? undefined : String(name);
}

/**
 * For each item of `after`, the index of the item of the same name in `before`, or -1.
 * Items that share a name pair off in order. Gives nothing if an item has no name.
 */
export function pairByName(before: ListNode, after: ListNode, field: Field | undefined): number[] | undefined {
  const waiting = new Map<string, number[]>();
  for (let index = before.items.length - 1; index >= 0; index--) {
    const item = before.items[index];
    const name = item && nameOfItem(item, field);
    if (name === undefined) return undefined;
    const indices = waiting.get(name);
    if (indices) indices.push(index);
    else waiting.set(name, [index]);
  }
  const pairs: number[] = [];
  for (const item of after.items) {
    const name = nameOfItem(item, field);
    if (name === undefined) return undefined;
    pairs.push(waiting.get(name)?.pop() ?? -1);
  }
  return pairs;
}
