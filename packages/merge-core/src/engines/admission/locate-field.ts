import type { Node } from "../../tree/node.ts";
import type { PathStep } from "../../tree/path.ts";
import { child } from "../../tree/query.ts";

const STEP = /\[([^\]]*)\]|[^.[]+/g;

/** The path to a field as the API server spells it, as far as the tree has that field. */
export function locateField(root: Node | undefined, field: string): PathStep[] {
  const path: PathStep[] = [];
  let node = root;
  const enter = (step: PathStep): void => {
    path.push(step);
    node = child(node, step);
  };
  for (const [text, inBrackets] of field.matchAll(STEP)) {
    const key = inBrackets ?? text;
    if (node?.kind === "list" && !/^\d+$/.test(key)) {
      // Some fields come without an index. That is no loss when only one item can be meant.
      const holders = node.items.flatMap((item, index) => (child(item, key) ? index : []));
      if (holders[0] === undefined || holders.length > 1) break;
      enter(holders[0]);
    }
    // A template's labels and annotations come without their `metadata`.
    if (!child(node, key) && child(child(node, "metadata"), key)) enter("metadata");
    if (!child(node, key)) break;
    enter(node?.kind === "list" ? Number(key) : key);
  }
  return path;
}
