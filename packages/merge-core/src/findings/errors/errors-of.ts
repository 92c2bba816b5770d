import { typeOfKind } from "../../kubernetes/schema.ts";
import { podPath } from "../../kubernetes/workload.ts";
import type { MapNode } from "../../tree/node.ts";
import type { Finding } from "../finding.ts";
import { type Check, quoted } from "./checks.ts";
import { daemonSet, deployment, replicaSet, replicationController, statefulSet } from "./controllers.ts";
import { checkDecoding } from "./decoding.ts";
import { cronJob, job } from "./jobs.ts";
import { checkMetadata } from "./metadata.ts";
import { Place } from "./place.ts";
import { checkPod } from "./pod.ts";
import { dnsLabel, dnsSubdomain, type Syntax } from "./syntax.ts";

interface Workload {
  apiVersion: string;
  check: Check;
  name?: Syntax;
}

const inSpec =
  (check: Check): Check =>
  (object) =>
    check(object.get("spec"));

const WORKLOADS = new Map<string, Workload>([
  ["Pod", { apiVersion: "v1", check: checkPod }],
  ["ReplicationController", { apiVersion: "v1", check: inSpec(replicationController) }],
  ["Deployment", { apiVersion: "apps/v1", check: inSpec(deployment) }],
  ["DaemonSet", { apiVersion: "apps/v1", check: inSpec(daemonSet) }],
  ["ReplicaSet", { apiVersion: "apps/v1", check: inSpec(replicaSet) }],
  ["StatefulSet", { apiVersion: "apps/v1", check: inSpec(statefulSet), name: dnsLabel }],
  ["Job", { apiVersion: "batch/v1", check: job }],
  ["CronJob", { apiVersion: "batch/v1", check: cronJob }],
]);

/** A custom kind's group always has a dot. */
const isBuiltInGroup = (apiVersion: string): boolean => !apiVersion.includes(".");

/**
 * What kube-apiserver would refuse in a strict create of `object`. As on the server, unknown fields and wrong types
 * come first, and nothing else is checked until they are gone.
 */
export function errorsOf(object: MapNode): Finding[] {
  const findings: Finding[] = [];
  const root = Place.root(object, findings);
  const kindPlace = root.get("kind");
  const version = root.get("apiVersion");
  // The server takes a missing kind or version from the request's URL, so a bare pod template is a Pod.
  const kind = kindPlace.isEmpty && podPath(object)?.length === 0 ? "Pod" : kindPlace.text;
  const workload = WORKLOADS.get(kind ?? "");
  const apiVersion = version.isEmpty ? workload?.apiVersion : version.text;
  const type = typeOfKind(apiVersion, kind);
  if (type) checkDecoding(root, type);
  if (!workload || apiVersion === undefined || findings.length > 0) return findings;
  if (apiVersion === workload.apiVersion) {
    checkMetadata(root.get("metadata"), workload.name ?? dnsSubdomain);
    workload.check(root);
  } else if (isBuiltInGroup(apiVersion)) {
    version.fail("unserved-version", `The server does not serve ${kind} as ${quoted(apiVersion)}.`, {
      remedy: `Use \`${workload.apiVersion}\`.`,
      suggestion: workload.apiVersion,
    });
  }
  return findings;
}
