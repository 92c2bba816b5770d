import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { WorkloadPage } from "../../apps/api/src/cluster/contract.ts";
import { create, manifestsIn } from "../demo/populate.ts";
import { type LocalCluster, startCluster } from "../local/cluster.ts";
import { type RunningPodloom, startPodloom } from "../local/podloom.ts";
import { install, programPath } from "../local/programs.ts";
import { median, type Suite } from "./measure.ts";

const COUNT = 5000;
const RUNS = 5;
const WRITERS = 8;

async function fill(cluster: LocalCluster): Promise<void> {
  const [model] = manifestsIn(readFileSync(new URL("../demo/manifests/helm.yaml", import.meta.url), "utf8"));
  if (!model) throw new Error("The demo has no Deployment to copy.");
  let made = 0;
  const writer = async (): Promise<void> => {
    while (made < COUNT) {
      await create(
        cluster,
        { ...model, metadata: { ...model.metadata, namespace: "default", name: `web-${made++}` } },
        "helm",
      );
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, writer));
}

async function timePodloom({ origin, token }: RunningPodloom): Promise<{ first: number; all: number }> {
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
  if (rows !== COUNT || first === undefined) throw new Error(`Podloom listed ${rows} of ${COUNT} workloads.`);
  return { first, all: performance.now() - start };
}

async function timeKubectl({ kubeconfig, directory }: LocalCluster): Promise<number> {
  const flags = ["--kubeconfig", kubeconfig, "--cache-dir", join(directory, "cache"), "-o", "wide", "--no-headers"];
  const start = performance.now();
  const { stdout } = await promisify(execFile)(programPath("clients", "kubectl"), ["get", "deployments", ...flags], {
    maxBuffer: Infinity,
  });
  const elapsed = performance.now() - start;
  const rows = stdout.trim().split("\n").length;
  if (rows !== COUNT) throw new Error(`kubectl listed ${rows} of ${COUNT} workloads.`);
  return elapsed;
}

/** Lists Deployments on a real local API server, by turns through the built server and through kubectl. */
export const clusterSuite: Suite = async function* () {
  install("cluster");
  const cluster = await startCluster();
  let podloom: RunningPodloom | undefined;
  try {
    await fill(cluster);
    // This fills kubectl's discovery cache.
    await timeKubectl(cluster);
    podloom = await startPodloom(["--kubeconfig", cluster.kubeconfig]);
    const cold = await timePodloom(podloom);
    const rounds = [];
    for (let run = 0; run < RUNS; run++)
      rounds.push({ ...(await timePodloom(podloom)), kubectl: await timeKubectl(cluster) });
    const work = "Listing 5,000 live Deployments";
    yield { work: `${work}: first rows`, podloom: median(rounds.map(({ first }) => first)) };
    yield { work: `${work}: first rows after launch`, podloom: cold.first, remark: "loads the Kubernetes client" };
    yield {
      work: `${work}: all rows`,
      podloom: median(rounds.map(({ all }) => all)),
      beside: { name: "`kubectl get -o wide`", time: median(rounds.map(({ kubectl }) => kubectl)) },
    };
  } finally {
    await podloom?.stop();
    await cluster.stop();
  }
};
