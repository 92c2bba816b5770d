import type { Rule } from "../../tree/rule.ts";

export const terraformRules = {
  identity: { id: "terraform/identity", text: "The type of the resource decides `apiVersion` and `kind`." },
  default: {
    id: "terraform/default",
    text: "The Terraform provider sends this default of its own when the attribute is left out.",
    isDefault: true,
  },
  zero: {
    id: "terraform/zero",
    text: "The Terraform provider cannot tell this attribute's absence from its empty value, so it sends the empty value.",
    isDefault: true,
  },
  value: { id: "terraform/value", text: "Terraform sends the object that the resource describes, whatever was there." },
  absent: { id: "terraform/absent", text: "The resource does not describe this, so Terraform does not send it." },
  order: { id: "terraform/order", text: "Terraform sends blocks in the order in which they are written." },
  stays: {
    id: "terraform/computed",
    text: "When this attribute is left out, Terraform keeps the value that the block in the same position had.",
  },
  ignored: { id: "terraform/ignore-changes", text: "`ignore_changes` makes Terraform keep the old value here." },
  setting: { id: "terraform/setting", text: "This steers the provider, and is no part of the object." },
  otherResource: { id: "terraform/other-resource", text: "This resource describes another workload." },
  neverSent: { id: "terraform/never-sent", text: "The provider accepts this and never sends it to Kubernetes." },
  emptyNotSent: { id: "terraform/empty-not-sent", text: "The provider takes this empty value as left out." },
  needsNeighbour: {
    id: "terraform/needs-neighbour",
    text: "The provider sends a limit per index only for an Indexed Job, and a profile's path only for the type Localhost.",
  },
  onlyFirst: { id: "terraform/only-first", text: "The provider sends only the first block of this name." },
} satisfies Record<string, Rule>;
