import { deepStrictEqual } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { deriveText } from "../../packages/merge-core/src/derive/derive-text.ts";
import { findEngine } from "../../packages/merge-core/src/engines/registry.ts";
import { randomGoals } from "../../packages/merge-core/test/derive/random-goals.ts";
import { currentKinds, type JsonMap } from "../../packages/merge-core/test/support/arbitraries.ts";
import { merge } from "../../packages/merge-core/test/support/merge.ts";
import { yaml } from "./patch-trials.ts";
import { kubectlCommand, kubectlPatch, kustomizeBuild, type PatchType, type ToolRun } from "./tools.ts";

const TYPES: Record<string, PatchType> = {
  "strategic-merge": "strategic",
  "merge-patch": "merge",
  "json-patch": "json",
};
export const DERIVED_ENGINES = [...Object.keys(TYPES), "kustomize"];

/** kustomize folds these line breaks of YAML 1.1 as it prints, which Podloom does not reproduce. */
const OLD_LINE_BREAKS = /[\u0085\u2028]/;

/** kustomize drops an object's empty annotations whatever the patch is, so no goal has them. */
function reachable(object: JsonMap): JsonMap {
  const { annotations = {}, ...metadata } = object.metadata as JsonMap;
  return Object.keys(annotations ?? {}).length > 0 ? object : { ...object, metadata };
}

async function realRuns(engine: string, base: string, text: string): Promise<Record<string, ToolRun>> {
  const merged = await merge(base, { engine, text });
  const exported = await findEngine(engine)?.exports?.[0]?.write(merged, merged.stages[0]);
  const files = Object.fromEntries(exported?.files.map((file) => [file.name, file.text]) ?? []);
  const type = TYPES[engine];
  if (type) return { patch: kubectlPatch(type, [base], text), export: kubectlCommand(files["patch.sh"] ?? "", base) };
  const target = text.startsWith("-") ? { name: ".*" } : undefined;
  const kustomization = JSON.stringify({ resources: ["base.yaml"], patches: [{ path: "patch.yaml", target }] });
  return {
    patch: kustomizeBuild({ "base.yaml": base, "patch.yaml": text, "kustomization.yaml": kustomization }),
    export: kustomizeBuild(files),
  };
}

/** Each derived patch or export with which the real tool does not give the desired workload. */
export async function derivedFaults(engine: string, seed: number, count: number): Promise<string[]> {
  const goals = randomGoals(currentKinds, "tidy")
    .map(({ base, desired }) => [reachable(base), reachable(desired)] as const)
    .filter(([base, desired]) => !isDeepStrictEqual(base, desired))
    .filter((goal) => engine !== "kustomize" || !OLD_LINE_BREAKS.test(JSON.stringify(goal)));
  const faults: string[] = [];
  for (const [index, [base, desired]] of fc.sample(goals, { seed, numRuns: count, unbiased: true }).entries()) {
    const { text, unreachable } = await deriveText({
      base: { text: yaml(base) },
      desired: { text: yaml(desired) },
      engine,
    });
    const runs = unreachable.length === 0 ? await realRuns(engine, yaml(base), text) : {};
    if (unreachable[0]) faults.push(`Goal ${index}: ${unreachable[0].field}: ${unreachable[0].reason}`);
    for (const [form, { objects, error }] of Object.entries(runs)) {
      try {
        deepStrictEqual(objects, [JSON.parse(JSON.stringify(desired))]);
      } catch (difference) {
        faults.push(`Goal ${index}, its ${form}: ${error ?? String(difference)}`);
      }
    }
  }
  return faults;
}
