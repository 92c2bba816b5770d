import type { Node } from "../tree/node.ts";
import { lineOf, turnOf } from "../tree/origin.ts";
import { childPointer } from "../tree/path.ts";
import { forEachChild, isLeaf } from "../tree/query.ts";
import { isUnknown } from "../tree/unknown.ts";

export interface Provenance {
  /** A JSON pointer into the result. */
  path: string;
  layer: number;
  line: number | null;
  /** In an answer about an overlay: the file that the line is in. */
  file?: string;
  /** The id of the rule that put the value there. A value that the base spells has none. */
  rule?: string;
  default?: true;
  unknown?: true;
}

/** The origin of each scalar, and of each empty map or list. */
export function provenanceOf(result: Node): Provenance[] {
  const entries: Provenance[] = [];
  const walk = (node: Node, path: string, inherited: string | undefined): void => {
    const rule = node.steps.findLast(({ effect }) => effect === "added" || effect === "replaced")?.rule.id ?? inherited;
    if (!isLeaf(node)) return forEachChild(node, (entry, step) => walk(entry, childPointer(path, step), rule));
    const { origin } = node;
    const { layer } = origin.source;
    const entry: Provenance = {
      path,
      layer,
      line: lineOf(origin),
      rule: origin.madeBy?.id ?? (turnOf(origin.source) > 0 ? rule : undefined),
    };
    if (origin.madeBy?.isDefault) entry.default = true;
    if (isUnknown(node)) entry.unknown = true;
    entries.push(entry);
  };
  walk(result, "", undefined);
  return entries;
}
