import type { NamedDice } from "../dice.ts";
import { podSpec } from "./pod-specs.ts";

const API_VERSIONS = {
  Pod: "v1",
  Deployment: "apps/v1",
  StatefulSet: "apps/v1",
  DaemonSet: "apps/v1",
  ReplicaSet: "apps/v1",
  Job: "batch/v1",
  CronJob: "batch/v1",
  ReplicationController: "v1",
};
export type Kind = keyof typeof API_VERSIONS;
export const KINDS = Object.keys(API_VERSIONS) as Kind[];

export const collectionOf = (kind: Kind): string =>
  `${API_VERSIONS[kind] === "v1" ? "/api" : "/apis"}/${API_VERSIONS[kind]}/namespaces/default/${kind.toLowerCase()}s`;

const annotations = (dice: NamedDice) =>
  dice.fields(
    {
      annotations: [
        dice.fields({ note: ["a", "b", ""], owner: ["c"], "pod.beta.kubernetes.io/init-containers": ["[]"] }),
      ],
    },
    0.5,
  );

function template(dice: NamedDice, restartPolicy?: string) {
  return {
    metadata: {
      labels: { app: "web", ...dice.fields({ tier: ["front", "back"] }) },
      ...annotations(dice),
      ...dice.fields({ creationTimestamp: [null] }),
    },
    spec: { ...podSpec(dice), restartPolicy },
  };
}

function jobSpec(dice: NamedDice) {
  const failureRule = { action: "Ignore", onPodConditions: [{ type: "DisruptionTarget" }] };
  return {
    template: template(dice.within("pod"), "Never"),
    ...dice.fields({ suspend: [true, true, false], parallelism: [1, 2, 3], completions: [1, 2, 3] }, 0.6),
    ...dice.fields({
      backoffLimit: [0, 6],
      completionMode: ["Indexed", "NonIndexed"],
      podFailurePolicy: [{ rules: [failureRule] }],
      podReplacementPolicy: ["Failed"],
      ttlSecondsAfterFinished: [0, 60],
      activeDeadlineSeconds: [60, 90],
    }),
  };
}

function specOf(kind: Kind, dice: NamedDice): object {
  const pods = {
    selector: { matchLabels: { app: "web" } },
    template: template(dice.within("pod")),
    ...dice.fields({ minReadySeconds: [0, 5] }),
  };
  const replicas = dice.fields({ replicas: [0, 1, 3] }, 0.6);
  const rolling = [{}, { type: "RollingUpdate" }, { rollingUpdate: { maxUnavailable: 2 } }];
  const claim = (storage: string) => [
    { metadata: { name: "disk" }, spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage } } } },
  ];
  switch (kind) {
    case "Pod":
      return {
        ...podSpec(dice),
        ...dice.fields({ activeDeadlineSeconds: [30, 60] }),
        ...dice.fields({ terminationGracePeriodSeconds: [-5] }, 0.05),
      };
    case "Deployment":
      return {
        ...pods,
        ...replicas,
        ...dice.fields({ strategy: [...rolling, { type: "Recreate" }], paused: [true, false] }),
      };
    case "DaemonSet":
      return {
        ...pods,
        ...dice.fields({ updateStrategy: [...rolling, { type: "OnDelete" }], revisionHistoryLimit: [0, 10] }),
      };
    case "StatefulSet":
      return {
        ...pods,
        ...replicas,
        ...dice.fields({
          updateStrategy: [...rolling, { type: "OnDelete" }, { rollingUpdate: { partition: 1 } }],
          serviceName: ["", "web"],
          ordinals: [{}, { start: 1 }],
          podManagementPolicy: ["Parallel", "OrderedReady"],
          persistentVolumeClaimRetentionPolicy: [{}, { whenScaled: "Delete" }],
          volumeClaimTemplates: [[], claim("1Gi"), claim("1024Mi"), claim("1073741824"), claim("2Gi")],
        }),
      };
    case "ReplicaSet":
      return { ...pods, ...replicas };
    case "ReplicationController":
      return { ...pods, ...replicas, selector: dice.pick("selector", [undefined, { app: "web" }]) };
    case "Job":
      return jobSpec(dice);
    case "CronJob":
      return {
        schedule: "0 * * * *",
        jobTemplate: { spec: jobSpec(dice.within("job")) },
        ...dice.fields({ suspend: [true, false], concurrencyPolicy: ["Forbid", ""] }),
      };
  }
}

export function workload(kind: Kind, name: string, dice: NamedDice): string {
  const own = dice.within("metadata");
  const metadata = {
    name,
    ...annotations(own),
    ...own.fields({
      labels: [{}, { team: "a" }, { team: "b", cost: "" }],
      finalizers: [own.some("finalizers", ["a.io/a", "a.io/b", "a.io/c"])],
    }),
  };
  return JSON.stringify({ apiVersion: API_VERSIONS[kind], kind, metadata, spec: specOf(kind, dice) }, null, 1);
}
