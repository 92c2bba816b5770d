import type { Node } from "./node.ts";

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
      return (
        b.kind === "list" &&
        a.items.length === b.items.length &&
        a.items.every((item, index) => equal(item, b.items[index]))
      );
    case "map":
      if (b.kind !== "map" || a.entries.size !== b.entries.size) return false;
      for (const key of a.entries.keys()) if (!equal(a.entries.get(key), b.entries.get(key))) return false;
      return true;
  }
}
