import { podPath } from "../../kubernetes/workload.ts";
import type { MapNode } from "../../tree/node.ts";
import { toPointer } from "../../tree/path.ts";
import { BASELINE } from "./baseline.ts";
import { RESTRICTED } from "./restricted.ts";
import { Review } from "./review.ts";

type PodSecurityLevel = "privileged" | "baseline" | "restricted";

export interface PodSecurity {
  /** The strictest standard that nothing known breaks. */
  level: PodSecurityLevel;
  /** What keeps the pod from the next level. `path` is a JSON pointer, and may name a field that is missing. */
  blockers: { control: string; path: string; reason: string }[];
  /** An unknown value could make the level lower. */
  uncertain: boolean;
}

/** The Pod Security Standard that an object's pod meets. Nothing for an object without a pod. */
export function podSecurityOf(object: MapNode): PodSecurity | undefined {
  const path = podPath(object);
  if (!path) return undefined;
  const pod = new Review(object, path);
  const isBaseline = pod.passes(BASELINE);
  const mayBePrivileged = pod.uncertain;
  const level = !isBaseline ? "privileged" : pod.passes(RESTRICTED) ? "restricted" : "baseline";
  return {
    level,
    blockers: pod.breaches.map(({ control, place, reason }) => ({ control, path: toPointer(place.path), reason })),
    uncertain: level === "restricted" ? pod.uncertain : isBaseline && mayBePrivileged,
  };
}
