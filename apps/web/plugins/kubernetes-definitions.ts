import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { SchemaTable } from "@podloom/merge-core/kubernetes/schema";
import type { JSONSchema } from "monaco-yaml";
import type { Plugin } from "vite";

const MODULE = "virtual:kubernetes-definitions";
const require = createRequire(import.meta.url);

const SCALARS: Record<string, JSONSchema> = {
  boolean: { type: "boolean" },
  int32: { type: "integer" },
  int64: { type: "integer" },
  number: { type: "number" },
  any: {},
};

function schemaOf(type: string): JSONSchema {
  if (type.startsWith("[]")) return { type: "array", items: schemaOf(type.slice(2)) };
  if (type.startsWith("{}")) return { type: "object", additionalProperties: schemaOf(type.slice(2)) };
  return type.includes(".") ? { $ref: `#/definitions/${type}` } : (SCALARS[type] ?? { type: "string" });
}

/** The comments on the client's model of a type: `core.v1.Probe` is in `V1Probe.d.ts`. */
function descriptionsOf(typeName: string): Map<string, string> {
  const [version = "", name = ""] = typeName.split(".").slice(-2);
  const models = join(dirname(require.resolve("@kubernetes/client-node")), "gen/models");
  const file = join(models, `V${version.slice(1)}${name}.d.ts`);
  if (!existsSync(file)) return new Map();
  const comments = readFileSync(file, "utf8").matchAll(/\/\*\*\s+\* (.*)\s+\*\/\s+'_?(\w+)'\??:/g);
  return new Map([...comments].map(([, text = "", field = ""]) => [field, text.replaceAll(/\\(["'])/g, "$1")]));
}

function definitionsOf({ types }: SchemaTable): Record<string, JSONSchema> {
  return Object.fromEntries(
    Object.entries(types).map(([name, { fields }]) => {
      const descriptions = descriptionsOf(name);
      const properties = Object.entries(fields).map(([key, field]) => [
        key,
        { ...schemaOf(typeof field === "string" ? field : field.type), description: descriptions.get(key) },
      ]);
      return [name, { type: "object", properties: Object.fromEntries(properties) }];
    }),
  );
}

/** Serves the schema table as JSON Schema definitions, with field descriptions, for completion and hover. */
export function kubernetesDefinitions(): Plugin {
  return {
    name: "kubernetes-definitions",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const folder = dirname(require.resolve("@podloom/merge-core/kubernetes/schema"));
      const table: SchemaTable = JSON.parse(readFileSync(join(folder, "schema.generated.json"), "utf8"));
      const data = JSON.stringify({ kinds: table.kinds, definitions: definitionsOf(table) });
      return `export default JSON.parse(${JSON.stringify(data)});`;
    },
  };
}
