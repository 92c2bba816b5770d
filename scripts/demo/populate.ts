import { readFileSync } from "node:fs";
import { kubectlDialect } from "../../packages/merge-core/src/formats/yaml/go-dialect.ts";
import { readYaml } from "../../packages/merge-core/src/formats/yaml/read-yaml.ts";
import { toJson } from "../../packages/merge-core/src/tree/json.ts";
import type { LocalCluster } from "../local/cluster.ts";

interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string; annotations?: Record<string, string> };
}

const DEPLOYMENTS = "/apis/apps/v1/namespaces/shop/deployments";

export const manifestsIn = (text: string): Manifest[] =>
  Array.from(readYaml({ layer: 0, text }, kubectlDialect), (document) => toJson(document) as unknown as Manifest);

const manifestsOf = (tool: string): Manifest[] =>
  manifestsIn(readFileSync(new URL(`manifests/${tool}.yaml`, import.meta.url), "utf8"));

function collectionOf({ apiVersion, kind, metadata: { namespace } }: Manifest): string {
  const plural = `${kind.toLowerCase().replace(/y$/, "ie")}s`;
  return `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ""}/${plural}`;
}

async function write(
  cluster: LocalCluster,
  method: string,
  path: string,
  object: object,
  type?: string,
): Promise<void> {
  const { status, body } = await cluster.send(method, path, JSON.stringify(object), type);
  if (status >= 300) throw new Error(`${method} ${path} failed: ${body}`);
}

export const create = (cluster: LocalCluster, manifest: Manifest, manager: string): Promise<void> =>
  write(cluster, "POST", `${collectionOf(manifest)}?fieldManager=${manager}`, manifest);

function apply(cluster: LocalCluster, manifest: Manifest, manager: string): Promise<void> {
  const path = `${collectionOf(manifest)}/${manifest.metadata.name}?fieldManager=${manager}`;
  return write(cluster, "PATCH", path, manifest, "application/apply-patch+yaml");
}

const patch = (cluster: LocalCluster, path: string, change: object, manager: string): Promise<void> =>
  write(
    cluster,
    "PATCH",
    `${DEPLOYMENTS}/${path}?fieldManager=${manager}`,
    change,
    "application/strategic-merge-patch+json",
  );

function withLastApplied(manifest: Manifest): Manifest {
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": `${JSON.stringify(manifest)}\n` };
  return { ...manifest, metadata: { ...manifest.metadata, annotations } };
}

/** Writes each workload as its tool would and under that tool's name, so that the server records the same managers. */
export async function populate(cluster: LocalCluster): Promise<void> {
  for (const manifest of manifestsOf("platform")) await create(cluster, manifest, "platform");
  for (const manifest of manifestsOf("helm")) await create(cluster, manifest, "helm");
  for (const manifest of manifestsOf("argo-cd")) await apply(cluster, manifest, "argocd-controller");
  for (const manifest of manifestsOf("flux")) await apply(cluster, manifest, "kustomize-controller");
  for (const manifest of manifestsOf("kubectl"))
    await create(cluster, withLastApplied(manifest), "kubectl-client-side-apply");

  // An autoscaler takes `replicas` over from Helm.
  await patch(cluster, "web/scale", { spec: { replicas: 5 } }, "kube-controller-manager");
  const initContainers = [
    { name: "vault-agent-init", image: "hashicorp/vault:1.18.3", args: ["agent", "-exit-after-auth"] },
  ];
  await patch(cluster, "catalog", { spec: { template: { spec: { initContainers } } } }, "vault-injector");
  for (const [name, replicas] of Object.entries({ web: 5, checkout: 3, catalog: 2 })) {
    const status = { replicas, updatedReplicas: replicas, readyReplicas: replicas, availableReplicas: replicas };
    await patch(cluster, `${name}/status`, { status }, "kube-controller-manager");
  }
}
