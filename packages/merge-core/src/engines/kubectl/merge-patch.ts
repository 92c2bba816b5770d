import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { copyOfEntries, type MapNode, type Node, type Removal, withEntries, withItems } from "../../tree/node.ts";
import { isNull } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { merged, overridden } from "../../tree/trace.ts";
import type { Engine, MergeContext } from "../engine.ts";
import { expectMap, liftToRoot } from "../patch-text.ts";
import { mergedIntoUnknown } from "./into-unknown.ts";
import { patchCommandExport } from "./exports.ts";
import { openPatch } from "./open-patch.ts";
import { mergePatchStarters } from "./starters.ts";

const rules = {
  map: { id: "merge-patch/map", text: "A merge patch merges maps key by key." },
  value: { id: "merge-patch/value", text: "A merge patch sets every value that it spells." },
  list: { id: "merge-patch/list", text: "A merge patch never merges a list: it replaces it whole." },
  delete: { id: "merge-patch/null", text: "In a merge patch, `null` deletes the field." },
  nothingToDelete: { id: "merge-patch/null-absent", text: "`null` deletes a field, and there is none here to delete." },
} satisfies Record<string, Rule>;

/** kubectl drops null entries even from maps inside lists, where RFC 7386 keeps them. */
function withoutNulls(node: Node, context: MergeContext): Node {
  if (node.kind === "list")
    return withItems(
      node,
      node.items.map((item) => withoutNulls(item, context)),
    );
  if (node.kind !== "map") return node;
  const entries = new Map<string, Node>();
  for (const [key, value] of node.entries) {
    if (isNull(value)) context.note({ kind: "no-effect", node: value, rule: rules.nothingToDelete });
    else entries.set(key, withoutNulls(value, context));
  }
  return withEntries(node, entries);
}

function mergeMaps(base: MapNode, patch: MapNode, context: MergeContext): MapNode {
  const entries = copyOfEntries(base);
  const removals: Removal[] = [];
  for (const [key, value] of patch.entries) {
    const old = entries.get(key);
    if (isNull(value)) {
      if (old) removals.push({ at: key, node: old, rule: rules.delete, by: value.origin });
      else context.note({ kind: "no-effect", node: value, rule: rules.nothingToDelete });
      entries.delete(key);
    } else if (old?.kind === "map" && value.kind === "map") {
      entries.set(key, mergeMaps(old, value, context));
    } else if (old?.kind === "unknown" && value.kind === "map") {
      entries.set(key, mergedIntoUnknown(old, value, context));
    } else {
      // What replaces a map is the one thing that kubectl copies as written.
      const replacement = old?.kind === "map" ? value : withoutNulls(value, context);
      entries.set(key, overridden(old, replacement, old && value.kind === "list" ? rules.list : rules.value));
    }
  }
  return merged(withEntries(base, entries, removals), patch, rules.map);
}

export const mergePatch: Engine = {
  id: "merge-patch",
  label: "kubectl patch (merge)",
  summary: "`kubectl patch --type merge` merges maps, and replaces every list whole.",
  phase: "workload",
  options: [],
  starters: mergePatchStarters,
  rules: Object.values(rules),
  dialect: kubectlDialect,
  exports: [patchCommandExport],
  loadDeriver: async () => (await import("./derive-merge-patch.ts")).mergePatchDeriver,
  open: (source, settings) =>
    openPatch(source, settings, (patch) => {
      const lifted = liftToRoot(expectMap(patch, "A merge patch"), settings);
      return (workload, context) => mergeMaps(workload, lifted, context);
    }),
};
