import { type FieldSet, NO_FIELDS, parseStep, union } from "../../../kubernetes/field-set.ts";
import type { Place } from "../../../kubernetes/field-shape.ts";
import { ownershipsOf } from "../../../kubernetes/managed-fields.ts";
import { type Field, objectType } from "../../../kubernetes/schema.ts";
import { typeOf } from "../../../kubernetes/workload.ts";
import type { MapNode } from "../../../tree/node.ts";

/** The name of the types that are made up for a custom kind. Such a type lists only some of its fields. */
export const INFERRED = "inferred";

function inferredField({ children }: FieldSet): Field {
  const [first = "f:"] = children.keys();
  if (first.startsWith("v:")) return { type: { kind: "list", items: { kind: "any" } }, listType: "set" };
  if (first.startsWith("k:")) {
    const items = inferredField([...children.values()].reduce((all, item) => union(item, all), NO_FIELDS)).type;
    return { type: { kind: "list", items }, listType: "map", listKeys: Object.keys(parseStep(first) ?? {}) };
  }
  const fields = new Map(Array.from(children, ([step, inner]) => [step.slice(2), inferredField(inner)]));
  return { type: { kind: "object", name: INFERRED, fields, required: [], mapType: undefined } };
}

/** Podloom lacks a custom kind's schema, but its `managedFields` show which lists have keys. Any other is taken as atomic. */
export function rootPlaceOf(live: MapNode): Place {
  const builtIn = typeOf(live);
  if (builtIn) return { type: builtIn, field: undefined };
  const { type } = inferredField(ownershipsOf(live).reduce((all, { fields }) => union(fields, all), NO_FIELDS));
  if (type.kind !== "object") return { type: undefined, field: undefined };
  const fields = new Map(type.fields).set("metadata", { type: objectType("meta.v1.ObjectMeta") });
  return { type: { ...type, fields }, field: undefined };
}
