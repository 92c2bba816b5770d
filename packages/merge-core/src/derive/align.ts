import { writeJson } from "../formats/write-json.ts";
import { equal } from "../tree/equal.ts";
import type { Node } from "../tree/node.ts";
import { child, stringOf } from "../tree/query.ts";

function resembles(old: Node, item: Node): boolean {
  if (old.kind !== "map" || item.kind !== "map") return old.kind === item.kind;
  return [...item.entries].some(([key, value]) => equal(value, old.entries.get(key)));
}

/**
 * For each item of `after`, the index of the item of `before` that it was, or -1.
 * That is an equal item, or else one of its name, or else a similar one in its place.
 */
export function alignItems(before: readonly Node[], after: readonly Node[]): number[] {
  const pairs = after.map(() => -1);
  const free = new Set(before.keys());
  const pair = (index: number, old: number): void => {
    pairs[index] = old;
    free.delete(old);
  };
  for (const [index, item] of after.entries()) {
    if (!equal(before[index], item)) break;
    pair(index, index);
  }
  for (const likeness of [writeJson, (item: Node) => stringOf(child(item, "name"))]) {
    const waiting = new Map<string | undefined, number[]>();
    for (const [old, item] of before.entries()) {
      const key = free.has(old) ? likeness(item) : undefined;
      if (key !== undefined && !waiting.get(key)?.push(old)) waiting.set(key, [old]);
    }
    for (const [index, item] of after.entries()) {
      const old = pairs[index] === -1 ? waiting.get(likeness(item))?.shift() : undefined;
      if (old !== undefined) pair(index, old);
    }
  }
  let next = 0;
  for (const [index, item] of after.entries()) {
    const old = before[next];
    if (pairs[index] === -1 && old && free.has(next) && resembles(old, item)) pair(index, next);
    next = (pairs[index] ?? -1) + 1 || next;
  }
  return pairs;
}
