import type { MergeContext } from "../engines/engine.ts";
import { podPath, titleOf } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { copyOfEntries, map, type MapNode, type Node, scalar } from "../tree/node.ts";
import { madeBy, type Source, wholeOf } from "../tree/origin.ts";
import { asMap, nodeAt, withNodeAt } from "../tree/query.ts";
import { stackRules } from "./rules.ts";

const POD_IDENTITY = new Map([
  ["apiVersion", "v1"],
  ["kind", "Pod"],
]);

/** Hands a workload's pod template to `merge` as a Pod, and puts the outcome back. */
export function throughPodView(
  workload: MapNode,
  source: Source,
  context: MergeContext,
  merge: (pod: MapNode) => MapNode,
): MapNode {
  const path = podPath(workload);
  const template = path && asMap(nodeAt(workload, path));
  if (!template) {
    const message = `This layer is written against a pod, and ${titleOf(workload)} has no pod template.`;
    throw new Refusal("invalid-option", message, wholeOf(source));
  }
  if (path.length === 0) return merge(workload);

  const view = new Map<string, Node>();
  for (const [key, value] of POD_IDENTITY) view.set(key, scalar(value, madeBy(source, stackRules.podView)));
  template.entries.forEach((node, key) => view.set(key, node));
  const pod = merge(map(view, template.origin, template.steps, template.removals));

  const entries = copyOfEntries(pod);
  for (const [key, node] of pod.entries) {
    if (key === "metadata" || key === "spec" || template.entries.has(key)) continue;
    entries.delete(key);
    for (const written of [node, ...node.steps.map(({ other }) => other)]) {
      if (!written || written.origin.madeBy) continue;
      if (POD_IDENTITY.has(key)) context.note({ kind: "directive", node: written, rule: stackRules.podIdentity });
      else context.note({ kind: "no-effect", node: written, rule: stackRules.outsideTemplate });
    }
  }
  const removals = pod.removals.filter(({ node }) => node.origin.madeBy !== stackRules.podView);
  return withNodeAt(workload, path, map(entries, pod.origin, pod.steps, removals));
}
