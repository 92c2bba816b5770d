import type { MapNode, Node } from "./node.ts";

/** Equality of values, as in JSON: list order counts and key order does not. Unknowns are equal when spelled alike. */
export function equal(a: Node | undefined, b: Node | undefined): boolean {
  if (a === b) return true;
  if (!a || !b) return false;
  switch (a.kind) {
    case "scalar":
      return b.kind === "scalar" && a.value === b.value;
    case "unknown":
      return b.kind === "unknown" && a.expression === b.expression;
    case "list":
      return b.kind === "list" && equalItems(a.items, b.items);
    case "map":
      return b.kind === "map" && equalEntries(a.entries, b.entries);
  }
}

const equalItems = (a: readonly Node[], b: readonly Node[]): boolean =>
  a.length === b.length && a.every((item, index) => equal(item, b[index]));

function equalEntries(a: MapNode["entries"], b: MapNode["entries"]): boolean {
  if (a.size !== b.size) return false;
  for (const key of a.keys()) if (!equal(a.get(key), b.get(key))) return false;
  return true;
}
