import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { WorkloadPage } from "../../apps/api/src/cluster/contract.ts";
import { create, manifestsIn } from "../demo/populate.ts";
import { type RunningPodloom, startPodloom } from "../demo/start-podloom.ts";
import { type LocalCluster, startCluster } from "../local/cluster.ts";
import { programPath } from "../local/programs.ts";

const WRITERS = 8;

/** Wall-clock milliseconds. All but the first are medians. */
export interface ListingTimes {
  /** From a server that has not yet loaded the Kubernetes client. */
  coldFirstRows: number;
  firstRows: number;
  allRows: number;
  /** `kubectl get deployments -o wide`, which shows the images too. Podloom lists every kind. */
  kubectl: number;
}

async function fill(cluster: LocalCluster, count: number): Promise<void> {
  const [model] = manifestsIn(readFileSync(new URL("../demo/manifests/helm.yaml", import.meta.url), "utf8"));
  if (!model) throw new Error("The demo has no Deployment to copy.");
  let made = 0;
  const writer = async (): Promise<void> => {
    while (made < count) {
      await create(
        cluster,
        { ...model, metadata: { ...model.metadata, namespace: "default", name: `web-${made++}` } },
        "helm",
      );
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, writer));
}

async function timePodloom({ origin, token }: RunningPodloom, count: number): Promise<{ first: number; all: number }> {
  const start = performance.now();
  let first: number | undefined;
  let rows = 0;
  let cursor: string | undefined = "";
  while (cursor !== undefined) {
    const url = `${origin}/api/v1/cluster/workloads?context=admin&namespace=default&continue=${cursor}`;
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    if (!response.ok) throw new Error(await response.text());
    const page = (await response.json()) as WorkloadPage;
    first ??= performance.now() - start;
    rows += page.rows.length;
    cursor = page.continue;
  }
  if (rows !== count || first === undefined) throw new Error(`Podloom listed ${rows} of ${count} workloads.`);
  return { first, all: performance.now() - start };
}

async function timeKubectl({ kubeconfig, directory }: LocalCluster, count: number): Promise<number> {
  const flags = ["--kubeconfig", kubeconfig, "--cache-dir", join(directory, "cache"), "-o", "wide", "--no-headers"];
  const start = performance.now();
  const { stdout } = await promisify(execFile)(programPath("clients", "kubectl"), ["get", "deployments", ...flags], {
    maxBuffer: Infinity,
  });
  const elapsed = performance.now() - start;
  const rows = stdout.trim().split("\n").length;
  if (rows !== count) throw new Error(`kubectl listed ${rows} of ${count} workloads.`);
  return elapsed;
}

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

/** Lists Deployments on a real local API server, by turns through a built Podloom and through kubectl. */
export async function measureListing(command: string, { count = 5000, runs = 5 } = {}): Promise<ListingTimes> {
  const cluster = await startCluster();
  let podloom: RunningPodloom | undefined;
  try {
    await fill(cluster, count);
    // This fills kubectl's discovery cache.
    await timeKubectl(cluster, count);
    podloom = await startPodloom(command, cluster);
    const cold = await timePodloom(podloom, count);
    const rounds = [];
    for (let run = 0; run < runs; run++) {
      rounds.push({ ...(await timePodloom(podloom, count)), kubectl: await timeKubectl(cluster, count) });
    }
    return {
      coldFirstRows: cold.first,
      firstRows: median(rounds.map(({ first }) => first)),
      allRows: median(rounds.map(({ all }) => all)),
      kubectl: median(rounds.map(({ kubectl }) => kubectl)),
    };
  } finally {
    await podloom?.stop();
    await cluster.stop();
  }
}
