import { peakOf } from "../kubernetes/stored/peak-demand.ts";
import { podPath } from "../kubernetes/workload.ts";
import type { MapNode, Node } from "../tree/node.ts";
import { toPointer } from "../tree/path.ts";
import { asMap, child, nodeAt } from "../tree/query.ts";
import { isUnknown } from "../tree/unknown.ts";
import {
  amountOf,
  type ContainerRef,
  containersOf,
  inUnits,
  isUnreadable,
  limitOf,
  ownRequestOf,
  requestOf,
  type Resource,
} from "./pod-containers.ts";

export type QosClass = "Guaranteed" | "Burstable" | "BestEffort";

/** How one of the pod's requests comes about. Amounts are in millicores or bytes. */
export interface Breakdown {
  /**
   * - `containers`: the app containers and sidecars together.
   * - `init-container`: one init container, with the sidecars that start before it, needs more than those.
   * - `pod`: pod-level resources take the place of the containers' figure.
   */
  setBy: "containers" | "init-container" | "pod";
  /** What the app containers and sidecars ask for together. */
  running: number;
  overhead: number;
  /** Every container, in the order of starting. Those that `count` add up to the pod's request, less the overhead. */
  containers: (ContainerRef & { amount: number; counts: boolean })[];
}

export interface Resources {
  qos: QosClass;
  cpuMillis: number;
  memoryBytes: number;
  cpu: Breakdown;
  memory: Breakdown;
  /** An amount is unknown or is no quantity, and was counted as zero. */
  uncertain: boolean;
}

const RESOURCES = ["cpu", "memory"] as const;

type Containers = ReturnType<typeof containersOf>;

/** The pod-level request, as written or as the server completes it once there is any pod-level limit. */
function podRequestOf(spec: Node | undefined, containers: Containers, resource: Resource): bigint | undefined {
  const written = ownRequestOf(spec, resource);
  if (written) return amountOf(written);
  if (!asMap(nodeAt(spec, ["resources", "limits"]))?.entries.size) return undefined;
  const isAskedFor = containers.some(({ node }) => ownRequestOf(node, resource) ?? limitOf(node, resource));
  if (isAskedFor) return peakOf(spec, (container) => requestOf(container, resource)).amount;
  const limit = limitOf(spec, resource);
  return limit && amountOf(limit);
}

function qosOf(spec: Node | undefined, containers: Containers): QosClass {
  let hasAmounts = false;
  let isGuaranteed = true;
  for (const resource of RESOURCES) {
    // Pod-level resources alone decide, even when they are empty.
    const amounts = asMap(child(spec, "resources"))
      ? [{ request: podRequestOf(spec, containers, resource) ?? 0n, limit: amountOf(limitOf(spec, resource)) }]
      : containers.map(({ node }) => ({
          request: requestOf(node, resource),
          limit: amountOf(limitOf(node, resource)),
        }));
    hasAmounts ||= amounts.some(({ request, limit }) => request > 0n || limit > 0n);
    isGuaranteed &&= amounts.every(({ request, limit }) => limit > 0n && request === limit);
  }
  return hasAmounts ? (isGuaranteed ? "Guaranteed" : "Burstable") : "BestEffort";
}

function requestFor(spec: Node | undefined, containers: Containers, resource: Resource): [number, Breakdown] {
  const amounts = new Map(containers.map(({ node }) => [node, requestOf(node, resource)]));
  const own = (node: Node): bigint => amounts.get(node) ?? 0n;
  const { amount, initIndex } = peakOf(spec, own);
  const podRequest = podRequestOf(spec, containers, resource) ?? amount;
  const isSetByPod = podRequest !== amount || ownRequestOf(spec, resource) !== undefined;
  const overhead = amountOf(nodeAt(spec, ["overhead", resource]));
  const counts = ({ role }: ContainerRef, index: number): boolean =>
    initIndex === undefined ? role !== "init" : index === initIndex || (role === "sidecar" && index < initIndex);
  const running = containers.reduce((sum, { node, ref }) => (ref.role === "init" ? sum : sum + own(node)), 0n);
  const breakdown: Breakdown = {
    setBy: isSetByPod ? "pod" : initIndex === undefined ? "containers" : "init-container",
    running: inUnits(running, resource),
    overhead: inUnits(overhead, resource),
    containers: containers.map(({ node, ref }, index) => ({
      name: ref.name,
      path: ref.path,
      role: ref.role,
      amount: inUnits(own(node), resource),
      counts: !isSetByPod && own(node) > 0n && counts(ref, index),
    })),
  };
  return [inUnits(podRequest + overhead, resource), breakdown];
}

const AMOUNT_PATHS = RESOURCES.flatMap((resource) => [
  ["resources", "requests", resource],
  ["resources", "limits", resource],
]);

function isUncertain(spec: Node | undefined, containers: Containers): boolean {
  const hasUnreadable = (owner: Node | undefined): boolean => AMOUNT_PATHS.some((path) => isUnreadable(owner, path));
  return (
    hasUnreadable(spec) ||
    RESOURCES.some((resource) => isUnreadable(spec, ["overhead", resource])) ||
    isUnknown(child(spec, "containers")) ||
    isUnknown(child(spec, "initContainers")) ||
    containers.some(
      ({ node, ref }) => hasUnreadable(node) || (ref.role === "init" && isUnknown(child(node, "restartPolicy"))),
    )
  );
}

/** The QoS class of the workload's pods, and the requests that the scheduler counts for each of them. */
export function resourcesOf(object: MapNode): Resources | undefined {
  const path = podPath(object);
  if (!path) return undefined;
  const spec = child(nodeAt(object, path), "spec");
  const containers = containersOf(spec, `${toPointer(path)}/spec`);
  const [cpuMillis, cpu] = requestFor(spec, containers, "cpu");
  const [memoryBytes, memory] = requestFor(spec, containers, "memory");
  return {
    qos: qosOf(spec, containers),
    cpuMillis,
    memoryBytes,
    cpu,
    memory,
    uncertain: isUncertain(spec, containers),
  };
}
