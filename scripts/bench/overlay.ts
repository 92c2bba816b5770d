import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { dump, load } from "js-yaml";
import { programPath } from "../local/programs.ts";
import { against, preview } from "./command.ts";
import { deployments, OVERRIDES } from "./inputs.ts";
import type { Suite } from "./measure.ts";

/** kustomize's time grows with the square of all objects, so it matters whether a workload comes with others. */
function companions(workload: string): string {
  const { name, namespace } = (load(workload) as { metadata: Record<string, string> }).metadata;
  const objects = [
    {
      apiVersion: "v1",
      kind: "Service",
      metadata: { name, namespace },
      spec: { selector: { app: name }, ports: [{ port: 80 }] },
    },
    { apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace }, data: { LOG_LEVEL: "info" } },
  ];
  return objects.map((object) => `---\n${dump(object)}`).join("");
}

/** A base with a file for each workload, a component, and an overlay with the usual fields. */
function overlayFiles(count: number, seed: number, isAccompanied: boolean): Record<string, string> {
  const workloads = deployments(count, seed)
    .split("---\n")
    .map((text, index) => [`workload-${index}.yaml`, isAccompanied ? text + companions(text) : text] as const);
  const target = { kind: "Deployment" };
  return {
    ...Object.fromEntries(workloads.map(([name, text]) => [`base/${name}`, text])),
    "base/kustomization.yaml": dump({
      resources: workloads.map(([name]) => name),
      commonAnnotations: { owner: "shop" },
    }),
    "tracing/patch.yaml": OVERRIDES.kustomize,
    "tracing/kustomization.yaml": dump({
      apiVersion: "kustomize.config.k8s.io/v1alpha1",
      kind: "Component",
      patches: [{ path: "patch.yaml", target }],
    }),
    "production/kustomization.yaml": dump({
      resources: ["../base"],
      components: ["../tracing"],
      namespace: "production",
      namePrefix: "live-",
      labels: [{ pairs: { stage: "production" }, includeSelectors: true }],
      images: [{ name: "example.org/orders", newTag: "9.9.9" }],
      patches: [{ patch: dump([{ op: "replace", path: "/spec/replicas", value: 3 }]), target }],
    }),
  };
}

export const overlaySuite: Suite = async function* ({ seed, folder }) {
  for (const [count, isAccompanied] of [
    [5, true],
    [200, true],
    [200, false],
  ] as const) {
    for (const [name, text] of Object.entries(overlayFiles(count, seed, isAccompanied))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    const compare = against("kustomize", [programPath("clients", "kustomize"), "build", "production"], folder, 9);
    const others = isAccompanied ? ", each with a Service and a ConfigMap" : " and nothing else";
    yield await compare(`Command: an overlay of ${count} Deployments${others}`, preview("production"));
  }
};
