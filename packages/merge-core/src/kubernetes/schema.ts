import generated from "./schema.generated.json" with { type: "json" };

/** What the API server's OpenAPI document says about how a field merges. */
interface MergeFacts {
  /** `merge`, `retainKeys`, `merge,retainKeys` or `replace`. With `mergeKey`, it steers a strategic merge. */
  patchStrategy?: string;
  mergeKey?: string;
  /** With `listKeys` and `mapType`, it steers server-side apply. */
  listType?: "atomic" | "set" | "map";
  listKeys?: string[];
  mapType?: "atomic" | "granular";
  default?: unknown;
}

/** `type` is a scalar type or a row of `types`, after any number of `[]` (list of) and `{}` (map of). */
export interface FieldRow extends MergeFacts {
  type: string;
}

export interface TypeRow {
  fields: Record<string, FieldRow | string>;
  required?: string[];
  mapType?: MergeFacts["mapType"];
}

export interface SchemaTable {
  version: string;
  /** From `apiVersion kind` to the name of its type. */
  kinds: Record<string, string>;
  types: Record<string, TypeRow>;
}

export interface ScalarType {
  kind: "string" | "boolean" | "int32" | "int64" | "number" | "quantity" | "int-or-string" | "time" | "bytes" | "any";
}

export interface ObjectType {
  kind: "object";
  /** `core.v1.Container` */
  name: string;
  fields: ReadonlyMap<string, Field>;
  required: readonly string[];
  mapType: MergeFacts["mapType"];
}

export type Type = ScalarType | ObjectType | { kind: "list"; items: Type } | { kind: "map"; values: Type };

export interface Field extends MergeFacts {
  type: Type;
}

const table = generated as SchemaTable;
const objectTypes = new Map<string, ObjectType>();

export const KUBERNETES_VERSION = table.version;

function parseType(name: string): Type {
  if (name.startsWith("[]")) return { kind: "list", items: parseType(name.slice(2)) };
  if (name.startsWith("{}")) return { kind: "map", values: parseType(name.slice(2)) };
  return name.includes(".") ? objectType(name) : { kind: name as ScalarType["kind"] };
}

/** A type by its name, such as `core.v1.PodSpec`. Types are linked when they are first asked for. */
export function objectType(name: string): ObjectType {
  const known = objectTypes.get(name);
  if (known) return known;
  const row = table.types[name];
  if (!row) throw new Error(`The schema table has no type ${name}.`);
  const fields = new Map<string, Field>();
  const type: ObjectType = { kind: "object", name, fields, required: row.required ?? [], mapType: row.mapType };
  objectTypes.set(name, type);
  for (const [key, field] of Object.entries(row.fields)) {
    const facts: FieldRow = typeof field === "string" ? { type: field } : field;
    const { patchStrategy, mergeKey, listType, listKeys, mapType } = facts;
    fields.set(key, {
      type: parseType(facts.type),
      patchStrategy,
      mergeKey,
      listType,
      listKeys,
      mapType,
      default: facts.default,
    });
  }
  return type;
}

/** Each object is asked for its type many times, and joining the table's key costs more than all the rest. */
const lastByKind = new Map<string | undefined, { apiVersion: string | undefined; type: ObjectType }>();

/** The type of a built-in kind. A custom kind has none. */
export function typeOfKind(apiVersion: string | undefined, kind: string | undefined): ObjectType | undefined {
  const last = lastByKind.get(kind);
  if (last && last.apiVersion === apiVersion) return last.type;
  const name = table.kinds[`${apiVersion} ${kind}`];
  if (name === undefined) return undefined;
  const type = objectType(name);
  lastByKind.set(kind, { apiVersion, type });
  return type;
}

export const fieldOf = (type: Type | undefined, key: string): Field | undefined =>
  type?.kind === "object" ? type.fields.get(key) : undefined;

/** The type of what a value of `type` holds under a key or an index. */
export function childType(type: Type | undefined, step: string | number): Type | undefined {
  if (type?.kind === "list") return type.items;
  if (type?.kind === "map") return type.values;
  return typeof step === "string" ? fieldOf(type, step)?.type : undefined;
}
