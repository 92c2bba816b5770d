// Assembles rich workloads, nearly all of them valid, from the parts in parts.yaml.
import { readFileSync } from "node:fs";
import { kubectlDialect } from "../../../packages/merge-core/src/formats/yaml/go-dialect.ts";
import { readYaml } from "../../../packages/merge-core/src/formats/yaml/read-yaml.ts";
import { toJson } from "../../../packages/merge-core/src/tree/json.ts";
import type { Dice } from "../dice.ts";

export type Fields = Record<string, unknown>;

type Parts = Record<
  | "volumes"
  | "claims"
  | "mounts"
  | "container"
  | "runningContainer"
  | "containerContexts"
  | "pod"
  | "podAnnotations"
  | "metadata",
  Fields[]
> &
  Record<"hardenedContext" | "hardenedPodContext", Fields> & {
    kinds: Record<string, Fields[]>;
    values: Record<string, string[]>;
  };

const text = readFileSync(new URL("parts.yaml", import.meta.url), "utf8");
export const PARTS = Array.from(readYaml({ layer: 0, text }, kubectlDialect), toJson)[0] as unknown as Parts;

const API_VERSIONS: Record<string, string> = {
  Pod: "v1",
  ReplicationController: "v1",
  Deployment: "apps/v1",
  DaemonSet: "apps/v1",
  StatefulSet: "apps/v1",
  ReplicaSet: "apps/v1",
  Job: "batch/v1",
  CronJob: "batch/v1",
};

const blend = (dice: Dice, parts: readonly Fields[] = [], percent: number): Fields =>
  Object.assign({}, ...dice.some(parts, percent));

function podSpec(dice: Dice): Fields {
  const isHardened = dice.chance(35);
  const volumes: Fields[] = Array.from({ length: dice.below(4) }, (_, index) => ({
    name: `vol-${index}`,
    ...dice.pick(PARTS.volumes),
  }));
  const spec = blend(dice, PARTS.pod, 8);
  const container = (name: string, keepsRunning: boolean): Fields => {
    const used = dice.some(volumes, 50);
    const devices = used.filter((volume) => (volume.persistentVolumeClaim ?? volume.ephemeral) && dice.chance(60));
    const own = { ...blend(dice, PARTS.container, 20), ...(keepsRunning && blend(dice, PARTS.runningContainer, 20)) };
    return {
      name,
      image: `example.com/${name}:1.0`,
      ...own,
      ...(dice.chance(5) && { ports: [{ containerPort: 9000, hostPort: 9000, hostIP: "10.0.0.1" }] }),
      ...(spec.resourceClaims !== undefined && {
        resources: { claims: [{ name: "gpu" }, { name: "nic", request: "port" }] },
      }),
      volumeMounts: used
        .filter((volume) => !devices.includes(volume))
        .map((volume) => ({
          name: volume.name,
          mountPath: `/mnt/${String(volume.name)}`,
          ...(dice.chance(40) && dice.pick(PARTS.mounts)),
        })),
      ...(devices.length > 0 && {
        volumeDevices: devices.map((volume) => ({ name: volume.name, devicePath: `/dev/${String(volume.name)}` })),
      }),
      ...(isHardened
        ? { securityContext: PARTS.hardenedContext }
        : dice.chance(25) && { securityContext: dice.pick(PARTS.containerContexts) }),
    };
  };
  return {
    ...spec,
    ...(isHardened && { securityContext: { ...(spec.securityContext as Fields), ...PARTS.hardenedPodContext } }),
    serviceAccountName: "web",
    volumes,
    initContainers: dice.some(
      [container("setup", false), { ...container("proxy", true), restartPolicy: "Always" }],
      35,
    ),
    containers: [container("app", true), ...dice.some([container("helper", true)], 30)],
  };
}

function specOf(dice: Dice, kind: string, template: Fields & { spec: Fields }): Fields {
  const own = blend(dice, PARTS.kinds[kind], 40);
  const selector = dice.pick([
    { matchLabels: { app: "web" } },
    { matchExpressions: [{ key: "tier", operator: "In", values: ["front"] }] },
  ]);
  switch (kind) {
    case "ReplicationController":
      return { ...own, template };
    case "Job":
      return {
        ...own,
        template: { ...template, spec: { ...template.spec, restartPolicy: "Never" } },
        ...(dice.chance(10) && { manualSelector: true, selector }),
      };
    case "CronJob":
      return { schedule: "*/5 * * * *", ...own, jobTemplate: { spec: specOf(dice, "Job", template) } };
    case "StatefulSet":
      return {
        ...own,
        selector,
        template,
        volumeClaimTemplates: dice
          .some(["data", "vol-1"], 40)
          .map((name) => ({ metadata: { name }, spec: dice.pick(PARTS.claims) })),
      };
    default:
      return { ...own, selector, template };
  }
}

export function randomWorkload(dice: Dice): Fields {
  const kind = dice.pick(["Pod", "Pod", ...Object.keys(API_VERSIONS)]);
  const podMetadata = { labels: { app: "web", tier: "front" }, annotations: blend(dice, PARTS.podAnnotations, 6) };
  const metadata = { name: "web", ...blend(dice, PARTS.metadata, 10), ...(kind === "Pod" && podMetadata) };
  const pod = podSpec(dice);
  const spec =
    kind === "Pod"
      ? { ...pod, ...blend(dice, PARTS.kinds.Pod, 30) }
      : specOf(dice, kind, { metadata: podMetadata, spec: pod });
  // The round trip parts what the pieces share, so that a mutation changes one place.
  return JSON.parse(
    JSON.stringify(
      { apiVersion: API_VERSIONS[kind], kind, metadata, spec },
      (_key, value: unknown) => value ?? undefined,
    ),
  ) as Fields;
}
