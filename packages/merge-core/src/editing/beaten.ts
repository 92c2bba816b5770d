import { gapsBetween } from "../derive/gaps.ts";
import type { Stage } from "../stack/merged.ts";
import type { Node } from "../tree/node.ts";
import { toField } from "../tree/path.ts";
import { child, nodeAt, stringOf } from "../tree/query.ts";
import { carry } from "./carry.ts";

/** A part of an edit that does not reach the result. */
export interface Beaten {
  field: string;
  /** The later layer that has the last word. */
  by: number;
}

/** Where a tree lacks the change. Items go by name, so that a place is the same at every stage. */
function lacking(seen: Node, wanted: Node, tree: Node): string[] {
  return gapsBetween(tree, carry(seen, wanted, tree) ?? tree).map(({ path }) =>
    path.reduce<string>((field, step, depth) => {
      const name = typeof step === "number" && stringOf(child(nodeAt(tree, path.slice(0, depth + 1)), "name"));
      const part = name ? `[${name}]` : toField([step]);
      return field && !part.startsWith("[") ? `${field}.${part}` : field + part;
    }, ""),
  );
}

/** The parts of a change that the layers after the edited one undo. */
export function beatenIn(later: readonly Stage[], seen: Node, wanted: Node): Beaten[] {
  const first = later[0];
  if (!first) return [];
  const stages = later.map(({ layer, after }) => ({ by: layer.source.layer, fields: lacking(seen, wanted, after) }));
  const neverMade = lacking(seen, wanted, first.before);
  return (stages.at(-1)?.fields ?? [])
    .filter((field) => !neverMade.includes(field))
    .flatMap((field) => {
      const culprit = stages[stages.findLastIndex(({ fields }) => !fields.includes(field)) + 1];
      return culprit ? { field, by: culprit.by } : [];
    });
}
