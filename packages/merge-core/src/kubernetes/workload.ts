import type { MapNode, Node } from "../tree/node.ts";
import { asMap, child, nodeAt, stringOf } from "../tree/query.ts";
import { type ObjectType, typeOfKind } from "./schema.ts";

export interface Identity {
  apiVersion: string | undefined;
  kind: string | undefined;
  name: string | undefined;
  namespace: string | undefined;
}

export const kindOf = (object: Node | undefined): string | undefined => stringOf(child(object, "kind"));

export function identityOf(object: Node | undefined): Identity {
  const metadata = child(object, "metadata");
  return {
    apiVersion: stringOf(child(object, "apiVersion")),
    kind: kindOf(object),
    name: stringOf(child(metadata, "name")),
    namespace: stringOf(child(metadata, "namespace")),
  };
}

/** `Deployment/web` */
export function titleOf(object: Node): string {
  const { kind = "Pod", name } = identityOf(object);
  return name ? `${kind}/${name}` : kind;
}

export const typeOf = (object: Node): ObjectType | undefined =>
  typeOfKind(stringOf(child(object, "apiVersion")), kindOf(object));

const IN_CONTROLLER = ["spec", "template"];
const IN_CRON_JOB = ["spec", "jobTemplate", "spec", "template"];
const IN_POD_TEMPLATE = ["template"];

/** Custom kinds use `spec.template` for other things too, so theirs must hold containers. */
const isPodTemplate = (template: Node | undefined, object: Node): boolean =>
  template?.kind === "map" && (child(child(template, "spec"), "containers") ?? typeOf(object)) !== undefined;

/** Where an object keeps its pod's `metadata` and `spec`: at its root for a Pod, and nowhere if it is no workload. */
export function podPath(object: Node): readonly string[] | undefined {
  const kind = kindOf(object);
  if (kind === "Pod") return [];
  const spec = child(object, "spec");
  if (isPodTemplate(child(spec, "template"), object)) return IN_CONTROLLER;
  if (isPodTemplate(child(child(child(spec, "jobTemplate"), "spec"), "template"), object)) return IN_CRON_JOB;
  if (isPodTemplate(child(object, "template"), object)) return IN_POD_TEMPLATE;
  // Airflow's pod templates often leave out `kind`.
  return kind === undefined ? [] : undefined;
}

/** The map that holds the pod's `metadata` and `spec`. */
export function podOf(object: Node): MapNode | undefined {
  const path = podPath(object);
  return path && asMap(nodeAt(object, path));
}

export function labelsOf(object: Node | undefined): Map<string, string> {
  const labels = new Map<string, string>();
  asMap(nodeAt(object, ["metadata", "labels"]))?.entries.forEach((node, key) => {
    if (node.kind === "scalar") labels.set(key, String(node.value ?? ""));
  });
  return labels;
}
