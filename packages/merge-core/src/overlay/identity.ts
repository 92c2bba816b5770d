import type { MapNode, Node } from "../tree/node.ts";
import { child } from "../tree/query.ts";
import type { Fields } from "./fields.ts";

/** In a selector, an empty part matches anything. */
export interface Gvk {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
}

export interface Id extends Gvk {
  readonly name: string;
  readonly namespace: string;
  /** The namespace that counts: `default` for none, and one of its own for the kinds that have none. */
  readonly scope: string;
}

export const NO_NAMESPACE = "_non_namespaceable_";

/** The kinds without a namespace that kustomize's schema, of Kubernetes 1.21, has. */
const CLUSTER_SCOPED = new RegExp(
  `^(?:${[
    "/v1/(?:ComponentStatus|Namespace|Node|NodeProxyOptions|PersistentVolume)",
    "admissionregistration.k8s.io/v1(?:beta1)?/(?:Mutating|Validating)WebhookConfiguration",
    "apiextensions.k8s.io/v1(?:beta1)?/CustomResourceDefinition",
    "apiregistration.k8s.io/v1(?:beta1)?/APIService",
    "certificates.k8s.io/v1(?:beta1)?/CertificateSigningRequest",
    "flowcontrol.apiserver.k8s.io/v1beta1/(?:FlowSchema|PriorityLevelConfiguration)",
    "networking.k8s.io/v1(?:beta1)?/IngressClass",
    "node.k8s.io/v1(?:beta1)?/RuntimeClass",
    "policy/v1beta1/PodSecurityPolicy",
    "rbac.authorization.k8s.io/v1(?:beta1)?/ClusterRole(?:Binding)?",
    "scheduling.k8s.io/v1(?:beta1)?/PriorityClass",
    "storage.k8s.io/v1(?:beta1)?/(?:CSIDriver|CSINode|StorageClass|VolumeAttachment)",
  ].join("|")})$`,
);

export const spelled = (node: Node | undefined): string =>
  node?.kind === "scalar" && node.value !== null ? (node.plain ?? String(node.value)) : "";

/** @param former The id that the object had before a change. Most changes leave it as it is. */
export function idOf({ entries }: MapNode, former?: Id): Id {
  const apiVersion = spelled(entries.get("apiVersion"));
  const slash = apiVersion.indexOf("/");
  const group = slash < 0 ? "" : apiVersion.slice(0, slash);
  const version = apiVersion.slice(slash + 1);
  const kind = spelled(entries.get("kind"));
  const metadata = entries.get("metadata");
  const name = spelled(child(metadata, "name"));
  const namespace = spelled(child(metadata, "namespace"));
  const isSameKind = former?.kind === kind && former.group === group && former.version === version;
  if (isSameKind && former.name === name && former.namespace === namespace) return former;
  const hasNone = isSameKind ? former.scope === NO_NAMESPACE : CLUSTER_SCOPED.test(`${group}/${version}/${kind}`);
  return { group, version, kind, name, namespace, scope: hasNone ? NO_NAMESPACE : namespace || "default" };
}

/** Equal for the ids that kustomize takes for the same. */
export const keyOfId = ({ name, scope, kind, version, group }: Id): string =>
  `${name} ${scope} ${kind} ${version} ${group}`;

export const readGvk = (fields: Fields): Gvk => ({
  group: fields.text("group"),
  version: fields.text("version"),
  kind: fields.text("kind"),
});

export const isOfKind = (id: Gvk, { group, version, kind }: Gvk): boolean =>
  (kind === "" || kind === id.kind) &&
  (group === "" || group === id.group) &&
  (version === "" || version === id.version);

export const sameKind = (a: Gvk, b: Gvk): boolean =>
  a.kind === b.kind && a.group === b.group && a.version === b.version;

export const sameId = (a: Id, b: Id): boolean => a.name === b.name && a.scope === b.scope && sameKind(a, b);

export const describeId = ({ kind, name, namespace }: Id): string =>
  `\`${kind}/${name}\`${namespace ? ` in the namespace \`${namespace}\`` : ""}`;
