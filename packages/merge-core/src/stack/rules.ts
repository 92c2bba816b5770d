import type { Rule } from "../tree/rule.ts";

export const stackRules = {
  podView: { id: "stack/pod-view", text: "The layer is applied to the pod template as if that were a Pod." },
  outsideTemplate: {
    id: "stack/outside-template",
    text: "A pod template holds only `metadata` and `spec`, so this does not reach the workload.",
  },
  podIdentity: {
    id: "stack/pod-identity",
    text: "This says that the text is a Pod, which a pod template need not say.",
  },
  otherWorkload: { id: "stack/other-workload", text: "This is meant for another workload." },
} satisfies Record<string, Rule>;
