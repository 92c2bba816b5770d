import type { Origin } from "./origin.ts";
import type { Rule } from "./rule.ts";

/** An integer is a bigint only when a double cannot hold it. */
export type ScalarValue = string | number | bigint | boolean | null;

/** Something that happened to a node on its way into the result. */
export interface Step {
  /**
   * - `added`: the node is new; nothing was in its place.
   * - `replaced`: the node beat `other`.
   * - `repeated`: `other` restated the node's value.
   * - `kept`: `other` was meant to change the node and had no effect.
   * - `merged`: `other` was merged into this map or list, entry by entry.
   * - `converted`: a tool read `other` as this node.
   * - `moved`: the node changed place.
   */
  readonly effect: "added" | "replaced" | "repeated" | "kept" | "merged" | "converted" | "moved";
  readonly rule: Rule;
  /** What caused the step, and so which layer it belongs to. */
  readonly by: Origin;
  readonly other: Node | undefined;
}

/** An entry that a layer took out of a map or a list. */
export interface Removal {
  /** Its key, or the index in the present list before which it stood. */
  readonly at: string | number;
  readonly node: Node;
  readonly rule: Rule;
  readonly by: Origin;
}

interface Traced {
  readonly origin: Origin;
  /** Oldest first. */
  readonly steps: readonly Step[];
}

export interface ScalarNode extends Traced {
  readonly kind: "scalar";
  readonly value: ScalarValue;
  /** The text of a scalar that was written without quotes, which each tool resolves in its own way. */
  readonly plain: string | undefined;
}

export interface MapNode extends Traced {
  readonly kind: "map";
  readonly entries: ReadonlyMap<string, Node>;
  readonly removals: readonly Removal[];
}

export interface ListNode extends Traced {
  readonly kind: "list";
  readonly items: readonly Node[];
  readonly removals: readonly Removal[];
}

/** A value of any shape that only running a program would give. */
export interface UnknownNode extends Traced {
  readonly kind: "unknown";
  readonly expression: string;
}

/** Nodes are immutable. A merge shares every subtree that it leaves alone. */
export type Node = ScalarNode | MapNode | ListNode | UnknownNode;

const NONE: readonly never[] = [];

// Every node is built by one of these, so that all nodes of a kind have one shape and code that reads them stays fast.

export function scalar(value: ScalarValue, origin: Origin, plain?: string, steps: readonly Step[] = NONE): ScalarNode {
  return { kind: "scalar", origin, steps, value, plain };
}

export function map(
  entries: ReadonlyMap<string, Node>,
  origin: Origin,
  steps: readonly Step[] = NONE,
  removals: readonly Removal[] = NONE,
): MapNode {
  return { kind: "map", origin, steps, entries, removals };
}

export function list(
  items: readonly Node[],
  origin: Origin,
  steps: readonly Step[] = NONE,
  removals: readonly Removal[] = NONE,
): ListNode {
  return { kind: "list", origin, steps, items, removals };
}

export function unknown(expression: string, origin: Origin, steps: readonly Step[] = NONE): UnknownNode {
  return { kind: "unknown", origin, steps, expression };
}

/** An integer as a scalar holds it. */
export const integer = (value: bigint): number | bigint =>
  Number.isSafeInteger(Number(value)) ? Number(value) : value;

const extended = <Item>(old: readonly Item[], more: readonly Item[]): readonly Item[] =>
  more.length === 0 ? old : [...old, ...more];

/** The same map, with its history, holding other entries. */
export function withEntries(
  node: MapNode,
  entries: ReadonlyMap<string, Node>,
  removals: readonly Removal[] = NONE,
): MapNode {
  return map(entries, node.origin, node.steps, extended(node.removals, removals));
}

/** The same list, with its history, holding other items. */
export function withItems(node: ListNode, items: readonly Node[], removals: readonly Removal[] = NONE): ListNode {
  return list(items, node.origin, node.steps, extended(node.removals, removals));
}

/** The same list unless `change` gives another node for one of its items. */
export function withChangedItems(node: ListNode, change: (item: Node, index: number) => Node): ListNode {
  let items: Node[] | undefined;
  node.items.forEach((item, index) => {
    const changed = change(item, index);
    if (changed !== item) (items ??= node.items.slice())[index] = changed;
  });
  return items ? withItems(node, items) : node;
}

/** A copy to change. Map's own constructor is slower, since it makes a pair of each entry. */
export function copyOfEntries({ entries }: MapNode): Map<string, Node> {
  const copy = new Map<string, Node>();
  entries.forEach((node, key) => copy.set(key, node));
  return copy;
}

export function withEntry(node: MapNode, key: string, value: Node): MapNode {
  return node.entries.get(key) === value ? node : withEntries(node, copyOfEntries(node).set(key, value));
}

/** Leaves no record. */
export function withoutKeys(node: MapNode, keys: readonly string[]): MapNode {
  const entries = copyOfEntries(node);
  for (const key of keys) entries.delete(key);
  return withEntries(node, entries);
}

export function withStep<Kind extends Node>(node: Kind, step: Step): Kind;
export function withStep(node: Node, step: Step): Node {
  // A spread would leave room for sixteen more.
  const steps = node.steps.toSpliced(node.steps.length, 0, step);
  switch (node.kind) {
    case "scalar":
      return scalar(node.value, node.origin, node.plain, steps);
    case "map":
      return map(node.entries, node.origin, steps, node.removals);
    case "list":
      return list(node.items, node.origin, steps, node.removals);
    case "unknown":
      return unknown(node.expression, node.origin, steps);
  }
}
