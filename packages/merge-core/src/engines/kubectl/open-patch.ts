import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { kindOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import type { Source } from "../../tree/origin.ts";
import type { LayerSettings, MergeContext, Override } from "../engine.ts";
import { namedTarget } from "../patch-text.ts";
import { checkObject } from "./check-object.ts";
import { kubectlRules } from "./rules.ts";

type Apply = (workload: MapNode, context: MergeContext) => MapNode;

/** What `kubectl patch` does for every `--type`. `prepare` checks the patch and gives the merge itself. */
export function openPatch(source: Source, settings: LayerSettings, prepare: (patch: Node) => Apply): Override {
  const documents = [...readYaml(source, kubectlDialect)];
  const [patch, ...rest] = documents;
  const merge = patch && prepare(patch);
  const apply: Apply = (workload, context) => {
    checkObject(workload);
    if (!merge) return workload;
    const result = merge(workload, context);
    if (kindOf(result)) return result;
    throw new Refusal(
      "invalid-override",
      "This patch leaves the object without a `kind`, so kubectl refuses it.",
      patch.origin,
    );
  };
  return {
    documents,
    patches: [{ target: patch && namedTarget(patch, settings), apply }],
    notes: rest.map((node) => ({ kind: "no-effect", node, rule: kubectlRules.laterDocument })),
  };
}
