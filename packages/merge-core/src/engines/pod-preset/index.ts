import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { identityOf, labelsOf, podOf } from "../../kubernetes/workload.ts";
import type { Engine, Starter } from "../engine.ts";
import { starterLayer } from "../kubectl/starters.ts";
import { presetRules } from "./rules.ts";

const starter: Starter = {
  label: "PodPreset",
  description: "Injects variables and volumes into every container of the pods that it selects.",
  layers(workload) {
    const { namespace } = identityOf(workload);
    const [label] = labelsOf(podOf(workload));
    return starterLayer("preset", {
      apiVersion: "settings.k8s.io/v1alpha1",
      kind: "PodPreset",
      metadata: { name: "example", ...(namespace && { namespace }) },
      spec: {
        selector: label ? { matchLabels: Object.fromEntries([label]) } : {},
        env: [{ name: "FROM_PRESET", value: "yes" }],
      },
    });
  },
};

const podPreset: Engine = {
  id: "pod-preset",
  label: "PodPreset",
  summary:
    "Kubernetes removed PodPreset, which injects variables and volumes into new pods, in 1.20; it lives on as a webhook.",
  phase: "pod-creation",
  options: [],
  starters: [starter],
  rules: Object.values(presetRules),
  dialect: kubectlDialect,
  fixedRoot: "pod",
  recognise: (text) =>
    /^[ \t{-]*["']?kind["']?\s*:\s*["']?PodPreset\b|"kind":\s*"PodPreset"/m.test(text) ? "yaml" : undefined,
  open: async (source) => (await import("./open-presets.ts")).openPresets(source),
  loadDeriver: async () => (await import("./derive.ts")).presetDeriver,
};

export const podPresetEngines: Engine[] = [podPreset];
