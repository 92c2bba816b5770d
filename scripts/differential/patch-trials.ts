// What the differential check of the patch engines generates, and how each real tool is asked about it.
import fc from "fast-check";
import type { Composition } from "../../packages/merge-core/src/composition.ts";
import { writeYaml } from "../../packages/merge-core/src/formats/yaml/write-yaml.ts";
import { fromJson, type Json } from "../../packages/merge-core/src/tree/json.ts";
import { wholeOf } from "../../packages/merge-core/src/tree/origin.ts";
import { jsonPatches, type JsonMap, kinds, workloads } from "../../packages/merge-core/test/support/arbitraries.ts";
import { kubectlPatch, kustomizeBuild, type PatchType, type ToolRun } from "./tools.ts";

export interface Trial {
  base: JsonMap;
  patches: Json[];
  /** Whether kustomize's strategic patches have a `target`. */
  targeted?: boolean;
}

export interface Subject {
  /** Trials that one process can take. */
  batches: fc.Arbitrary<Trial[]>;
  run(trials: Trial[]): ToolRun;
  /** Whether one refusal ends a run, so that each needs a run of its own. */
  stopsAtRefusal: boolean;
}

export const yaml = (value: Json): string => writeYaml(fromJson(value, wholeOf({ layer: 0, text: "" })));
const nameOf = ({ base }: Trial): string | undefined => (base.metadata as { name?: string } | undefined)?.name;
const targetOf = (trial: Trial, patch: Json) =>
  trial.targeted || Array.isArray(patch) ? { name: nameOf(trial) } : undefined;

export function compositionOf(engine: string, trial: Trial): Composition {
  const targetFor = (patch: Json) => (engine === "kustomize" ? targetOf(trial, patch) : undefined);
  const layers = trial.patches.map((patch) => ({ engine, text: yaml(patch), target: targetFor(patch) }));
  return { version: 1, base: { text: yaml(trial.base) }, layers };
}

const BASES_PER_PATCH = 4;
const TRIALS_PER_BUILD = 40;

/** kubectl takes one patch a run, so each patch meets several bases. */
function kubectl(type: PatchType): Subject {
  const batches = kinds.chain((kind) =>
    fc.array(workloads(kind, "messy"), { minLength: BASES_PER_PATCH, maxLength: BASES_PER_PATCH }).chain((bases) => {
      const patches: fc.Arbitrary<Json> = type === "json" ? jsonPatches(bases[0] ?? {}) : workloads(kind, "patch");
      return patches.map((patch) => bases.map((base) => ({ base, patches: [patch] })));
    }),
  );
  return {
    batches,
    run: (trials) =>
      kubectlPatch(
        type,
        trials.map(({ base }) => yaml(base)),
        yaml(trials[0]?.patches[0] ?? {}),
      ),
    stopsAtRefusal: false,
  };
}

function renamed<Value extends Json>(value: Value, name: string): Value {
  return Array.isArray(value)
    ? value
    : ({ ...(value as object), metadata: { ...((value as JsonMap).metadata as object), name } } as JsonMap as Value);
}

const kustomizeTrials = kinds.chain((kind) =>
  workloads(kind, "messy").chain((base) => {
    const entry = fc.oneof(
      { weight: 4, arbitrary: workloads(kind, "patch") },
      { weight: 1, arbitrary: jsonPatches(base) },
    );
    return fc.record({
      base: fc.constant(base),
      patches: fc.array(entry, { minLength: 1, maxLength: 2 }),
      targeted: fc.boolean(),
    });
  }),
);

/** Each trial has an object and patches of its own in one build. */
const kustomize: Subject = {
  batches: fc.array(kustomizeTrials, { minLength: TRIALS_PER_BUILD, maxLength: TRIALS_PER_BUILD }).map((trials) =>
    trials.map(({ base, patches, targeted }, index) => ({
      base: renamed(base, `web-${index}`),
      patches: patches.map((patch) => renamed(patch, `web-${index}`)),
      targeted,
    })),
  ),
  run(trials) {
    const files: Record<string, string> = { "base.yaml": trials.map(({ base }) => yaml(base)).join("---\n") };
    const patches = trials.flatMap((trial, index) =>
      trial.patches.map((patch, layer) => {
        const path = `patch-${index}-${layer}.yaml`;
        files[path] = yaml(patch);
        return { path, target: targetOf(trial, patch) };
      }),
    );
    const kustomization = { resources: ["base.yaml"], patches, sortOptions: { order: "fifo" } };
    return kustomizeBuild({ ...files, "kustomization.yaml": JSON.stringify(kustomization) });
  },
  stopsAtRefusal: true,
};

export const SUBJECTS: Record<string, Subject> = {
  "strategic-merge": kubectl("strategic"),
  "merge-patch": kubectl("merge"),
  "json-patch": kubectl("json"),
  kustomize,
};
