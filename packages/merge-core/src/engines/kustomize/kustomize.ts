import { identityOf, podPath } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import type { Source } from "../../tree/origin.ts";
import { nodeAt, valueOf } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import type { Engine, LayerSettings, Override, Patch, Starter } from "../engine.ts";
import { atPodSpec, envOperations, envPatch, NODE_SELECTOR, starterLayer } from "../kubectl/starters.ts";
import { layerExport } from "../layer-export.ts";
import { liftToRoot, namedTarget } from "../patch-text.ts";
import { ended, resumed } from "./consecutive-layers.ts";
import { kustomizeDialect } from "./dialect.ts";
import { applyOperations, applyStrategicPatch, requireIdentity } from "./patch-object.ts";
import { readPatchEntry, refuseCopiedDuplicates, type StrategicPatch } from "./read-patches.ts";
import { checkReferences } from "./references.ts";
import { kustomizeRules as rules } from "./rules.ts";
import { kustomizeTypeOf } from "./schema.ts";

const IDENTITY_PATHS = [["kind"], ["metadata", "name"], ["apiVersion"], ["metadata", "namespace"]];

function requireMatch(object: MapNode, patch: MapNode): void {
  for (const path of IDENTITY_PATHS) {
    const [actual, wanted] = [nodeAt(object, path), nodeAt(patch, path)];
    const spell = (node: Node | undefined): string =>
      String(valueOf(node) ?? "") || (path[1] === "namespace" ? "default" : "");
    // An object that an earlier entry renamed still answers to its old name.
    const former = actual?.steps.flatMap(({ effect, other }) => (effect === "replaced" ? [other] : [])) ?? [];
    const renamed = object.steps.some(({ rule }) => rule === rules.operations);
    if (isUnknown(actual) || [actual, ...(renamed ? former : [])].some((node) => spell(node) === spell(wanted)))
      continue;
    const shown = (node: Node | undefined): string => (spell(node) ? `\`${spell(node)}\`` : "none");
    const message = `kustomize finds no object for this patch: its \`${path.join(".")}\` is ${shown(wanted)}, and the base's is ${shown(actual)}. Make them equal, or give the layer a target.`;
    throw new Refusal("no-match", message, (wanted ?? patch).origin);
  }
}

function strategicPatch(patch: StrategicPatch, settings: LayerSettings): Patch {
  const { document } = patch;
  const isWhole = settings.root === "workload";
  if (isWhole) {
    const remedy = " Start it with the `apiVersion`, `kind` and `metadata.name` of its object.";
    requireIdentity(document, "invalid-override", "This patch has", document.origin, remedy);
  }
  const named = namedTarget(document, settings);
  const lifted = liftToRoot(document, settings);
  return {
    target: named && { ...named, namespace: named.namespace || "default" },
    apply(object, context) {
      const result = applyStrategicPatch(isWhole ? resumed(object) : object, lifted, settings, context);
      if (isWhole && !settings.targeted) requireMatch(object, document);
      if (!result) {
        const message =
          "This patch deletes the whole object, so kustomize would leave it out and there is nothing to show.";
        throw new Refusal("unsupported", message, (nodeAt(document, ["$patch"]) ?? document).origin);
      }
      refuseCopiedDuplicates(result, patch);
      checkReferences(result);
      return isWhole ? ended(result, document.origin) : result;
    },
  };
}

function open(source: Source, settings: LayerSettings): Override {
  const entry = readPatchEntry(source);
  if ("operations" in entry) {
    const { operations, ignored } = entry;
    const apply: Patch["apply"] = (object, context) => {
      const result = applyOperations(
        settings.root === "workload" ? resumed(object) : object,
        operations,
        settings.root,
        context,
      );
      checkReferences(result);
      return result;
    };
    return {
      documents: [operations.document, ...ignored],
      patches: [{ apply }],
      notes: ignored.map((node) => ({ kind: "no-effect", node, rule: rules.laterDocument })),
    };
  }
  const patches = entry.patches.filter(({ document }) => document.entries.size > 0);
  const [, second] = patches;
  if (second && settings.targeted) {
    const message =
      "kustomize allows only one document in a patch that has a target. Remove the target, or give this document a layer of its own.";
    throw new Refusal("invalid-override", message, second.document.origin);
  }
  return {
    documents: patches.map(({ document }) => document),
    patches:
      patches.length > 0 ? patches.map((patch) => strategicPatch(patch, settings)) : [{ apply: (object) => object }],
  };
}

const starters: Starter[] = [
  {
    label: "kustomize patch",
    description: "A strategic entry of `patches:`, which moves the items that it names to the front.",
    layers(workload) {
      const { apiVersion, kind, name, namespace } = identityOf(workload);
      const isCustom = podPath(workload) && !kustomizeTypeOf(workload);
      if (!kind || !name) return starterLayer("kustomize", { spec: envPatch(workload) }, "pod");
      // kustomize would replace the containers of a kind that it does not know.
      const body = atPodSpec(workload, isCustom ? NODE_SELECTOR : envPatch(workload));
      const metadata = { name, ...(namespace && { namespace }), ...(body.metadata as object | undefined) };
      return starterLayer(
        "kustomize",
        Object.assign({ ...(apiVersion && { apiVersion }), kind, metadata }, body, { metadata }),
      );
    },
  },
  {
    label: "kustomize JSON 6902 patch",
    description: "An entry of `patches:` that is a list of operations.",
    layers: (workload) =>
      identityOf(workload).name
        ? starterLayer("kustomize", envOperations(workload))
        : starterLayer("kustomize", envOperations(workload, []), "pod"),
  },
];

export const kustomize: Engine = {
  id: "kustomize",
  label: "kustomize",
  summary: "An entry of `patches:` is a JSON 6902 list, or a strategic merge with an order and directives of its own.",
  phase: "workload",
  options: [],
  starters,
  rules: Object.values(rules),
  dialect: kustomizeDialect,
  refusesUnmatched: true,
  exports: [
    layerExport("kustomization", "kustomization.yaml with its patches", async (stage, merged, { stack }) =>
      (await import("./write-kustomization.ts")).writeKustomization(stage, merged, stack),
    ),
  ],
  loadDeriver: async () => (await import("./derive.ts")).kustomizeDeriver,
  open,
};
