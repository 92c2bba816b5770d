// Opens Podloom on a real local cluster, which is deleted on exit. Arguments go to `podloom serve`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { install, programPath } from "../local/programs.ts";
import { startDemoCluster } from "./demo-cluster.ts";

const STORIES = `
Open a workload from the cluster, in the context "admin" and the namespace "shop":

  deployment/web        Helm wrote it, and an autoscaler has its replicas. Override "migrate".
  deployment/checkout   Argo CD keeps it in sync. See a kustomize patch reorder its init containers.
  deployment/catalog    Applied with kubectl. Apply it without init containers, and the injected one goes too.
  pod/worker            In the namespace "airflow": a worker with a git-sync init container.

"Check with the cluster" shows the init container and the limits that admission adds in "shop".
The context "reader" may only read "shop". Press Ctrl+C to stop.
`;

try {
  install("cluster");
  for (const program of ["etcd", "kube-apiserver"] as const) programPath("cluster", program);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());

console.log("Starting etcd and kube-apiserver…");
const cluster = await startDemoCluster().catch((error: unknown) => {
  if (stopping.signal.aborted) process.exit(1);
  throw error;
});
if (!stopping.signal.aborted) {
  console.log(`${STORIES}For kubectl: --kubeconfig ${cluster.kubeconfig}\n`);
  const command = fileURLToPath(new URL("../../dist/podloom.js", import.meta.url));
  const flags = ["--kubeconfig", cluster.kubeconfig, ...process.argv.slice(2)];
  const podloom = spawn(process.execPath, [command, "serve", ...flags], { stdio: "inherit" });
  stopping.signal.addEventListener("abort", () => podloom.kill());
  await once(podloom, "exit");
  process.exitCode = podloom.exitCode ?? 0;
}
await cluster.stop();
