import { identityOf, podOf, titleOf } from "../../kubernetes/workload.ts";
import { withoutServerFields } from "../../live/bookkeeping.ts";
import { Refusal } from "../../refusal.ts";
import type { Merged } from "../../stack/merged.ts";
import { equal } from "../../tree/equal.ts";
import { fromJson } from "../../tree/json.ts";
import { copyOfEntries, list, map, type MapNode, type Node, scalar, withEntry, withoutKeys } from "../../tree/node.ts";
import { asMap, child, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import { firstUnknown } from "../../tree/unknown.ts";

/** The server puts these into the template of a new Job. */
const JOB_LABELS = ["controller-uid", "job-name"].flatMap((key) => [key, `batch.kubernetes.io/${key}`]);

/** Throws a `Refusal` unless a cluster can be asked about the result. */
export function expectCheckable({ result, applied }: Merged): void {
  const hidden = firstUnknown(withoutServerFields(result)) ?? firstUnknown(withoutServerFields(applied));
  if (hidden) {
    const why = hidden.kind === "unknown" ? "Only running the program would give this value" : "This value is masked";
    throw new Refusal(
      "unknown-value",
      `${why}, so the cluster cannot check it. Write the real value in.`,
      hidden.origin,
    );
  }
  if (!podOf(result)) {
    const message = `${titleOf(result)} has no pod template, and only workloads are checked with the cluster.`;
    throw new Refusal("unsupported", message, result.origin);
  }
}

/** Sets fields of `metadata`, unless that is no map, which is for the server to refuse. */
function withMetadata(object: MapNode, fields: Record<string, string | undefined>): MapNode {
  const metadata = object.entries.get("metadata") ?? map(new Map(), object.origin);
  if (metadata.kind !== "map") return object;
  const entries = copyOfEntries(metadata);
  for (const [key, value] of Object.entries(fields)) {
    if (value === undefined) entries.delete(key);
    else entries.set(key, scalar(value, object.origin));
  }
  return withEntry(object, "metadata", map(entries, metadata.origin));
}

/** A pod template, or a Pod, as a Pod that can be created. */
export function asPod(template: MapNode): MapNode {
  const { origin } = template;
  const identity: [string, Node][] = [
    ["apiVersion", scalar("v1", origin)],
    ["kind", scalar("Pod", origin)],
  ];
  const pod = withoutServerFields(map(new Map([...identity, ...template.entries]), origin));
  // Without this, admission's labels and annotations would have no map to go into.
  return withMetadata(pod, {});
}

/** The volumes that a StatefulSet's controller gives each pod, and that the template does not have. */
export function claimsOf({ result }: Merged): string[] {
  const own = new Set(
    itemsOf(nodeAt(podOf(result), ["spec", "volumes"])).map((volume) => stringOf(child(volume, "name"))),
  );
  return itemsOf(nodeAt(result, ["spec", "volumeClaimTemplates"]))
    .flatMap((claim) => identityOf(claim).name ?? [])
    .filter((name) => !own.has(name));
}

/** The template as the server gave it back, which shows what admission does to the workload itself. */
function admittedTemplate({ applied, result }: Merged, accepted: MapNode | undefined): MapNode | undefined {
  const template = accepted && podOf(accepted);
  // A layer that acts at pod creation was merged with the template as written.
  if (!template || template === accepted || !equal(podOf(applied), podOf(result))) return undefined;
  const metadata = asMap(template.entries.get("metadata"));
  const labels = asMap(child(metadata, "labels"));
  if (!metadata || !labels) return template;
  const written = nodeAt(podOf(result), ["metadata", "labels"]);
  const generated = JOB_LABELS.filter((key) => !child(written, key));
  return withEntry(template, "metadata", withEntry(metadata, "labels", withoutKeys(labels, generated)));
}

/**
 * The Pod that a controller would make from the result.
 *
 * @param accepted What the dry run of the workload gave back, if it passed.
 * @param keepsName Whether the result is itself a Pod that can be created under its own name.
 */
export function podRequest(
  merged: Merged,
  namespace: string,
  accepted: MapNode | undefined,
  keepsName: boolean,
): MapNode {
  const { result } = merged;
  const { name } = identityOf(result);
  const prefix = name ? `${name}-` : (stringOf(nodeAt(result, ["metadata", "generateName"])) ?? "pod-");
  const naming = keepsName && name ? { name } : { name: undefined, generateName: prefix };
  const pod = withMetadata(asPod(admittedTemplate(merged, accepted) ?? podOf(result) ?? result), {
    ...naming,
    namespace,
  });
  const spec = asMap(pod.entries.get("spec"));
  if (!spec) return pod;
  const claims = claimsOf(merged).map((claim) =>
    fromJson({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${prefix}0` } }, pod.origin),
  );
  const volumes = list([...itemsOf(spec.entries.get("volumes")), ...claims], pod.origin);
  // A running Pod may have gained debug containers, which no Pod can be created with.
  const creatable = keepsName ? spec : withoutKeys(spec, ["ephemeralContainers"]);
  return withEntry(pod, "spec", claims.length > 0 ? withEntry(creatable, "volumes", volumes) : creatable);
}

/** The workload as an update of the stored one with that `resourceVersion`, or without one as a new object. */
export const workloadRequest = ({ applied }: Merged, namespace: string, resourceVersion: string | undefined): MapNode =>
  withMetadata(podOf(applied) === applied ? asPod(applied) : withoutServerFields(applied), {
    namespace,
    resourceVersion,
  });
