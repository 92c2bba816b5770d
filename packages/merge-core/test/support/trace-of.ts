import { fatesOf } from "../../src/provenance/fates.ts";
import type { Merged } from "../../src/stack/merged.ts";
import { toJson } from "../../src/tree/json.ts";
import type { Node } from "../../src/tree/node.ts";
import { parsePointer } from "../../src/tree/path.ts";
import { forEachChild, nodeAt } from "../../src/tree/query.ts";

export function valueAt({ result }: Merged, pointer: string) {
  const node = nodeAt(result, parsePointer(pointer));
  return node && toJson(node);
}

/** The fate of the last layer's value that is written as `text`: "no-effect kustomize/keyless". */
export function fateOf(merged: Merged, text: string) {
  const source = merged.stages.at(-1)?.layer.source;
  const start = source?.text.indexOf(text);
  const [, fate] = [...fatesOf(merged)].find(([origin]) => origin.source === source && origin.start === start) ?? [];
  return [fate?.kind, fate?.rule?.id].join(" ").trim();
}

/** The codes of the warning rules that the result's trace and the notes cite. */
export function citedWarnings({ result, stages }: Merged) {
  const cited = stages.flatMap(({ notes }) => notes.map(({ rule }) => rule));
  const walk = (node: Node) => {
    cited.push(...[...node.steps, ...("removals" in node ? node.removals : [])].map(({ rule }) => rule));
    forEachChild(node, walk);
  };
  walk(result);
  return cited.flatMap(({ warning }) => warning?.code ?? []);
}

/** The indices of a list's items that have a `moved` step. */
export function movedIn({ result }: Merged, pointer: string) {
  const list = nodeAt(result, parsePointer(pointer));
  if (list?.kind !== "list") throw new Error(`There is no list at ${pointer}.`);
  return list.items.flatMap(({ steps }, index) => (steps.some(({ effect }) => effect === "moved") ? [index] : []));
}
