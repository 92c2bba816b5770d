import type { Target } from "../composition.ts";
import { identityOf } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { map, type MapNode, type Node } from "../tree/node.ts";
import type { Origin } from "../tree/origin.ts";
import { describe } from "../tree/query.ts";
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

/** @param what The kind of patch, to start a sentence: "A merge patch". */
export function expectMap(patch: Node, what: string): MapNode {
  if (patch.kind === "map") return patch;
  const hint = patch.kind === "list" ? " A list of operations is a JSON patch." : "";
  throw new Refusal("invalid-override", `${what} must be a map, and this is ${describe(patch)}.${hint}`, patch.origin);
}

/** Refuses a value that a merge meets, which the base or any layer may have written. */
export const invalidAt = (origin: Origin, message: string): Refusal =>
  new Refusal(origin.source.layer === 0 ? "invalid-base" : "invalid-override", message, origin);
