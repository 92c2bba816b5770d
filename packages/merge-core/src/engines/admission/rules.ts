import type { FindingCodes } from "../../findings/finding.ts";
import type { Rule } from "../../tree/rule.ts";

export const STALE = { code: "cluster-check-stale", remedy: "Check with the cluster again, or delete that layer." };

export const admissionRules = {
  added: { id: "admission/added", text: "The cluster's admission adds this when a pod is created." },
  changed: { id: "admission/changed", text: "The cluster's admission changes this when a pod is created." },
  removed: { id: "admission/removed", text: "The cluster drops this when a pod is created." },
  moved: { id: "admission/moved", text: "The cluster's admission moves this when a pod is created." },
  place: { id: "admission/place", text: "This says which item of the list admission acted on." },
  record: { id: "admission/record", text: "This records what the cluster was asked, and what it said." },
  stale: {
    id: "admission/stale",
    text: "The workload has changed since the cluster checked it, so the cluster's answer is left out.",
    warning: STALE,
  },
} satisfies Record<string, Rule>;

export const CLUSTER_CODES = {
  "cluster-accepted": { severity: "info", meaning: "The cluster refused no dry run." },
  "cluster-admission": { severity: "info", meaning: "The cluster's admission makes this change to the pod." },
  "cluster-refusal": { severity: "error", meaning: "The API server or its admission refuses this." },
  "cluster-warning": { severity: "warning", meaning: "The API server sent a warning." },
  "cluster-unchecked": { severity: "warning", meaning: "A dry run was not made, as when you lack the verb for it." },
} satisfies FindingCodes;
