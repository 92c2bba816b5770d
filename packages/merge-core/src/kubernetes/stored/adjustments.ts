// What the server does to a map beyond filling in single defaults.
import { type Json, toJson } from "../../tree/json.ts";
import { list, map, type MapNode, type Node, scalar, withEntry, withItems } from "../../tree/node.ts";
import { madeBy } from "../../tree/origin.ts";
import { asMap, child, itemsOf, nodeAt, stringOf, valueOf } from "../../tree/query.ts";
import { converted, replaced, withoutEntry } from "../../tree/trace.ts";
import { labelsOfTemplate } from "./defaults.ts";
import { withEachItem, withoutGatedParts } from "./gated-fields.ts";
import { withPodAmounts, withRequestsFromLimits } from "./pod-amounts.ts";
import { storedRules } from "./rules.ts";
import { madeByServer, type Storing } from "./storing.ts";

export type Adjustment = (node: MapNode, storing: Storing) => MapNode;

export const DEFAULT_TOLERATIONS = ["not-ready", "unreachable"].map((taint) => ({
  key: `node.kubernetes.io/${taint}`,
  operator: "Exists",
  effect: "NoExecute",
  tolerationSeconds: 300,
})) satisfies Json[];

function withDefaultTolerations(spec: MapNode, { source, decodesOnly }: Storing): MapNode {
  const written = spec.entries.get("tolerations") ?? list([], madeBy(source, storedRules.toleration));
  if (written.kind !== "list" || decodesOnly) return spec;
  // Admission looks at neither the operator nor the value.
  const covers = (toleration: Node, field: string, value: string): boolean =>
    (stringOf(child(toleration, field)) || value) === value;
  const missing = DEFAULT_TOLERATIONS.filter(
    ({ key, effect }) => !written.items.some((own) => covers(own, "key", key) && covers(own, "effect", effect)),
  ).map((toleration) => madeByServer(toleration, storedRules.toleration, source));
  return missing.length === 0
    ? spec
    : withEntry(spec, "tolerations", withItems(written, [...itemsOf(written), ...missing]));
}

function withAccountAlias(spec: MapNode, { source }: Storing): MapNode {
  const name = spec.entries.get("serviceAccountName");
  const alias = spec.entries.get("serviceAccount");
  const winner = name ?? alias;
  if (winner?.kind !== "scalar" || valueOf(name) === valueOf(alias)) return spec;
  const copy = madeByServer(toJson(winner), storedRules.accountAlias, source);
  if (!name) return withEntry(spec, "serviceAccountName", copy);
  return withEntry(spec, "serviceAccount", alias ? replaced(alias, copy, storedRules.accountAlias) : copy);
}

function withPositiveGracePeriod(spec: MapNode, { source }: Storing): MapNode {
  const period = spec.entries.get("terminationGracePeriodSeconds");
  const seconds = valueOf(period);
  if (!period || typeof seconds !== "number" || seconds >= 0) return spec;
  const rule = storedRules.gracePeriod;
  return withEntry(
    spec,
    "terminationGracePeriodSeconds",
    converted(period, scalar(1, period.origin), rule, madeBy(source, rule)),
  );
}

const adjustPodSpec: Adjustment = (written, storing) => {
  let spec = withAccountAlias(withoutGatedParts(written, storing), storing);
  if (storing.kind !== "Pod") return spec;
  for (const key of ["initContainers", "containers"]) {
    spec = withEachItem(spec, key, (container) => withRequestsFromLimits(container, storing.source));
  }
  return withDefaultTolerations(withPositiveGracePeriod(withPodAmounts(spec, storing.source), storing), storing);
};

const LEGACY_ANNOTATION = /^pod\.(?:alpha|beta)\.kubernetes\.io\/init-container(?:s|-statuses)$/;

const withoutLegacyAnnotations: Adjustment = (pod, { source }) => {
  const metadata = asMap(pod.entries.get("metadata"));
  const written = asMap(child(metadata, "annotations"));
  if (!metadata || !written) return pod;
  const rule = storedRules.legacyAnnotation;
  let annotations = written;
  for (const key of written.entries.keys()) {
    if (LEGACY_ANNOTATION.test(key)) annotations = withoutEntry(annotations, key, rule, madeBy(source, rule));
  }
  return withEntry(pod, "metadata", withEntry(metadata, "annotations", annotations));
};

const withLabelsOfTemplate: Adjustment = (object, { source }) => {
  const metadata = object.entries.get("metadata") ?? map(new Map(), madeBy(source, storedRules.default));
  const own = child(metadata, "labels");
  const labels = labelsOfTemplate(nodeAt(object, ["spec", "template"]));
  const hasNone = !own || valueOf(own) === null || asMap(own)?.entries.size === 0;
  if (!labels || !hasNone || metadata.kind !== "map") return object;
  return withEntry(
    object,
    "metadata",
    withEntry(metadata, "labels", madeByServer(labels, storedRules.default, source)),
  );
};

export const ADJUSTMENTS: Readonly<Record<string, Adjustment>> = {
  "core.v1.Pod": withoutLegacyAnnotations,
  "core.v1.PodTemplateSpec": withoutLegacyAnnotations,
  "core.v1.PodSpec": adjustPodSpec,
  "core.v1.ReplicationController": withLabelsOfTemplate,
  "batch.v1.Job": withLabelsOfTemplate,
};
