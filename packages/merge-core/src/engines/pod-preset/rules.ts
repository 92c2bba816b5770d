import type { Rule } from "../../tree/rule.ts";

export const presetRules = {
  matched: {
    id: "pod-preset/matched",
    text: "A preset applies to the pods in its namespace that its selector matches.",
  },
  otherNamespace: { id: "pod-preset/namespace", text: "A preset applies only to pods in its own namespace." },
  notSelected: { id: "pod-preset/selector", text: "A preset applies only to pods whose labels its selector matches." },
  optedOut: { id: "pod-preset/opt-out", text: "No preset applies to a pod that opts out, or to a mirror pod." },
  uncertain: {
    id: "pod-preset/uncertain",
    text: "What a preset does depends on a value that only running the code would give.",
    warning: { code: "preset-uncertain", remedy: "Put a literal in place of the unknown value to be sure." },
  },
  identity: { id: "pod-preset/identity", text: "This names the preset or chooses its pods, and is not injected." },
  strayField: {
    id: "pod-preset/stray-field",
    text: "A preset injects only `env`, `envFrom`, `volumeMounts` and `volumes`.",
  },
  intoContainer: {
    id: "pod-preset/container",
    text: "A preset appends its entries to every container, init containers included.",
  },
  intoPod: { id: "pod-preset/volume", text: "A preset appends its volumes to the pod's." },
  identical: {
    id: "pod-preset/identical",
    text: "A preset skips an entry that is already there, with the same content.",
  },
  unplaced: { id: "pod-preset/unplaced", text: "No container could take this entry." },
  annotation: {
    id: "pod-preset/annotation",
    text: "Each preset that applies leaves an annotation that holds its `resourceVersion`.",
  },
  unversioned: {
    id: "pod-preset/unversioned",
    text: "In a cluster this holds the preset's `resourceVersion`, which its text does not state.",
    isDefault: true,
  },
  conflict: {
    id: "pod-preset/conflict",
    text: "One conflicting entry silently cancels every preset, and the pod is admitted unchanged.",
    warning: { code: "preset-conflict", remedy: "Make the two entries identical, or remove one of them." },
  },
  cancelled: {
    id: "pod-preset/cancelled",
    text: "This preset matches, but a conflict cancels every preset for this pod.",
  },
  envFromErased: {
    id: "pod-preset/env-from-erased",
    text: "A preset's `envFrom` entry that differs from the container's only in `optional` erases that container's whole `envFrom`.",
    warning: { code: "env-from-erased", remedy: "Give both entries the same `optional`, or remove one of them." },
  },
} satisfies Record<string, Rule>;
