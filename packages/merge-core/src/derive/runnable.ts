import { Refusal } from "../refusal.ts";
import type { Node } from "../tree/node.ts";
import { firstUnknown } from "../tree/unknown.ts";

/** An export that is meant to be run must not put a stand-in where a real value belongs. */
export function refuseUnknown(nodes: readonly Node[]): void {
  for (const node of nodes) {
    const gap = firstUnknown(node);
    if (!gap) continue;
    const message =
      "This value is unknown or masked, so the export would not give the same pod. Put the real value in its place.";
    throw new Refusal("unknown-value", message, gap.origin);
  }
}
