import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { programPath } from "../../../../../scripts/local/programs.ts";
import { Refusal } from "../../../src/refusal.ts";
import { toJson } from "../../../src/tree/json.ts";
import { merge } from "../../support/merge.ts";

/** What CPython, PyYAML and the Kubernetes client make of each text: a pod, or null. */
export function realPods(language: "yaml" | "python", texts: string[]) {
  const script = fileURLToPath(new URL("real-client.py", import.meta.url));
  const options = { input: JSON.stringify(texts), encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(programPath("python", "python"), ["-W", "ignore", script, language], options));
}

/** What Podloom makes of an Airflow layer over a base: a pod, or null if it refuses. */
export async function podOf(text: string, base = "") {
  try {
    return structuredClone<ReturnType<typeof JSON.parse>>(
      toJson((await merge(base, { engine: "airflow", text })).result),
    );
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Python that runs `before`, overrides the main container with `fields`, and runs `after`. */
export const pythonWith = (before: string, fields: string, after = "") =>
  `${before}\nexecutor_config = {"pod_override": k8s.V1Pod(spec=k8s.V1PodSpec(containers=[k8s.V1Container(name="base", ${fields})]))}\n${after}`;
