import type { Type } from "../kubernetes/schema.ts";
import { childType } from "../kubernetes/schema.ts";
import { storedLevel, storedValue } from "../kubernetes/stored/as-stored.ts";
import { storedTypeOf } from "../kubernetes/stored/storing.ts";
import type { MapNode, Node } from "../tree/node.ts";
import type { Path, PathStep } from "../tree/path.ts";
import { child, valueOf } from "../tree/query.ts";
import { isUnknown } from "../tree/unknown.ts";
import { type Change, storingFor } from "./stored-changes.ts";

/** From the mildest to the most disruptive. */
export const ACTIONS = ["none", "in-place", "future-pods", "resize", "rollout", "recreate"] as const;
export type Action = (typeof ACTIONS)[number];

/** What the rules of one kind make of an update. */
export interface Verdict {
  actionOf(change: Change): Action;
  /** For the action that outweighs the others. */
  outcome(action: Action): Outcome;
}

export interface Outcome {
  /** The start of a sentence, which the causes complete: "Rolls 3 pods, 1 at a time". */
  lead?: string;
  headline?: string;
  /** A sentence to follow. */
  remark?: string;
  pods?: number | null;
}

/** Reads the fields of the two objects as they would be stored, and remembers whether it met an unknown. */
export class Update {
  restsOnUnknown = false;
  /** A verdict reads many fields under the same few maps. */
  private readonly levels = new Map<Node, Node>();

  constructor(
    readonly before: MapNode,
    readonly after: MapNode,
    readonly changes: readonly Change[],
  ) {}

  stored(side: "before" | "after", ...path: Path): Node | undefined {
    const object = this[side];
    const storing = storingFor(object, this.before);
    let node: Node | undefined = object;
    let type: Type | undefined = storedTypeOf(object);
    for (const step of path) {
      if (!node || node.kind === "unknown") break;
      const level: Node = this.levels.get(node) ?? storedLevel(node, type, storing, node === object);
      this.levels.set(node, level);
      node = child(level, step);
      type = childType(type, step);
    }
    this.restsOnUnknown ||= isUnknown(node);
    return node && storedValue(node, type, storing);
  }

  value(side: "before" | "after", ...path: Path): ReturnType<typeof valueOf> {
    return valueOf(this.stored(side, ...path));
  }

  count(side: "before" | "after", ...path: Path): number | undefined {
    const value = this.value(side, ...path);
    return typeof value === "number" ? value : undefined;
  }
}

export const stepAt = ({ trail }: Change, depth: number): PathStep | undefined => trail[depth]?.step;

export const isUnder = (change: Change, ...path: Path): boolean =>
  path.every((step, depth) => stepAt(change, depth) === step);

export const podCount = (count: number): string => `${count} ${count === 1 ? "pod" : "pods"}`;

/** Whether a change at `depth` in a pod spec's `affinity` touches node affinity and nothing else. */
export function isNodeAffinityOnly(change: Change, depth: number): boolean {
  if (stepAt(change, depth) !== "affinity") return false;
  if (change.trail.length > depth + 1) return stepAt(change, depth + 1) === "nodeAffinity";
  const whole = change.after ?? change.before;
  return !child(whole, "podAffinity") && !child(whole, "podAntiAffinity");
}
