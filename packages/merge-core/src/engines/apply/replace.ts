import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { childType, type Field, fieldOf, type Type } from "../../kubernetes/schema.ts";
import { pairByName } from "../../kubernetes/stored/pair-items.ts";
import { typeOf } from "../../kubernetes/workload.ts";
import { type ListNode, type MapNode, type Node, type Removal, withEntries, withEntry } from "../../tree/node.ts";
import { asMap, child, isLeaf } from "../../tree/query.ts";
import { added, merged, overridden } from "../../tree/trace.ts";
import type { Engine } from "../engine.ts";
import { type Slot, tracedList } from "../kubectl/strategic/trace-list.ts";
import { openManifests } from "./open-manifests.ts";
import { manifestRules, replaceRules as rules } from "./rules.ts";
import { manifestStarter } from "./starter.ts";

function replaceMap(old: MapNode, next: MapNode, type: Type | undefined): MapNode {
  const entries = new Map<string, Node>();
  for (const [key, value] of next.entries) {
    entries.set(key, replaceValue(old.entries.get(key), value, childType(type, key), fieldOf(type, key)));
  }
  const removals: Removal[] = [];
  for (const [at, node] of old.entries)
    if (!entries.has(at)) removals.push({ at, node, rule: rules.dropped, by: next.origin });
  return merged(withEntries(old, entries, removals), next, rules.value);
}

function replaceList(old: ListNode, next: ListNode, type: Type | undefined, field: Field | undefined): ListNode {
  const pairs =
    pairByName(old, next, field) ?? next.items.map((_item, index) => (index < old.items.length ? index : -1));
  const slots = next.items.map((item, index): Slot => {
    const from = pairs[index] ?? -1;
    return { node: replaceValue(old.items[from], item, childType(type, 0)), from, namedBy: item.origin };
  });
  const staying = new Set(pairs);
  const departures = old.items.flatMap((node, from) =>
    staying.has(from) ? [] : [{ from, node, rule: rules.dropped, by: next.origin }],
  );
  const moves = { named: rules.order, unnamed: rules.order, by: next.origin };
  return merged(tracedList(old, slots, departures, moves), next, rules.value);
}

/** The outcome equals `next`. The two are walked together so that the trace says just what differs. */
function replaceValue(old: Node | undefined, next: Node, type: Type | undefined, field?: Field): Node {
  if (!old) return added(next, rules.value);
  if (old.kind === "map" && next.kind === "map" && !isLeaf(next)) return replaceMap(old, next, type);
  const holdsMaps = old.kind === "list" && next.kind === "list" && next.items[0]?.kind === "map";
  return holdsMaps ? replaceList(old, next, type, field) : overridden(old, next, rules.value);
}

export const replace: Engine = {
  id: "replace",
  label: "New manifest",
  summary: "A whole new manifest takes the place of the base, to compare before with after.",
  phase: "workload",
  options: [],
  starters: [
    manifestStarter("New manifest", "Edit a copy of the whole manifest, and see what the change does.", "new manifest"),
  ],
  rules: [...Object.values(rules), manifestRules.otherObject, manifestRules.list],
  dialect: kubectlDialect,
  open: (source, settings) =>
    openManifests(source, settings, (manifest) => (workload) => {
      const type = typeOf(workload);
      if (settings.root !== "pod-spec") return replaceMap(workload, manifest, type);
      return withEntry(
        workload,
        "spec",
        replaceValue(asMap(child(workload, "spec")), manifest, childType(type, "spec")),
      );
    }),
};
