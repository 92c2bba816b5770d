import type { Target } from "../composition.ts";
import { identityOf } from "../kubernetes/workload.ts";
import { map, type MapNode, type Node } from "../tree/node.ts";
import type { LayerSettings } from "./engine.ts";

/** Text written against a pod spec, lifted to the Pod that its engine is handed. */
export function liftToRoot(patch: MapNode, { root }: LayerSettings): MapNode {
  return root === "pod-spec" ? map(new Map([["spec", patch]]), { ...patch.origin }) : patch;
}

/** The document that a patch names by its kind and name. Text written against a pod template names none. */
export function namedTarget(patch: Node, { root }: LayerSettings): Target | undefined {
  const { kind, name, namespace } = identityOf(patch);
  return root === "workload" && kind && name ? { kind, name, namespace } : undefined;
}
