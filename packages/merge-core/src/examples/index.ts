import { dagFile, gitSyncByName, sidecarOnBase } from "./airflow.ts";
import { applyDeletesInjected } from "./apply.ts";
import type { Example } from "./example.ts";
import { hungryInitContainer, legacyAnnotation } from "./findings.ts";
import { kustomizeReorders, strategicOrMerge } from "./patches.ts";
import { presetConflict, presetReachesInit } from "./pod-preset.ts";
import { terraformDeployment, terraformPod } from "./terraform.ts";

/** The page opens on the first. */
export const EXAMPLE_GROUPS: { label: string; examples: Example[] }[] = [
  { label: "Airflow", examples: [gitSyncByName, sidecarOnBase, dagFile] },
  { label: "kubectl and kustomize", examples: [strategicOrMerge, kustomizeReorders, applyDeletesInjected] },
  { label: "PodPreset", examples: [presetReachesInit, presetConflict] },
  { label: "Terraform", examples: [terraformPod, terraformDeployment] },
  { label: "Valid, but not what was meant", examples: [hungryInitContainer, legacyAnnotation] },
];
