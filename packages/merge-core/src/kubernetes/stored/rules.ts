import type { Rule } from "../../tree/rule.ts";

export const storedRules = {
  default: { id: "server/default", text: "The API server fills in this default.", isDefault: true },
  alwaysWritten: {
    id: "server/always-written",
    text: "The API server writes this field even when it is empty.",
    isDefault: true,
  },
  requestFromLimit: {
    id: "server/request-from-limit",
    text: "In a Pod, the API server copies a limit to the request that is missing.",
    isDefault: true,
  },
  podAmount: {
    id: "server/pod-amount",
    text: "The API server completes pod-level resources from those of the containers.",
    isDefault: true,
  },
  toleration: {
    id: "server/toleration",
    text: "Admission lets each Pod stay five minutes on a node that is not ready or cannot be reached.",
    isDefault: true,
  },
  accountAlias: {
    id: "server/account-alias",
    text: "`serviceAccount` is an old name for `serviceAccountName`, and the API server keeps the two equal.",
    isDefault: true,
  },
  gracePeriod: { id: "server/grace-period", text: "The API server stores a Pod's negative grace period as 1." },
  quantity: { id: "server/quantity", text: "The API server stores a quantity in its canonical spelling." },
  empty: { id: "server/empty", text: "To the API server, this empty value is the same as leaving the field out." },
  nullValue: { id: "server/null", text: "The API server reads `null` here as an empty value." },
  gated: {
    id: "server/feature-off",
    text: "This belongs to a feature that is off by default in Kubernetes 1.34, so the API server drops it silently.",
  },
  legacyAnnotation: {
    id: "server/legacy-annotation",
    text: "The API server drops the annotations that defined init containers before Kubernetes 1.8.",
  },
} satisfies Record<string, Rule>;
