import { errorsOf } from "../../../packages/merge-core/src/findings/errors/errors-of.ts";
import { podSecurityOf } from "../../../packages/merge-core/src/findings/pod-security/level-of.ts";
import type { MapNode } from "../../../packages/merge-core/src/tree/node.ts";
import type { LocalCluster } from "../../local/cluster.ts";
import type { Fields } from "./workloads.ts";

interface ServerVerdict {
  /** The fields that the server named: none if it accepts, `*` if it refuses without naming one. */
  invalid: string[];
  podSecurity?: string;
  message?: string;
}

type Disagreement = "false error" | "missed refusal" | "other field" | "other level";

/** Refusals that depend on what else is in the cluster, which no check of one object can know. */
const DEPENDS_ON_CLUSTER = /PriorityClass|priority admission|RuntimeClass "[^]*" not found/;

/** Each namespace warns of pods below the level that it is named for. */
export async function prepare(cluster: Pick<LocalCluster, "send">): Promise<void> {
  for (const name of ["baseline", "restricted"]) {
    const labels = { "pod-security.kubernetes.io/warn": name };
    await cluster.send("POST", "/api/v1/namespaces", JSON.stringify({ metadata: { name, labels } }));
  }
}

export async function askServer(
  cluster: Pick<LocalCluster, "send">,
  object: Fields,
): Promise<ServerVerdict | undefined> {
  const create = (namespace: string) => {
    const group = object.apiVersion === "v1" ? "api" : "apis";
    const path = `/${group}/${String(object.apiVersion)}/namespaces/${namespace}/${String(object.kind).toLowerCase()}s`;
    return cluster.send("POST", `${path}?dryRun=All&fieldValidation=Strict`, JSON.stringify(object));
  };
  const warns = ({ headers }: Awaited<ReturnType<typeof create>>): boolean =>
    String(headers.warning).includes("would violate PodSecurity");
  const answer = await create("restricted");
  if (answer.status === 201) {
    if (!warns(answer)) return { invalid: [], podSecurity: "restricted" };
    return { invalid: [], podSecurity: warns(await create("baseline")) ? "privileged" : "baseline" };
  }
  const { message, details } = JSON.parse(answer.body) as {
    message: string;
    details?: { causes?: { field?: string }[] };
  };
  if (answer.status === 403 && DEPENDS_ON_CLUSTER.test(message)) return undefined;
  const fields = answer.status === 422 ? (details?.causes ?? []).map(({ field }) => field ?? "*") : ["*"];
  return { invalid: [...new Set(fields)].toSorted(), message };
}

export function compare(tree: MapNode, { invalid, podSecurity }: ServerVerdict): Disagreement | undefined {
  const errors = errorsOf(tree);
  if (invalid.length === 0) {
    if (errors.length > 0) return "false error";
    return podSecurityOf(tree)?.level === podSecurity ? undefined : "other level";
  }
  if (errors.length === 0) return "missed refusal";
  return invalid.includes("*") || errors.some(({ field }) => invalid.includes(field)) ? undefined : "other field";
}
