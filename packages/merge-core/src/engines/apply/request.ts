// What the API server does before and after it merges a manifest, whichever way that is sent.
import { SERVER_METADATA, TEMPLATE_GENERATION } from "../../kubernetes/bookkeeping.ts";
import { quantityOf } from "../../kubernetes/quantity.ts";
import { childType, objectType, type Type } from "../../kubernetes/schema.ts";
import { asStored } from "../../kubernetes/stored/as-stored.ts";
import { isLive, madeByServer } from "../../kubernetes/stored/storing.ts";
import { identityOf, kindOf, podOf, titleOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import { equal } from "../../tree/equal.ts";
import { map, type MapNode, type Node, withEntry, withoutKeys } from "../../tree/node.ts";
import { madeBy, type Source } from "../../tree/origin.ts";
import { asMap, child, forEachChild, isLeaf, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { replaced } from "../../tree/trace.ts";
import type { LayerSettings, MergeContext } from "../engine.ts";
import { checkObject } from "../kubectl/check-object.ts";
import { describesObject } from "./open-manifests.ts";
import { manifestRules as rules } from "./rules.ts";

/** Refuses a manifest that kubectl would not send. */
export function checkManifest(manifest: MapNode, { targeted }: LayerSettings): void {
  const { apiVersion, kind, name } = identityOf(manifest);
  const required = [
    ["apiVersion", apiVersion],
    ["kind", kind],
    ["metadata.name", name || targeted],
  ];
  const missing = required.filter(([, value]) => !value).map(([field]) => `\`${field}\``);
  if (missing.length > 0) {
    const message = `Apply takes a whole manifest, and this one has no ${missing.join(", ")}. Start from a copy of the base, or use a patch.`;
    throw new Refusal("invalid-override", message, manifest.origin);
  }
  checkObject(manifest);
}

function checkSameObject(manifest: MapNode, workload: MapNode, { targeted }: LayerSettings): void {
  checkObject(workload);
  if (targeted ? kindOf(manifest) !== kindOf(workload) : !describesObject(manifest, workload)) {
    const message = `This manifest is for another object than the base, ${titleOf(workload)}, so applying it would create a second one. Correct its kind, name or namespace.`;
    throw new Refusal("no-match", message, (nodeAt(manifest, ["metadata", "name"]) ?? manifest).origin);
  }
  const version = child(manifest, "apiVersion");
  const { apiVersion } = identityOf(workload);
  if (version && apiVersion && stringOf(version) !== apiVersion) {
    const message = `The base is \`${apiVersion}\`, and Podloom cannot convert it to this version. Use the same \`apiVersion\` in both.`;
    throw new Refusal("unsupported", message, version.origin);
  }
  for (const key of ["uid", "resourceVersion"]) {
    const [wanted, actual] = [nodeAt(manifest, ["metadata", key]), stringOf(nodeAt(workload, ["metadata", key]))];
    if (!wanted || !stringOf(wanted) || !actual || stringOf(wanted) === actual) continue;
    const message = `The live object has another \`${key}\`, so the API server refuses this manifest. Remove \`metadata.${key}\` from it.`;
    throw new Refusal("conflict", message, wanted.origin);
  }
}

function without(node: MapNode, keys: readonly string[], rule: Rule, context: MergeContext): MapNode {
  for (const key of keys) {
    const entry = node.entries.get(key);
    if (entry) context.note({ kind: "no-effect", node: entry, rule });
  }
  return withoutKeys(node, keys);
}

/** The object as the cluster holds it, and the part of the manifest that can change it. */
export function openRequest(manifest: MapNode, workload: MapNode, settings: LayerSettings, context: MergeContext) {
  checkSameObject(manifest, workload, settings);
  let wanted = without(manifest, ["status"], rules.serverField, context);
  const metadata = asMap(child(manifest, "metadata"));
  if (metadata) {
    const own = without(metadata, SERVER_METADATA, rules.serverField, context);
    wanted = withEntry(
      wanted,
      "metadata",
      without(own, settings.targeted ? ["name", "namespace"] : [], rules.retargeted, context),
    );
  }
  return { live: asStored(workload, manifest.origin.source, isLive(workload) ? workload : undefined), wanted };
}

/** Sets an annotation that a tool keeps for itself. */
export function withAnnotation(object: MapNode, key: string, value: string, rule: Rule, source: Source): MapNode {
  const mapAt = (parent: Node, name: string): Node => child(parent, name) ?? map(new Map(), madeBy(source, rule));
  const metadata = asMap(mapAt(object, "metadata"));
  const annotations = metadata && asMap(mapAt(metadata, "annotations"));
  const old = annotations?.entries.get(key);
  if (!metadata || !annotations || stringOf(old) === value) return object;
  const node = madeByServer(value, rule, source);
  const changed = withEntry(annotations, key, old ? replaced(old, node, rule) : node);
  return withEntry(object, "metadata", withEntry(metadata, "annotations", changed));
}

/** What the server stores when `live` is updated to `next`. */
export function storedUpdate(live: MapNode, next: MapNode, source: Source): MapNode {
  const stored = asStored(next, source, live);
  if (kindOf(live) !== "DaemonSet") return stored;
  const generation = Number(stringOf(nodeAt(live, ["metadata", "annotations", TEMPLATE_GENERATION])) ?? 1);
  const isSame = sameAmounts(podOf(live), podOf(stored), objectType("core.v1.PodTemplateSpec"));
  return withAnnotation(
    stored,
    TEMPLATE_GENERATION,
    String(generation + (isSame ? 0 : 1)),
    rules.templateGeneration,
    source,
  );
}

/** Equality for which `1Gi` is `1073741824`. */
function sameAmounts(a: Node | undefined, b: Node | undefined, type: Type): boolean {
  if (type.kind === "quantity") return quantityOf(a)?.nanos === quantityOf(b)?.nanos;
  if (a === b || !a || a.kind !== b?.kind || isLeaf(a) || isLeaf(b)) return equal(a, b);
  let isSame = sizeOf(a) === sizeOf(b);
  forEachChild(a, (entry, step) => {
    const inner = childType(type, step);
    isSame &&= inner ? sameAmounts(entry, child(b, step), inner) : equal(entry, child(b, step));
  });
  return isSame;
}

const sizeOf = (node: Node): number => asMap(node)?.entries.size ?? itemsOf(node).length;
