// The values that kube-apiserver gives to fields that are left out. The few that OpenAPI states come from the schema.
import { type Json, toJson } from "../../tree/json.ts";
import type { Node } from "../../tree/node.ts";
import { asMap, nodeAt, stringOf } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import type { Storing } from "./storing.ts";

type Fields = ReadonlyMap<string, Node>;

/** A function sees the other fields of the same map, with the defaults listed before it filled in. */
export type Default = Json | ((fields: Fields, storing: Storing) => Json | undefined);

const HOST_LABEL = "[a-zA-Z0-9](?:[a-zA-Z0-9-]*[a-zA-Z0-9])?";
const PATH_PART = "[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*";
const REGISTRY = `(?:${HOST_LABEL}(?:\\.${HOST_LABEL})*|\\[[a-fA-F0-9:]+\\])(?::\\d+)?/`;
const DIGEST = "@(?:sha256:[a-f0-9]{64}|sha384:[a-f0-9]{96}|sha512:[a-f0-9]{128})";
const LATEST_IMAGE = new RegExp(`^(?:${REGISTRY})?${PATH_PART}(?:/${PATH_PART})*(?::latest(?:${DIGEST})?)?$`);
const LONGEST_IMAGE = 512;

/** An image that does not parse has no tag, so it is not `latest` either. */
function pullPolicy(fields: Fields): Json | undefined {
  if (isUnknown(fields.get("image"))) return undefined;
  const image = stringOf(fields.get("image")) ?? "";
  const isLatest = image.length <= LONGEST_IMAGE && LATEST_IMAGE.test(image) && !/^[a-f0-9]{64}$/.test(image);
  return isLatest ? "Always" : "IfNotPresent";
}

/** With a priority class, admission takes the value from the cluster. */
const withoutPriorityClass =
  (value: Json): Default =>
  (fields, { kind, decodesOnly }) =>
    kind === "Pod" && !decodesOnly && !fields.has("priorityClassName") ? value : undefined;

export function labelsOfTemplate(template: Node | undefined): Json | undefined {
  const labels = asMap(nodeAt(template, ["metadata", "labels"]));
  return labels?.entries.size ? toJson(labels) : undefined;
}

const rollingStrategy: Record<string, Default> = {
  type: "RollingUpdate",
  rollingUpdate: (fields) => (stringOf(fields.get("type")) === "RollingUpdate" ? {} : undefined),
};
const container: Record<string, Default> = {
  imagePullPolicy: pullPolicy,
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
};
const fileMode = { defaultMode: 0o644 };

/** A CronJob's template for Jobs gets none of these. */
const inJob =
  (value: (fields: Fields) => Json | undefined): Default =>
  (fields, { kind }) =>
    kind === "Job" ? value(fields) : undefined;

export const DEFAULTS: Readonly<Record<string, Readonly<Record<string, Default>>>> = {
  "core.v1.PodSpec": {
    restartPolicy: "Always",
    terminationGracePeriodSeconds: 30,
    dnsPolicy: "ClusterFirst",
    securityContext: {},
    schedulerName: "default-scheduler",
    enableServiceLinks: (_fields, { kind }) => (kind === "Pod" ? true : undefined),
    priority: withoutPriorityClass(0),
    preemptionPolicy: withoutPriorityClass("PreemptLowerPriority"),
  },
  "core.v1.Container": container,
  "core.v1.EphemeralContainer": container,
  "core.v1.ContainerPort": {
    hostPort: (fields, { hostNetwork }) => {
      const port = fields.get("containerPort");
      return hostNetwork && port?.kind === "scalar" ? toJson(port) : undefined;
    },
  },
  "core.v1.Probe": { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 },
  "core.v1.HTTPGetAction": { path: "/", scheme: "HTTP" },
  "core.v1.GRPCAction": { service: "" },
  "core.v1.ObjectFieldSelector": { apiVersion: "v1" },
  "core.v1.Volume": { emptyDir: (fields) => (fields.size === Number(fields.has("name")) ? {} : undefined) },
  "core.v1.SecretVolumeSource": fileMode,
  "core.v1.ConfigMapVolumeSource": fileMode,
  "core.v1.DownwardAPIVolumeSource": fileMode,
  "core.v1.ProjectedVolumeSource": fileMode,
  "core.v1.ServiceAccountTokenProjection": { expirationSeconds: 3600 },
  "core.v1.HostPathVolumeSource": { type: "" },
  "core.v1.AzureDiskVolumeSource": { readOnly: false },
  "core.v1.PersistentVolumeClaim": { apiVersion: "v1", kind: "PersistentVolumeClaim" },
  "core.v1.PersistentVolumeClaimSpec": { volumeMode: "Filesystem" },
  "core.v1.PersistentVolumeClaimStatus": { phase: "Pending" },
  "core.v1.ReplicationControllerSpec": { selector: (fields) => labelsOfTemplate(fields.get("template")) },
  "apps.v1.DeploymentSpec": { replicas: 1, revisionHistoryLimit: 10, progressDeadlineSeconds: 600 },
  "apps.v1.DeploymentStrategy": rollingStrategy,
  "apps.v1.RollingUpdateDeployment": { maxUnavailable: "25%", maxSurge: "25%" },
  "apps.v1.DaemonSetSpec": { revisionHistoryLimit: 10 },
  "apps.v1.DaemonSetUpdateStrategy": rollingStrategy,
  "apps.v1.RollingUpdateDaemonSet": { maxUnavailable: 1, maxSurge: 0 },
  "apps.v1.ReplicaSetSpec": { replicas: 1 },
  "apps.v1.StatefulSetSpec": {
    replicas: 1,
    podManagementPolicy: "OrderedReady",
    revisionHistoryLimit: 10,
    persistentVolumeClaimRetentionPolicy: {},
  },
  // Unlike the other kinds, a StatefulSet that spells its `type` gets no `rollingUpdate`.
  "apps.v1.StatefulSetUpdateStrategy": {
    rollingUpdate: (fields) => (fields.has("type") ? undefined : {}),
    type: "RollingUpdate",
  },
  "apps.v1.RollingUpdateStatefulSetStrategy": { partition: 0 },
  "apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy": { whenDeleted: "Retain", whenScaled: "Retain" },
  "batch.v1.JobSpec": {
    completions: inJob((fields) => (fields.has("parallelism") ? undefined : 1)),
    parallelism: inJob(() => 1),
    backoffLimit: inJob((fields) => (fields.has("backoffLimitPerIndex") ? 2 ** 31 - 1 : 6)),
    manualSelector: inJob(() => false),
    completionMode: inJob(() => "NonIndexed"),
    suspend: inJob(() => false),
    podReplacementPolicy: inJob((fields) => (fields.has("podFailurePolicy") ? "Failed" : "TerminatingOrFailed")),
  },
  "batch.v1.PodFailurePolicyOnPodConditionsPattern": { status: "True" },
  "batch.v1.CronJobSpec": {
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
  },
};
