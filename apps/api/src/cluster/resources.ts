import { ClusterError } from "./cluster-error.ts";
import type { WorkloadKind } from "./contract.ts";

/** Every path that is sent to a cluster is made from one of the resources in this file. */
export interface Resource {
  readonly kind: string;
  /** Empty for the core group. */
  readonly group: string;
  readonly version: string;
  readonly plural: string;
}

export interface WorkloadResource extends Resource {
  readonly kind: WorkloadKind;
  readonly shortName?: string;
  /** Set for a custom resource, which a cluster may not serve. */
  readonly optional?: boolean;
}

export const PODS: WorkloadResource = { kind: "Pod", group: "", version: "v1", plural: "pods", shortName: "po" };

export const WORKLOAD_RESOURCES: readonly WorkloadResource[] = [
  { kind: "Deployment", group: "apps", version: "v1", plural: "deployments", shortName: "deploy" },
  { kind: "StatefulSet", group: "apps", version: "v1", plural: "statefulsets", shortName: "sts" },
  { kind: "DaemonSet", group: "apps", version: "v1", plural: "daemonsets", shortName: "ds" },
  { kind: "CronJob", group: "batch", version: "v1", plural: "cronjobs", shortName: "cj" },
  { kind: "Job", group: "batch", version: "v1", plural: "jobs" },
  { kind: "Rollout", group: "argoproj.io", version: "v1alpha1", plural: "rollouts", shortName: "ro", optional: true },
  { kind: "ReplicaSet", group: "apps", version: "v1", plural: "replicasets", shortName: "rs" },
  { kind: "ReplicationController", group: "", version: "v1", plural: "replicationcontrollers", shortName: "rc" },
  { kind: "PodTemplate", group: "", version: "v1", plural: "podtemplates" },
  PODS,
];

export const NAMESPACES: Resource = { kind: "Namespace", group: "", version: "v1", plural: "namespaces" };

export const ACCESS_REVIEWS: Resource = {
  kind: "SelfSubjectAccessReview",
  group: "authorization.k8s.io",
  version: "v1",
  plural: "selfsubjectaccessreviews",
};

export const apiVersionOf = ({ group, version }: Resource): string => (group ? `${group}/${version}` : version);

export const findResource = (apiVersion: string | undefined, kind: string | undefined): WorkloadResource | undefined =>
  WORKLOAD_RESOURCES.find((resource) => resource.kind === kind && apiVersionOf(resource) === apiVersion);

/** Takes a kind as kubectl does: `Deployment`, `deploy`, `deployments.apps` or `deployments.v1.apps`. */
export function resourceNamed(text: string): WorkloadResource {
  const [name = "", ...rest] = text.toLowerCase().split(".");
  const found = WORKLOAD_RESOURCES.find(
    ({ kind, plural, shortName, group, version }) =>
      [kind.toLowerCase(), plural, shortName].includes(name) &&
      ["", group, `${version}.${group}`].includes(rest.join(".")),
  );
  if (found) return found;
  const kinds = WORKLOAD_RESOURCES.map(({ kind }) => kind).join(", ");
  throw new ClusterError("bad-request", `\`${text}\` is not a kind of workload. Use one of ${kinds}.`);
}

/** A collection, or with `name` one object. */
export interface Address {
  readonly resource: Resource;
  readonly namespace?: string | undefined;
  readonly name?: string | undefined;
}

const NAMESPACE = /^[a-z\d](?:[-a-z\d]{0,61}[a-z\d])?$/;
const NAME = /^[a-z\d](?:[-.a-z\d]{0,251}[a-z\d])?$/;

export const isName = (text: string): boolean => NAME.test(text);

function checked(text: string, pattern: RegExp, what: string): string {
  if (pattern.test(text)) return text;
  throw new ClusterError(
    "bad-request",
    `\`${text}\` is not a valid ${what}. Use lower-case letters, digits and \`-\`.`,
  );
}

export const groupPathOf = (resource: Resource): string =>
  `/${resource.group ? "apis" : "api"}/${apiVersionOf(resource)}`;

export function pathOf({ resource, namespace, name }: Address): string {
  const scope = namespace === undefined ? "" : `/namespaces/${checked(namespace, NAMESPACE, "namespace")}`;
  return `${groupPathOf(resource)}${scope}/${resource.plural}${name === undefined ? "" : `/${checked(name, NAME, "name")}`}`;
}
