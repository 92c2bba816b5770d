import { type FieldSet, fieldSet, NO_FIELDS, ONE_FIELD } from "../../../kubernetes/field-set.ts";
import { partsOf, type Place, shapeOf } from "../../../kubernetes/field-shape.ts";
import { equal } from "../../../tree/equal.ts";
import { type Node, scalar } from "../../../tree/node.ts";
import { asMap, isLeaf, isNull } from "../../../tree/query.ts";
import { serverRules } from "../rules.ts";

/** The fields that a manifest lays claim to: its values and list items, and not the maps that merely lead to them. */
export function fieldsOf(node: Node, place: Place, isEntry = false): FieldSet {
  const shape = shapeOf(node, place);
  if (shape === "atomic") return ONE_FIELD;
  const holdsEntries = shape === "items" || place.type?.kind === "map";
  const parts = Array.from(
    partsOf(node, place),
    ([step, part]) => [step, fieldsOf(part.node, part.place, holdsEntries)] as const,
  );
  return fieldSet(isEntry || (shape === "fields" && isLeaf(node)), parts);
}

/** A value that comes or goes does so with all that is in it. */
function allOf(node: Node, place: Place): FieldSet {
  return fieldSet(
    true,
    Array.from(partsOf(node, place), ([step, part]) => [step, allOf(part.node, part.place)]),
  );
}

export interface Comparison {
  /** What was added or has another value. */
  changed: FieldSet;
  removed: FieldSet;
}

const SAME: Comparison = { changed: NO_FIELDS, removed: NO_FIELDS };

/** Values are compared as they are written: `1000m` is not `1`. */
export function compare(before: Node | undefined, after: Node | undefined, place: Place): Comparison {
  if (before === after) return SAME;
  if (!before || !after) {
    return { changed: after ? allOf(after, place) : NO_FIELDS, removed: before ? allOf(before, place) : NO_FIELDS };
  }
  const [from, to] = [partsOf(before, place), partsOf(after, place)];
  if (from.size + to.size === 0 || (before.kind !== after.kind && !isNull(before) && !isNull(after))) {
    return equal(before, after) ? SAME : { changed: ONE_FIELD, removed: NO_FIELDS };
  }
  // The server holds what it has emptied as `null` for a moment, so whoever owned the field itself still does.
  for (const { at, rule, by } of asMap(after)?.removals ?? []) {
    const part = rule === serverRules.emptied && !to.has(`f:${at}`) ? from.get(`f:${at}`) : undefined;
    if (part) to.set(`f:${at}`, { node: scalar(null, by), place: part.place });
  }
  const inner = Array.from(new Map([...from, ...to]), ([step, part]) => ({
    step,
    ...compare(from.get(step)?.node, to.get(step)?.node, part.place),
  }));
  return {
    changed: fieldSet(
      false,
      inner.map(({ step, changed }) => [step, changed]),
    ),
    removed: fieldSet(
      false,
      inner.map(({ step, removed }) => [step, removed]),
    ),
  };
}
