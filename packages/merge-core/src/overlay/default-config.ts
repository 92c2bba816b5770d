// The fields that kustomize's transformers act on unless they are told of more.
import { type FieldSpec, fieldSpec } from "./field-specs.ts";
import type { Gvk } from "./identity.ts";

/** `group/version/Kind`, from the right, with any part empty. */
function gvk(text: string): Gvk {
  const [kind = "", version = "", group = ""] = text.split("/").reverse();
  return { group, version, kind };
}

/** Each path for each kind. The kinds have spaces between them. */
const specs = (kinds: string, create: boolean, ...paths: string[]): FieldSpec[] =>
  kinds.split(" ").flatMap((kind) => paths.map((path) => fieldSpec(gvk(kind), path, create)));

const CRON_JOB = "batch//CronJob";

const metadataSpecs = (field: string, statefulSet: string): FieldSpec[] => [
  ...specs("", true, `metadata/${field}`),
  ...specs(
    `v1/ReplicationController Deployment ReplicaSet DaemonSet ${statefulSet} batch//Job`,
    true,
    `spec/template/metadata/${field}`,
  ),
  ...specs(CRON_JOB, true, `spec/jobTemplate/metadata/${field}`, `spec/jobTemplate/spec/template/metadata/${field}`),
];

const templateLabels = [
  ...metadataSpecs("labels", "apps//StatefulSet"),
  ...specs("apps//StatefulSet", true, "spec/volumeClaimTemplates[]/metadata/labels"),
];

const podSelectors = ["podAffinity", "podAntiAffinity"]
  .flatMap((field) => [
    `affinity/${field}/preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm`,
    `affinity/${field}/requiredDuringSchedulingIgnoredDuringExecution`,
  ])
  .concat("topologySpreadConstraints")
  .map((holder) => `spec/template/spec/${holder}/labelSelector/matchLabels`);

export const DEFAULT_SPECS = {
  namePrefix: specs("", false, "metadata/name"),
  nameSuffix: specs("", false, "metadata/name"),
  namespace: [
    ...specs("Namespace", true, "metadata/name"),
    ...specs("apiregistration.k8s.io//APIService", true, "spec/service/namespace"),
    ...specs(
      "apiextensions.k8s.io//CustomResourceDefinition",
      false,
      "spec/conversion/webhook/clientConfig/service/namespace",
    ),
  ],
  labels: [] as FieldSpec[],
  templateLabels,
  commonLabels: [
    ...specs("v1/Service v1/ReplicationController", true, "spec/selector"),
    ...specs("Deployment ReplicaSet DaemonSet apps//StatefulSet", true, "spec/selector/matchLabels"),
    ...specs("apps//Deployment apps//StatefulSet", false, ...podSelectors),
    ...specs("batch//Job policy//PodDisruptionBudget", false, "spec/selector/matchLabels"),
    ...specs(CRON_JOB, false, "spec/jobTemplate/spec/selector/matchLabels"),
    ...specs(
      "networking.k8s.io//NetworkPolicy",
      false,
      ...["spec", "spec/ingress/from", "spec/egress/to"].map((holder) => `${holder}/podSelector/matchLabels`),
    ),
    ...templateLabels,
  ],
  commonAnnotations: metadataSpecs("annotations", "StatefulSet"),
  images: specs(
    "",
    true,
    ...["spec", "spec/template/spec"].flatMap((pod) =>
      ["containers[]/image", "initContainers[]/image", "volumes[]/image/reference"].map((field) => `${pod}/${field}`),
    ),
  ),
  replicas: specs("Deployment ReplicationController ReplicaSet StatefulSet", true, "spec/replicas"),
};

/** The fields that name objects of one kind. */
export interface Reference extends Gvk {
  readonly referrers: readonly FieldSpec[];
}

const POD_SPECS: Record<string, string> = {
  Pod: "spec",
  "v1/Pod": "spec",
  PodTemplate: "template/spec",
  CronJob: "spec/jobTemplate/spec/template/spec",
};

const inPods = (kinds: string, ...fields: string[]): FieldSpec[] =>
  kinds
    .split(" ")
    .flatMap((kind) =>
      specs(kind, false, ...fields.map((field) => `${POD_SPECS[kind] ?? "spec/template/spec"}/${field}`)),
    );

const readersOf = (source: string): string[] => [
  ...["containers", "initContainers"].flatMap((list) => [
    `${list}/env/valueFrom/${source}KeyRef/name`,
    `${list}/envFrom/${source}Ref/name`,
  ]),
  `volumes/projected/sources/${source}/name`,
];

const WITH_DATA = "v1/Pod PodTemplate Deployment ReplicaSet DaemonSet StatefulSet Job CronJob";
const WITH_ACCOUNTS = "Pod Deployment ReplicationController DaemonSet StatefulSet Job CronJob";

/** Only the references that workloads hold. They are followed last, so the others cannot reach a workload. */
export const DEFAULT_REFERENCES: Reference[] = Object.entries({
  "v1/ConfigMap": inPods(WITH_DATA, "volumes/configMap/name", ...readersOf("configMap")),
  "v1/Secret": [
    ...inPods(WITH_DATA, "volumes/secret/secretName", "imagePullSecrets/name", ...readersOf("secret")),
    ...inPods("serving.knative.dev/v1/Service", "containers/env/valueFrom/secretKeyRef/name"),
  ],
  "v1/Service": specs("apps//StatefulSet", false, "spec/serviceName"),
  "v1/ServiceAccount": inPods(WITH_ACCOUNTS, "serviceAccountName"),
  "v1/PersistentVolumeClaim": inPods(WITH_ACCOUNTS, "volumes/persistentVolumeClaim/claimName"),
  "storage.k8s.io/v1/StorageClass": specs("StatefulSet", false, "spec/volumeClaimTemplates/spec/storageClassName"),
  "scheduling.k8s.io/v1/PriorityClass": inPods(WITH_ACCOUNTS, "priorityClassName"),
}).map(([kind, referrers]) => ({ referrers, ...gvk(kind) }));
