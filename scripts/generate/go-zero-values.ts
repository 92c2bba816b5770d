// Writes merge-core's table of which zero values the API server leaves out and which it always writes.
// The OpenAPI documents do not say: it follows from whether a field is a pointer in Go, and from its JSON tag.
// Usage: npx tsx scripts/generate/go-zero-values.ts API APIMACHINERY
// The arguments are checkouts of kubernetes/api and kubernetes/apimachinery at the schema table's release.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import table from "../../packages/merge-core/src/kubernetes/schema.generated.json" with { type: "json" };
import { objectType } from "../../packages/merge-core/src/kubernetes/schema.ts";

const [api, apimachinery] = process.argv.slice(2);
if (!api || !apimachinery) throw new Error("Give the folders of kubernetes/api and kubernetes/apimachinery.");

const files = {
  "core.v1": join(api, "core/v1/types.go"),
  "apps.v1": join(api, "apps/v1/types.go"),
  "batch.v1": join(api, "batch/v1/types.go"),
  "meta.v1": join(apimachinery, "pkg/apis/meta/v1/types.go"),
};

const structs = new Map<string, string>();
for (const [group, file] of Object.entries(files)) {
  for (const [, name, body = ""] of readFileSync(file, "utf8").matchAll(/^type (\w+) struct \{\n([^]*?)^\}/gm)) {
    structs.set(`${group}.${name}`, body);
  }
}

/** The fields of a struct that are not pointers, with those of the structs that it embeds. */
function valueFields(name: string): { key: string; tag: string }[] {
  const lines = (structs.get(name) ?? "").matchAll(/^\t(?:\w+ +)?(\S+) +`json:"(\w*)([^"]*)"/gm);
  return [...lines].flatMap(([, goType = "", key, tag = ""]) => {
    if (!key) return valueFields(name.replace(/\w+$/, goType));
    return goType.startsWith("*") ? [] : [{ key, tag }];
  });
}

const rows: string[] = [];
for (const name of Object.keys(table.types)) {
  const omitted: string[] = [];
  const written: string[] = [];
  for (const { key, tag } of valueFields(name)) {
    const kind = objectType(name).fields.get(key)?.type.kind;
    if (!kind || ["list", "map", "time", "bytes", "any"].includes(kind)) continue;
    // `omitempty` does nothing for a struct.
    const isStruct = ["object", "quantity", "int-or-string"].includes(kind);
    (tag.includes("omitempty") && !isStruct ? omitted : written).push(key);
  }
  if (omitted.length + written.length > 0) rows.push(`"${name}":${JSON.stringify({ omitted, written })}`);
}
writeFileSync(
  new URL("../../packages/merge-core/src/kubernetes/stored/zero-values.generated.json", import.meta.url),
  `{\n${rows.join(",\n")}\n}\n`,
);
