import { type ObjectType, typeOfKind } from "../../../kubernetes/schema.ts";
import { identityOf } from "../../../kubernetes/workload.ts";
import type { MapNode } from "../../../tree/node.ts";

/** Versions that no server offers any more and that kubectl still has types for, by the version that merges alike. */
const RETIRED: readonly (readonly [current: string, retired: string, kinds: string])[] = [
  ["apps/v1", "apps/v1beta1", "Deployment StatefulSet ControllerRevision"],
  ["apps/v1", "apps/v1beta2", "Deployment StatefulSet DaemonSet ReplicaSet ControllerRevision"],
  ["apps/v1", "extensions/v1beta1", "Deployment DaemonSet ReplicaSet"],
  ["batch/v1", "batch/v1beta1", "CronJob"],
];

/** The type by which kubectl merges an object. A custom kind has none. */
export function strategicTypeOf(object: MapNode): ObjectType | undefined {
  const { apiVersion, kind = "" } = identityOf(object);
  const successor = RETIRED.find(([, retired, kinds]) => retired === apiVersion && kinds.split(" ").includes(kind));
  return typeOfKind(successor?.[0] ?? apiVersion, kind);
}
