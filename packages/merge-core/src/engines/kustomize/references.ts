import { kindOf } from "../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { describe, isNull } from "../../tree/query.ts";
import { invalidAt } from "../patch-text.ts";

/** The fields under a map that lead to the name of another object. Lists are passed through. */
interface Trail {
  readonly [field: string]: Trail | "name";
}

const NAMED: Trail = { name: "name" };
const CONTAINER: Trail = {
  env: { valueFrom: { configMapKeyRef: NAMED, secretKeyRef: NAMED } },
  envFrom: { configMapRef: NAMED, secretRef: NAMED },
};
const POD_SPEC: Trail = {
  containers: CONTAINER,
  initContainers: CONTAINER,
  imagePullSecrets: NAMED,
  volumes: {
    configMap: NAMED,
    secret: { secretName: "name" },
    persistentVolumeClaim: { claimName: "name" },
    projected: { sources: { configMap: NAMED, secret: NAMED } },
  },
  serviceAccountName: "name",
  priorityClassName: "name",
};
const POD: Trail = { spec: POD_SPEC };
const CONTROLLER: Trail = { spec: { template: POD } };
const TRAILS = new Map<string | undefined, Trail>([
  ["Pod", POD],
  ["PodTemplate", { template: POD }],
  ["CronJob", { spec: { jobTemplate: CONTROLLER } }],
  ...["Deployment", "ReplicaSet", "DaemonSet", "StatefulSet", "Job"].map((kind) => [kind, CONTROLLER] as const),
]);

function follow(node: Node, trail: Trail | "name", field: string): void {
  if (node.kind === "unknown" || isNull(node)) return;
  if (node.kind === "list") return node.items.forEach((item) => follow(item, trail, field));
  if (trail === "name" ? node.kind === "map" && !node.entries.has("name") : node.kind === "scalar") {
    const wanted = trail === "name" ? "text" : "a map";
    const message = `kustomize looks through \`${field}\` for the names of other objects, and finds ${describe(node)} where it needs ${wanted}. Correct its shape.`;
    throw invalidAt(node.origin, message);
  }
  if (trail === "name" || node.kind !== "map") return;
  for (const key in trail) {
    const inner = node.entries.get(key);
    if (inner) follow(inner, trail[key] ?? {}, key);
  }
}

/** Every build follows a workload's references to ConfigMaps, Secrets and the like, and fails on a wrong shape. */
export function checkReferences(object: MapNode): void {
  const trail = TRAILS.get(kindOf(object));
  if (trail) follow(object, trail, "spec");
}
