import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import type { ObjectType } from "../../kubernetes/schema.ts";
import { identityOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode } from "../../tree/node.ts";
import { child } from "../../tree/query.ts";
import type { Engine } from "../engine.ts";
import { expectMap, liftToRoot } from "../patch-text.ts";
import { patchCommandExport } from "./exports.ts";
import { openPatch } from "./open-patch.ts";
import { kubectlRules } from "./rules.ts";
import { strategicStarters } from "./starters.ts";
import { strategicMerge } from "./strategic/merge.ts";
import { strategicRules } from "./strategic/rules.ts";
import { strategicTypeOf } from "./strategic/type-of.ts";

function builtInType(workload: MapNode): ObjectType {
  const type = strategicTypeOf(workload);
  if (type) return type;
  const { apiVersion, kind } = identityOf(workload);
  const message = apiVersion
    ? `kubectl has no merge keys for \`${kind}\` of \`${apiVersion}\`, so it refuses a strategic merge. Use a merge patch or a JSON patch, or set the layer's root to \`pod\`.`
    : "This object has no `apiVersion`, which kubectl needs for a strategic merge. Add one.";
  throw new Refusal("unsupported", message, (child(workload, "kind") ?? workload).origin);
}

export const strategicMergePatch: Engine = {
  id: "strategic-merge",
  label: "kubectl patch (strategic)",
  summary: "`kubectl patch` merges maps, and pairs the items of most lists by a key such as `name`.",
  phase: "workload",
  options: [],
  starters: strategicStarters,
  rules: [...Object.values(strategicRules), ...Object.values(kubectlRules)],
  dialect: kubectlDialect,
  exports: [patchCommandExport],
  loadDeriver: async () => (await import("./strategic/derive.ts")).strategicDeriver,
  open: (source, settings) =>
    openPatch(source, settings, (patch) => {
      const lifted = liftToRoot(expectMap(patch, "A strategic merge patch"), settings);
      return (workload, context) => strategicMerge(workload, lifted, builtInType(workload), context);
    }),
};
