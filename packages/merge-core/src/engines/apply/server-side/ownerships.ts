import { SERVER_METADATA } from "../../../kubernetes/bookkeeping.ts";
import {
  difference,
  type FieldSet,
  intersection,
  isEmptySet,
  union,
  writeFieldSet,
} from "../../../kubernetes/field-set.ts";
import { type Manager, type Ownership, ownershipsOf } from "../../../kubernetes/managed-fields.ts";
import { childType, type Type } from "../../../kubernetes/schema.ts";
import { asDecoded } from "../../../kubernetes/stored/as-stored.ts";
import { madeByServer } from "../../../kubernetes/stored/storing.ts";
import { habitsOf, zeroOf } from "../../../kubernetes/stored/type-habits.ts";
import { identityOf } from "../../../kubernetes/workload.ts";
import { fromJson, type Json } from "../../../tree/json.ts";
import { list, type MapNode, type Node, withEntry, withItems } from "../../../tree/node.ts";
import { madeBy, type Source } from "../../../tree/origin.ts";
import { asMap, child } from "../../../tree/query.ts";
import { manifestRules } from "../rules.ts";
import { compare, type Comparison } from "./compare.ts";
import { BEFORE_FIRST_APPLY } from "./conflicts.ts";
import { rootPlaceOf } from "./root-place.ts";

/** Nobody owns what identifies an object, or what the server keeps for itself. */
function ownable({ children }: FieldSet): FieldSet {
  const steps = new Map(children);
  for (const key of ["apiVersion", "kind", "status", "metadata"]) steps.delete(`f:${key}`);
  const metadata = new Map(children.get("f:metadata")?.children);
  for (const key of ["name", "namespace", ...SERVER_METADATA]) metadata.delete(`f:${key}`);
  if (metadata.size > 0) steps.set("f:metadata", { isMember: false, children: metadata });
  return { isMember: false, children: steps };
}

export function ownership(name: string, operation: string, object: MapNode, fields: FieldSet): Ownership {
  const manager: Manager = { name, operation, time: undefined, subresource: undefined };
  return { manager, apiVersion: identityOf(object).apiVersion, fields: ownable(fields), node: undefined };
}

export const isEntryOf = ({ manager }: Ownership, name: string, operation: string): boolean =>
  manager.name === name && manager.operation === operation && !manager.subresource;

/** What a manager still owns once someone else has changed or removed fields. */
export function afterLosing(entry: Ownership, { changed, removed }: Comparison): Ownership {
  const lost = intersection(union(changed, removed), entry.fields);
  return isEmptySet(lost) ? entry : { ...entry, fields: difference(entry.fields, lost), node: undefined };
}

function entryNode({ manager, apiVersion, fields }: Ownership, source: Source): Node {
  const { name, operation, time, subresource } = manager;
  const texts = Object.entries({ manager: name, operation, apiVersion, time, fieldsType: "FieldsV1", subresource });
  const known = texts.flatMap(([key, text]) => (text === undefined ? [] : [[key, text] as const]));
  return madeByServer(
    { ...Object.fromEntries(known), fieldsV1: writeFieldSet(fields) },
    manifestRules.managedFields,
    source,
  );
}

/** Writes `metadata.managedFields`. An entry that this write makes has no `time`, since a preview happens at none. */
export function withOwnerships(object: MapNode, ownerships: readonly Ownership[], source: Source): MapNode {
  const metadata = asMap(child(object, "metadata"));
  if (!metadata) return object;
  const items = ownerships
    .filter(({ fields }) => !isEmptySet(fields))
    .toSorted((a, b) => Number(b.manager.operation === "Apply") - Number(a.manager.operation === "Apply"))
    .map((entry) => entry.node ?? entryNode(entry, source));
  const old = child(metadata, "managedFields");
  if (!old && items.length === 0) return object;
  const node = old?.kind === "list" ? withItems(old, items) : list(items, madeBy(source, manifestRules.managedFields));
  return withEntry(object, "metadata", withEntry(metadata, "managedFields", node));
}

/** Any write but a server-side apply takes the fields that it changes, and never conflicts. */
export function ownershipsAfterUpdate(live: MapNode, sent: MapNode, name: string, source: Source): Ownership[] {
  const before = ownershipsOf(live);
  if (before.length === 0) return [];
  const comparison = compare(live, asDecoded(sent, source), rootPlaceOf(live));
  const entries = before.map((entry) => afterLosing(entry, comparison));
  if (isEmptySet(ownable(comparison.changed))) return entries;
  const own = entries.find((entry) => isEntryOf(entry, name, "Update"));
  const others = entries.filter((entry) => entry !== own);
  return [...others, ownership(name, "Update", live, union(comparison.changed, own?.fields))];
}

/** A struct of Go's before anything is put in it. */
function blank(type: Type | undefined): Json {
  if (type?.kind !== "object") return zeroOf(type);
  const written = habitsOf(type).alwaysWritten.map(([key]) => [key, blank(childType(type, key))] as const);
  return Object.fromEntries([...type.required.map((key) => [key, null] as const), ...written]);
}

/** The server gives all of an object that has lost its `managedFields` to a stand-in. */
export function standInOwnership(live: MapNode): Ownership {
  const place = rootPlaceOf(live);
  return ownership(
    BEFORE_FIRST_APPLY,
    "Update",
    live,
    compare(fromJson(blank(place.type), live.origin), live, place).changed,
  );
}
