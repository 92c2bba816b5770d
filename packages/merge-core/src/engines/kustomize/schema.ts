import { type Field, type ObjectType, fieldOf, type Type, typeOfKind } from "../../kubernetes/schema.ts";
import type { Node } from "../../tree/node.ts";
import { child, stringOf } from "../../tree/query.ts";

// kustomize carries the schema of Kubernetes 1.21. These are its differences from today's that bear on a merge.

const NOT_YET_KEYED = new Set([
  "admissionregistration.v1.MutatingWebhook matchConditions",
  "admissionregistration.v1.ValidatingWebhook matchConditions",
  "core.v1.ContainerStatus allocatedResourcesStatus",
  "core.v1.ContainerStatus volumeMounts",
  "core.v1.EphemeralContainer ports",
  "core.v1.PodSpec resourceClaims",
  "core.v1.PodSpec schedulingGates",
  "core.v1.PodStatus hostIPs",
  "core.v1.PodStatus resourceClaimStatuses",
]);
const NOT_YET_KNOWN =
  /^(?:resource|flowcontrol|autoscaling\.v2)\.|\.(?:ValidatingAdmissionPolicy\w*|IPAddress|ServiceCIDR|CSIStorageCapacity|VolumeAttributesClass)$/;

/** The type of a map that says what kind it is, at any depth of an object. */
export function kustomizeTypeOf(object: Node | undefined): ObjectType | undefined {
  const kind = stringOf(child(object, "kind"));
  if (kind === undefined) return undefined;
  const apiVersion = stringOf(child(object, "apiVersion"));
  const type = typeOfKind(apiVersion === "batch/v1beta1" && kind === "CronJob" ? "batch/v1" : apiVersion, kind);
  return type && !NOT_YET_KNOWN.test(type.name) ? type : undefined;
}

/** The key of a set, whose items are their own keys. */
export const SELF = "";

const keysByField = new Map<Field, readonly string[] | undefined>();

/** The keys that pair the items of a list, or nothing if it is replaced whole. */
export function mergeKeysOf(owner: Type | undefined, name: string): readonly string[] | undefined {
  const field = fieldOf(owner, name);
  if (owner?.kind !== "object" || !field?.patchStrategy?.includes("merge")) return undefined;
  if (!keysByField.has(field)) {
    const isKeyed = !NOT_YET_KEYED.has(`${owner.name} ${name}`);
    keysByField.set(field, isKeyed ? (field.listKeys ?? [field.mergeKey ?? SELF]) : undefined);
  }
  return keysByField.get(field);
}
