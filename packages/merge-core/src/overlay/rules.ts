import type { Rule } from "../tree/rule.ts";

export const overlayRules = {
  namespace: { id: "kustomize/namespace", text: "`namespace` moves every object of its kustomization." },
  prefix: { id: "kustomize/name-prefix", text: "`namePrefix` goes before the name that the object had until then." },
  suffix: { id: "kustomize/name-suffix", text: "`nameSuffix` goes after the name that the object had until then." },
  label: { id: "kustomize/label", text: "The kustomization gives this label to all of its objects." },
  annotation: { id: "kustomize/annotation", text: "The kustomization gives this annotation to all of its objects." },
  shared: {
    id: "kustomize/shared-value",
    text: "kustomize keeps one value for all the places that a label or annotation was added to at once, so a change to one of them changed this one too.",
    warning: {
      code: "shared-label",
      remedy: "If only one place should change, use a JSON 6902 patch, which separates them.",
    },
  },
  replicas: { id: "kustomize/replicas", text: "`replicas` sets the count of the workload that has, or had, its name." },
  image: { id: "kustomize/image", text: "`images` rewrites each image whose name matches." },
  emptyList: { id: "kustomize/empty-list", text: "kustomize turns a null into an empty list as it looks through it." },
  replacement: { id: "kustomize/replacement", text: "A replacement copies a value from another field." },
  generated: { id: "kustomize/generated", text: "A generator makes this object." },
  renamed: { id: "kustomize/renamed", text: "The patch's `options` allow it to change the object's name or kind." },
  hash: { id: "kustomize/hash", text: "The name of a generated object ends in a hash of its content." },
  reference: { id: "kustomize/reference", text: "A reference follows the object that it names to its new name." },
} satisfies Record<string, Rule>;
