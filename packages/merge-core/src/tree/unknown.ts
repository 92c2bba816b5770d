import type { Node, UnknownNode } from "./node.ts";
import { forEachLeaf } from "./query.ts";

/** Stands for a credential in a shared text. It needs no quoting in YAML, JSON, a URL or a shell. */
export const maskToken = (number: number): string => `__MASKED_${number}__`;
export const MASK_PATTERN = /__MASKED_(\d+)__/;
const SHORTEST_MASK = maskToken(0).length;

/** Whether the real value is out of sight: only running would give it, or it is masked. A mask merges as text. */
export function isUnknown(node: Node | undefined): boolean {
  if (node?.kind !== "scalar") return node?.kind === "unknown";
  return typeof node.value === "string" && node.value.length >= SHORTEST_MASK && MASK_PATTERN.test(node.value);
}

export function firstUnknown(root: Node): Node | undefined {
  let found: Node | undefined;
  forEachLeaf(root, (leaf) => {
    if (!found && isUnknown(leaf)) found = leaf;
  });
  return found;
}

/** What stands for an unknown in YAML and JSON output. */
export const unknownText = ({ expression }: UnknownNode): string => `<unknown: ${expression}>`;
