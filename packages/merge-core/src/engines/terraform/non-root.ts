import { podPath } from "../../kubernetes/workload.ts";
import type { MapNode } from "../../tree/node.ts";
import type { Path } from "../../tree/path.ts";
import { child, itemsOf, nodeAt, valueOf } from "../../tree/query.ts";
import { terraformRules } from "./rules.ts";

/** The containers' security contexts in which the provider's own `runAsNonRoot: false` beats the pod's `true`. */
export function contextsThatAllowRoot(object: MapNode): Path[] {
  const spec = [...(podPath(object) ?? []), "spec"];
  if (valueOf(nodeAt(object, [...spec, "securityContext", "runAsNonRoot"])) !== true) return [];
  return ["initContainers", "containers"]
    .flatMap((key) =>
      itemsOf(nodeAt(object, [...spec, key])).map((_, index) => [...spec, key, index, "securityContext"]),
    )
    .filter((path) => child(nodeAt(object, path), "runAsNonRoot")?.origin.madeBy === terraformRules.zero);
}
