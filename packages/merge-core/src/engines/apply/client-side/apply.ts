import { SERVER_METADATA } from "../../../kubernetes/bookkeeping.ts";
import type { Field, Type } from "../../../kubernetes/schema.ts";
import { copyOfEntries, map, type MapNode, type Node, withEntries, withEntry } from "../../../tree/node.ts";
import { madeBy, type Source } from "../../../tree/origin.ts";
import { asMap, child, isNull } from "../../../tree/query.ts";
import type { Note } from "../../../tree/trace.ts";
import type { LayerSettings, MergeContext, Override } from "../../engine.ts";
import { strategicMerge } from "../../kubectl/strategic/merge.ts";
import { strategicTypeOf } from "../../kubectl/strategic/type-of.ts";
import { requireLastApplied, withLastApplied } from "../last-applied.ts";
import { openManifests } from "../open-manifests.ts";
import { checkManifest, openRequest, storedUpdate } from "../request.ts";
import { clientRules, manifestRules } from "../rules.ts";
import { ownershipsAfterUpdate, withOwnerships } from "../server-side/ownerships.ts";
import { reworded, withApplyRules } from "./reword.ts";
import { planMap } from "./three-way.ts";

/** kubectl sends a custom kind a JSON merge patch, which is what a strategic one comes to when no list has a key. */
function typeWithoutKeys(node: Node): Type {
  if (node.kind !== "map") return { kind: "list", items: { kind: "any" } };
  const fields = Array.from(node.entries, ([key, entry]): [string, Field] => [key, { type: typeWithoutKeys(entry) }]);
  return { kind: "object", name: "custom", fields: new Map(fields), required: [], mapType: undefined };
}

/** The last applied manifest, less what no apply can delete. */
function deletable(last: MapNode): MapNode {
  const entries = copyOfEntries(last);
  entries.delete("status");
  const metadata = new Map(asMap(child(last, "metadata"))?.entries);
  for (const key of ["name", "namespace", ...SERVER_METADATA]) metadata.delete(key);
  return withEntries(last, entries.set("metadata", map(metadata, last.origin)));
}

/** kubectl adds its own annotation to each manifest, so the annotations as a whole are never dropped. */
function withAnnotationsMap(wanted: MapNode, context: MergeContext): MapNode {
  const empty = map(new Map(), madeBy(wanted.origin.source, manifestRules.lastApplied));
  const metadata = asMap(child(wanted, "metadata")) ?? empty;
  const written = child(metadata, "annotations");
  if (written && isNull(written)) context.note({ kind: "no-effect", node: written, rule: manifestRules.lastApplied });
  const annotations = written && !isNull(written) ? written : empty;
  return withEntry(wanted, "metadata", withEntry(metadata, "annotations", annotations));
}

export const openClientSide = (source: Source, settings: LayerSettings): Override =>
  openManifests(source, settings, (manifest) => {
    checkManifest(manifest, settings);
    return (workload, context) => {
      const { live, wanted } = openRequest(manifest, workload, settings, context);
      const last = requireLastApplied(live);
      if (!last) context.note({ kind: "remark", node: manifest, rule: clientRules.neverApplied });
      const type = strategicTypeOf(live);
      const plan = planMap(live, withAnnotationsMap(wanted, context), last && deletable(last), type, context);
      const note = (each: Note): void => {
        if (!each.node.origin.madeBy) context.note({ ...each, rule: reworded(each.rule, each.node.origin) });
      };
      const patched = strategicMerge(plan.live, plan.patch, type ?? typeWithoutKeys(plan.patch), {
        ...context,
        note,
      });
      const next = withLastApplied(asMap(withApplyRules(patched, source)) ?? patched, manifest, "kubectl");
      const owners = ownershipsAfterUpdate(live, next, "kubectl-client-side-apply", source);
      return withOwnerships(storedUpdate(live, next, source), owners, source);
    };
  });
