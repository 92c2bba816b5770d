import { writeJson } from "../formats/write-json.ts";
import type { Node } from "../tree/node.ts";
import { child } from "../tree/query.ts";

/** Two mounts may share a name, so their path comes first. */
const KEYS = ["mountPath", "name", "containerPort"];

/** The field that tells an item from the others in its list. */
export const identityKey = (item: Node): string | undefined => KEYS.find((key) => child(item, key));

function identity(item: Node): string {
  const key = identityKey(item);
  return writeJson((key && child(item, key)) || item);
}

/** For each item of `after`, the index of the same item in `before`. One without a name must be unchanged to count. */
export function pairItems(before: readonly Node[], after: readonly Node[]): (number | undefined)[] {
  const waiting = new Map<string, number[]>();
  for (const [index, item] of [...before.entries()].reverse()) {
    const id = identity(item);
    const indices = waiting.get(id) ?? [];
    indices.push(index);
    waiting.set(id, indices);
  }
  return after.map((item) => waiting.get(identity(item))?.pop());
}
