import { type Node, type UnknownNode, withStep } from "../../tree/node.ts";
import type { MergeContext } from "../engine.ts";
import { kubectlRules } from "./rules.ts";

/** What is merged into an unknown value leaves it unknown. */
export function mergedIntoUnknown(base: UnknownNode, patch: Node, context: MergeContext): UnknownNode {
  const rule = kubectlRules.intoUnknown;
  context.note({ kind: "directive", node: patch, rule });
  return withStep(base, { effect: "merged", rule, by: patch.origin, other: patch });
}
