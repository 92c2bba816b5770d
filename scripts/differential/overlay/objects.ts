// The objects that a generated overlay starts from. Names come from small pools, so that references often hit.
import type { Dice } from "../dice.ts";

export type Data = Record<string, unknown>;

export interface Known {
  apiVersion: string;
  kind: string;
  name: string;
  namespace?: string;
  /** The way to its pod's `spec`, if it is a workload. */
  pod?: string[];
}

export const CONFIGS = ["settings", "flags", "certs"];
const IMAGES = [
  "nginx",
  "nginx:1.25",
  "registry.local:5000/shop/api:v2",
  "busybox@sha256:abc123",
  "redis:7@sha256:def456",
];
export const LABELS = ["app", "tier", "app.kubernetes.io/name", "team"];
export const TEXTS = ["web", "blue", "1", "true", "yes", "1.10", "a-b", "x_y"];

const TEMPLATE = ["spec", "template", "spec"];
const WORKLOADS: Omit<Known, "name">[] = [
  { apiVersion: "apps/v1", kind: "Deployment", pod: TEMPLATE },
  { apiVersion: "apps/v1", kind: "Deployment", pod: TEMPLATE },
  { apiVersion: "apps/v1", kind: "StatefulSet", pod: TEMPLATE },
  { apiVersion: "apps/v1", kind: "DaemonSet", pod: TEMPLATE },
  { apiVersion: "apps/v1", kind: "ReplicaSet", pod: TEMPLATE },
  { apiVersion: "v1", kind: "ReplicationController", pod: TEMPLATE },
  { apiVersion: "batch/v1", kind: "Job", pod: TEMPLATE },
  { apiVersion: "batch/v1", kind: "CronJob", pod: ["spec", "jobTemplate", ...TEMPLATE] },
  { apiVersion: "v1", kind: "Pod", pod: ["spec"] },
  { apiVersion: "argoproj.io/v1alpha1", kind: "Rollout", pod: TEMPLATE },
];

export const OTHERS: Known[] = [
  { apiVersion: "v1", kind: "Service", name: "front" },
  { apiVersion: "v1", kind: "ServiceAccount", name: "runner" },
  { apiVersion: "v1", kind: "PersistentVolumeClaim", name: "store" },
  { apiVersion: "v1", kind: "ConfigMap", name: "plain" },
  { apiVersion: "v1", kind: "Secret", name: "plain" },
  { apiVersion: "v1", kind: "Namespace", name: "shop" },
  { apiVersion: "scheduling.k8s.io/v1", kind: "PriorityClass", name: "urgent" },
  { apiVersion: "storage.k8s.io/v1", kind: "StorageClass", name: "fast" },
];

export const nested = (path: readonly string[], value: unknown): Data =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value) as Data;

/** Each field with some chance. */
export const some = (dice: Dice, percent: number, fields: Data): Data =>
  Object.fromEntries(dice.some(Object.entries(fields), percent));

export const pairs = (dice: Dice): Data =>
  Object.fromEntries([dice.pick(LABELS), ...dice.some(LABELS, 25)].map((key) => [key, dice.pick(TEXTS)]));

export function container(dice: Dice, name: string): Data {
  const source = () => ({ name: dice.pick([...CONFIGS, "plain"]) });
  const env = [
    { name: "MODE", value: dice.pick(TEXTS) },
    { name: "MODE_URL", value: "http://host:80/path" },
    { name: "A", valueFrom: { configMapKeyRef: { ...source(), key: "a" } } },
    { name: "B", valueFrom: { secretKeyRef: { ...source(), key: "b" } } },
  ];
  return {
    name,
    image: dice.pick(IMAGES),
    env: [env[0], ...dice.some(env.slice(1), 60)],
    ...some(dice, 50, {
      args: ["--mode", dice.pick(TEXTS)],
      envFrom: [{ configMapRef: source() }, { secretRef: source() }],
    }),
  };
}

function podSpec(dice: Dice): Data {
  const name = () => dice.pick([...CONFIGS, "plain"]);
  const labelSelector = { matchLabels: { app: "web" } };
  const volumes = [
    { name: "a", configMap: { name: name() } },
    { name: "b", secret: { secretName: name() } },
    { name: "c", projected: { sources: [{ configMap: { name: name() } }, { secret: { name: name() } }] } },
    { name: "d", persistentVolumeClaim: { claimName: "store" } },
    { name: "e", image: { reference: dice.pick(IMAGES) } },
  ];
  return {
    containers: ["app", ...dice.some(["app-sidecar", "log"], 35)].map((each) => container(dice, each)),
    ...some(dice, 40, {
      initContainers: [container(dice, "init")],
      volumes: dice.chance(8) ? null : dice.some(volumes, 60),
      serviceAccountName: "runner",
      priorityClassName: "urgent",
      imagePullSecrets: [{ name: name() }],
      topologySpreadConstraints: [
        { topologyKey: "zone", whenUnsatisfiable: "DoNotSchedule", maxSkew: 1, labelSelector },
      ],
      affinity: {
        podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: "node", labelSelector }] },
      },
    }),
  };
}

export const identityOf = ({ apiVersion, kind, name, namespace }: Known, metadata: Data = {}): Data => ({
  apiVersion,
  kind,
  metadata: { name, ...(namespace && { namespace }), ...metadata },
});

export function workload(dice: Dice, name: string, namespace: string | undefined): [Known, Data] {
  const known = { ...dice.pick(WORKLOADS), name, namespace };
  const { kind, pod = [] } = known;
  const own = identityOf(known, some(dice, 50, { labels: pairs(dice), annotations: pairs(dice) }));
  if (kind === "Pod") return [known, { ...own, spec: podSpec(dice) }];
  const template = { ...some(dice, 70, { metadata: { labels: { app: "web" } } }), spec: podSpec(dice) };
  const claims = [{ metadata: { name: "data" }, spec: { storageClassName: "fast" } }];
  const spec = {
    ...(kind !== "CronJob" &&
      some(dice, 60, {
        replicas: 2,
        selector: kind === "ReplicationController" ? { app: "web" } : { matchLabels: { app: "web" } },
      })),
    ...(kind === "StatefulSet" && { serviceName: "front", volumeClaimTemplates: claims }),
    ...nested(pod.slice(1, -1), template),
  };
  return [known, { ...own, spec }];
}

export function other(known: Known): Data {
  const bodies: Record<string, Data> = {
    Service: { spec: { ports: [{ name: "http", port: 8080 }], selector: { app: "web" } } },
    ConfigMap: { data: { a: "from-plain", count: "3" } },
    Secret: { data: { b: "c2VjcmV0" } },
  };
  return { ...identityOf(known), ...bodies[known.kind] };
}
