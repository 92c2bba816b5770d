// Writes merge-core's table of field types and merge keys from a real API server's OpenAPI documents.
// Usage: npx tsx scripts/generate/kubernetes-schema.ts
import { writeFileSync } from "node:fs";
import type { FieldRow, SchemaTable, TypeRow } from "../../packages/merge-core/src/kubernetes/schema.ts";
import { startCluster } from "../local/cluster.ts";
import { install } from "../local/programs.ts";

interface OpenApiSchema {
  $ref?: string;
  allOf?: OpenApiSchema[];
  type?: string;
  format?: string;
  default?: unknown;
  items?: OpenApiSchema;
  additionalProperties?: OpenApiSchema;
  properties?: Record<string, OpenApiSchema>;
  required?: string[];
  "x-kubernetes-patch-strategy"?: string;
  "x-kubernetes-patch-merge-key"?: string;
  "x-kubernetes-list-type"?: FieldRow["listType"];
  "x-kubernetes-list-map-keys"?: string[];
  "x-kubernetes-map-type"?: FieldRow["mapType"];
  "x-kubernetes-group-version-kind"?: { group: string; version: string; kind: string }[];
}

const SCALAR_TYPES: Record<string, string> = {
  Quantity: "quantity",
  IntOrString: "int-or-string",
  Time: "time",
  MicroTime: "time",
};
// kubectl has no Go types for these groups, so it treats their kinds as custom ones.
const FOREIGN_GROUPS = /apiextensions|apiregistration/;

install("cluster");
const cluster = await startCluster();
const get = async <Body>(path: string): Promise<Body> => JSON.parse((await cluster.send("GET", path)).body) as Body;
const schemas: Record<string, OpenApiSchema> = {};
const { gitVersion } = await get<{ gitVersion: string }>("/version");
for (const path of Object.keys((await get<{ paths: object }>("/openapi/v3")).paths).toSorted()) {
  if (!/^apis?\/(.*\/)?v\d/.test(path) || FOREIGN_GROUPS.test(path)) continue;
  Object.assign(schemas, (await get<{ components: { schemas: object } }>(`/openapi/v3/${path}`)).components.schemas);
}
await cluster.stop();

const table: SchemaTable = { version: gitVersion.replace(/[-+].*/, ""), kinds: {}, types: {} };

/** Adds a named type, and all that it refers to, to the table. */
function addType(fullName: string): string {
  const schema = schemas[fullName] ?? {};
  const parts = fullName.split(".");
  if (!schema.properties) return SCALAR_TYPES[parts.at(-1) ?? ""] ?? "any";
  const name = parts.slice(-3).join(".");
  if (name in table.types) return name;
  const row: TypeRow = { fields: {}, required: schema.required, mapType: schema["x-kubernetes-map-type"] };
  table.types[name] = row;
  for (const [key, field] of Object.entries(schema.properties)) row.fields[key] = fieldRow(field);
  return name;
}

function typeName(schema: OpenApiSchema): string {
  const reference = schema.$ref ?? schema.allOf?.[0]?.$ref;
  if (reference) return addType(reference.slice(reference.lastIndexOf("/") + 1));
  if (schema.items) return `[]${typeName(schema.items)}`;
  if (schema.additionalProperties) return `{}${typeName(schema.additionalProperties)}`;
  if (schema.type === "integer") return schema.format ?? "int64";
  return schema.format === "byte" ? "bytes" : (schema.type ?? "any");
}

function fieldRow(schema: OpenApiSchema): FieldRow | string {
  const type = typeName(schema);
  const facts = {
    patchStrategy: schema["x-kubernetes-patch-strategy"],
    mergeKey: schema["x-kubernetes-patch-merge-key"],
    listType: schema["x-kubernetes-list-type"],
    listKeys: schema["x-kubernetes-list-map-keys"],
    mapType: schema["x-kubernetes-map-type"],
    default: schema.default,
  };
  return Object.values(facts).some((fact) => fact !== undefined) ? { type, ...facts } : type;
}

for (const [fullName, schema] of Object.entries(schemas)) {
  const [identity] = schema["x-kubernetes-group-version-kind"] ?? [];
  if (!identity || !schema.properties?.metadata || /(List|Status)$/.test(identity.kind)) continue;
  const apiVersion = identity.group ? `${identity.group}/${identity.version}` : identity.version;
  table.kinds[`${apiVersion} ${identity.kind}`] = addType(fullName);
}

// One row a line, so that a new Kubernetes release gives a readable diff.
const rows = (record: object): string =>
  Object.entries(record)
    .map(([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`)
    .toSorted()
    .join(",\n");
writeFileSync(
  new URL("../../packages/merge-core/src/kubernetes/schema.generated.json", import.meta.url),
  `{"version":"${table.version}",\n"kinds":{\n${rows(table.kinds)}\n},\n"types":{\n${rows(table.types)}\n}}\n`,
);
