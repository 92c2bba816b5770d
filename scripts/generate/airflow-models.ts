// Writes the table of the Kubernetes Python client's pod models, through which Airflow reads every pod.
// Usage: npx tsx scripts/generate/airflow-models.ts
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { install, programPath } from "../local/programs.ts";

interface Field {
  attribute: string;
  key: string;
  type: string;
  required: boolean;
}

install("python");
const script = fileURLToPath(new URL("airflow-models.py", import.meta.url));
const output = execFileSync(programPath("python", "python"), [script], { encoding: "utf8" });
const { version, models } = JSON.parse(output) as { version: string; models: Record<string, Field[]> };

function spell({ attribute, key, type, required }: Field): string {
  const short = type.replace(/^list\[(.*)\]$/, "[]$1").replace(/^dict\(str, (.*)\)$/, "{}$1");
  return [key + (required ? "!" : ""), short, ...(attribute === key ? [] : [attribute])].join(" ");
}

// One model a line, so that a new client gives a readable diff.
const rows = Object.entries(models).map(([name, fields]) => `"${name}":"${fields.map(spell).join(",")}"`);
writeFileSync(
  new URL("../../packages/merge-core/src/engines/airflow/models.generated.json", import.meta.url),
  `{"version":"${version}",\n"models":{\n${rows.toSorted().join(",\n")}\n}}\n`,
);
