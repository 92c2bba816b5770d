import { writeJson } from "@podloom/merge-core/formats/write-json";
import { identityOf } from "@podloom/merge-core/kubernetes/workload";
import {
  admissionLayer,
  type Check,
  mergesToCheck,
  podRequest,
  type Verdict,
  workloadRequest,
} from "@podloom/merge-core/live/cluster-check";
import type { Merged } from "@podloom/merge-core/stack/merged";
import type { MapNode } from "@podloom/merge-core/tree/node";
import { nodeAt, stringOf, valueOf } from "@podloom/merge-core/tree/query";
import type { ApiServer } from "./api-server.ts";
import { ClusterError } from "./cluster-error.ts";
import type { DryRunAnswer, DryRunRequest } from "./contract.ts";
import { describeRight, replyFailure, statusOf } from "./failures.ts";
import { objectIn } from "./manifests.ts";
import { ACCESS_REVIEWS, type Address, apiVersionOf, findResource, isName, PODS } from "./resources.ts";

const WORKLOADS_AT_ONCE = 4;
const CONFLICT_RETRIES = 2;

/** A verdict, with what is needed to choose the next step. */
type Attempt = Verdict & { status?: number; lacks?: string };

function lacking(verb: string, address: Address): Attempt {
  const lacks = describeRight(verb, address);
  const message = `The ${address.resource.kind} was not checked, because you lack ${lacks}. A dry run needs that right.`;
  return { kind: "unchecked", message, warnings: [], lacks };
}

/** Admission refuses with 403 too, so only the authorizer can tell a missing right from a refused object. */
async function isDenied(server: ApiServer, verb: string, { resource, namespace, name }: Address): Promise<boolean> {
  const resourceAttributes = { verb, group: resource.group, resource: resource.plural, namespace, name };
  const review = { apiVersion: apiVersionOf(ACCESS_REVIEWS), kind: ACCESS_REVIEWS.kind, spec: { resourceAttributes } };
  const { status, body } = await server.dryRun({ resource: ACCESS_REVIEWS }, JSON.stringify(review));
  return status >= 300 || valueOf(nodeAt(objectIn(body), ["status", "allowed"])) !== true;
}

async function attempt(server: ApiServer, address: Address, object: MapNode): Promise<Attempt> {
  const verb = address.name === undefined ? "create" : "update";
  const reply = await server.dryRun(address, writeJson(object));
  const { status, warnings } = reply;
  if (status < 300) return { kind: "accepted", object: objectIn(reply.body), warnings };
  if (status === 403 && (await isDenied(server, verb, address))) return lacking(verb, address);
  const said = statusOf(reply);
  if (!said || status >= 500) throw replyFailure(reply, verb, address);
  return { kind: "refused", message: said.message, causes: said.details?.causes ?? [], warnings, status };
}

/** An update when the workload exists, else a create. A new Pod is left to the Pod's own dry run. */
async function attemptWorkload(
  server: ApiServer,
  merged: Merged,
  namespace: string,
  retries: number,
): Promise<Attempt | undefined> {
  const { apiVersion, kind = "Pod", name } = identityOf(merged.applied);
  const resource = kind === "Pod" ? PODS : findResource(apiVersion, kind);
  if (!resource) {
    const message = `Only the Pod was checked, because Podloom does not send a ${kind} of \`${apiVersion}\` to a cluster.`;
    return { kind: "unchecked", message, warnings: [] };
  }
  const stored = { resource, namespace, name };
  const reply = name && isName(name) ? await server.read(stored) : undefined;
  if (reply?.status === 403) return lacking("get", stored);
  if (!reply || reply.status === 404) {
    return resource === PODS
      ? undefined
      : attempt(server, { resource, namespace }, workloadRequest(merged, namespace, undefined));
  }
  if (reply.status !== 200) throw replyFailure(reply, "get", stored);
  const version = stringOf(nodeAt(objectIn(reply.body), ["metadata", "resourceVersion"]));
  const verdict = await attempt(server, stored, workloadRequest(merged, namespace, version));
  // A controller wrote its status between the two requests.
  return verdict.status === 409 && retries > 0 ? attemptWorkload(server, merged, namespace, retries - 1) : verdict;
}

async function check(server: ApiServer, merged: Merged, fallback: string): Promise<Check & { lacks: string[] }> {
  const namespace = identityOf(merged.result).namespace || fallback;
  const workload = await attemptWorkload(server, merged, namespace, CONFLICT_RETRIES);
  const accepted = workload?.kind === "accepted" ? workload.object : undefined;
  const pod = await attempt(server, { resource: PODS, namespace }, podRequest(merged, namespace, accepted, !workload));
  return { merged, workload, pod, lacks: [workload?.lacks, pod.lacks].filter((right) => right !== undefined) };
}

/** Has the cluster check each workload, and a Pod made from its template, without storing either. */
export async function checkWithCluster(
  server: ApiServer,
  request: Omit<DryRunRequest, "context">,
): Promise<DryRunAnswer> {
  const merges = await mergesToCheck(request.composition, request.workload);
  if (merges.length === 0)
    throw new ClusterError("bad-request", `The base has no workload ${request.workload}. They count from 0.`);
  const namespace = request.namespace || server.endpoint.namespace;
  const checks: Awaited<ReturnType<typeof check>>[] = [];
  for (let start = 0; start < merges.length; start += WORKLOADS_AT_ONCE) {
    const batch = merges.slice(start, start + WORKLOADS_AT_ONCE);
    checks.push(...(await Promise.all(batch.map((merged) => check(server, merged, namespace)))));
  }
  if (checks.every(({ workload, pod }) => pod?.kind === "unchecked" && (!workload || workload.kind === "unchecked"))) {
    const message = `You lack ${checks[0]?.lacks.join(" and ")}. A dry run needs the same rights as a real write, so ask the cluster's administrator for them.`;
    throw new ClusterError("forbidden", message);
  }
  return { layer: admissionLayer(server.endpoint.context, checks) };
}
