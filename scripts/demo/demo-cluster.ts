import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type ClusterOptions, type LocalCluster, startCluster } from "../local/cluster.ts";
import { populate } from "./populate.ts";

const POLICY_TIMEOUT_MS = 60_000;

export interface AuditEvent {
  verb: string;
  requestURI: string;
  userAgent?: string;
  user: { username?: string };
  objectRef?: { resource?: string };
}

export interface DemoCluster extends LocalCluster {
  /** Every request that Podloom has sent so far, as the API server logged it. */
  audit(): AuditEvent[];
}

const AUDIT_POLICY = {
  apiVersion: "audit.k8s.io/v1",
  kind: "Policy",
  omitStages: ["RequestReceived"],
  rules: [{ level: "None", users: ["system:apiserver"] }, { level: "Metadata" }],
};

function demoFlags(directory: string): string[] {
  writeFileSync(join(directory, "audit-policy.json"), JSON.stringify(AUDIT_POLICY));
  return [
    `--audit-policy-file=${join(directory, "audit-policy.json")}`,
    `--audit-log-path=${join(directory, "audit.log")}`,
    "--feature-gates=MutatingAdmissionPolicy=true",
    "--runtime-config=admissionregistration.k8s.io/v1beta1=true",
  ];
}

/** The server takes up a new policy a moment after it is stored. */
async function untilInjecting(cluster: LocalCluster): Promise<void> {
  const pod = JSON.stringify({ metadata: { name: "probe" }, spec: { containers: [{ name: "app", image: "app" }] } });
  const deadline = Date.now() + POLICY_TIMEOUT_MS;
  for (;;) {
    const { status, body } = await cluster.send("POST", "/api/v1/namespaces/shop/pods?dryRun=All", pod);
    if (status === 201 && body.includes("mesh-init")) return;
    if (Date.now() > deadline) throw new Error(`The admission policy did not take effect: ${body}`);
    await sleep(200);
  }
}

/**
 * A local cluster that holds the workloads under `manifests/`. Pods in `shop` get the init container `mesh-init` and a
 * LimitRange's defaults. The context `admin` may do anything, and `reader` may only read workloads in `shop`.
 */
export async function startDemoCluster({ users = [], flags }: ClusterOptions = {}): Promise<DemoCluster> {
  const cluster = await startCluster({
    users: ["reader", ...users],
    namespace: "shop",
    flags: (directory) => [...demoFlags(directory), ...(flags?.(directory) ?? [])],
  });
  try {
    await populate(cluster);
    await untilInjecting(cluster);
  } catch (error) {
    await cluster.stop();
    throw error;
  }
  const audit = (): AuditEvent[] =>
    readFileSync(join(cluster.directory, "audit.log"), "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line) as AuditEvent)
      .filter(({ userAgent }) => userAgent === "podloom");
  return { ...cluster, audit };
}

/** The requests that were anything but a get, a list or a dry run, or that touched a Secret. */
export const unsafeRequests = (events: readonly AuditEvent[]): AuditEvent[] =>
  events.filter(
    ({ verb, requestURI, objectRef }) =>
      objectRef?.resource === "secrets" ||
      !(verb === "get" || verb === "list" || new URLSearchParams(requestURI.split("?")[1]).get("dryRun") === "All"),
  );
