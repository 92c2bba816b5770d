// The moves that a merge is made of. Each returns the node that goes into the result, with a record of how it got there.
import { equal } from "./equal.ts";
import { copyOfEntries, type ListNode, type MapNode, type Node, withEntries, withStep } from "./node.ts";
import type { Origin } from "./origin.ts";
import type { Rule } from "./rule.ts";

export function added<Kind extends Node>(node: Kind, rule: Rule, by: Origin = node.origin): Kind {
  return withStep(node, { effect: "added", rule, by, other: undefined });
}

export function replaced<Kind extends Node>(loser: Node, winner: Kind, rule: Rule, by: Origin = winner.origin): Kind {
  return withStep(winner, { effect: "replaced", rule, by, other: loser });
}

export function repeated<Kind extends Node>(node: Kind, restatement: Node, rule: Rule): Kind {
  return withStep(node, { effect: "repeated", rule, by: restatement.origin, other: restatement });
}

/** Puts `override` where `base` is, if there is one. An equal value changes nothing, so the base stays its origin. */
export function overridden(base: Node | undefined, override: Node, rule: Rule): Node {
  if (!base) return added(override, rule);
  return equal(base, override) ? repeated(base, override, rule) : replaced(base, override, rule);
}

/** `node` stays although `attempt` was meant to change it. */
export function kept<Kind extends Node>(node: Kind, attempt: Node, rule: Rule): Kind {
  return withStep(node, { effect: "kept", rule, by: attempt.origin, other: attempt });
}

/** `node` holds the outcome of merging the entries of `override`, each of which has its own record. */
export function merged<Kind extends MapNode | ListNode>(node: Kind, override: Node, rule: Rule): Kind {
  return withStep(node, { effect: "merged", rule, by: override.origin, other: override });
}

/** A tool read `written` as `node`, which should have the same origin. `by` is in that tool's layer. */
export function converted<Kind extends Node>(written: Node, node: Kind, rule: Rule, by: Origin): Kind {
  return withStep(node, { effect: "converted", rule, by, other: written });
}

export function moved<Kind extends Node>(node: Kind, rule: Rule, by: Origin): Kind {
  return withStep(node, { effect: "moved", rule, by, other: undefined });
}

export function withoutEntry(node: MapNode, key: string, rule: Rule, by: Origin): MapNode {
  const entry = node.entries.get(key);
  if (!entry) return node;
  const entries = copyOfEntries(node);
  entries.delete(key);
  return withEntries(node, entries, [{ at: key, node: entry, rule, by }]);
}

/** What became of a part of a layer that leaves no mark on the result. */
export interface Note {
  /**
   * - `directive`: it steers the merge and is not data.
   * - `no-effect`: the tool dropped or ignored it.
   * - `remark`: something to tell the user, such as why a preset matched. It gives the node no fate.
   */
  readonly kind: "directive" | "no-effect" | "remark";
  /** A map or a list stands for all in it that has no fate of its own. */
  readonly node: Node;
  readonly rule: Rule;
  /** The other side of a conflict. */
  readonly related?: Node;
}
