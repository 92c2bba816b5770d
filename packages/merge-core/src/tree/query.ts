import { map, type MapNode, type Node, type ScalarValue, withEntry, withItems } from "./node.ts";
import type { Path, PathStep } from "./path.ts";

export function child(node: Node | undefined, step: PathStep): Node | undefined {
  if (node?.kind === "map") return node.entries.get(typeof step === "string" ? step : String(step));
  return node?.kind === "list" ? node.items[Number(step)] : undefined;
}

export const nodeAt = (root: Node | undefined, path: Path): Node | undefined => path.reduce(child, root);

export const asMap = (node: Node | undefined): MapNode | undefined => (node?.kind === "map" ? node : undefined);

const NO_ITEMS: readonly Node[] = [];

/** The items of a list; nothing for any other node. */
export const itemsOf = (node: Node | undefined): readonly Node[] => (node?.kind === "list" ? node.items : NO_ITEMS);

export const valueOf = (node: Node | undefined): ScalarValue | undefined =>
  node?.kind === "scalar" ? node.value : undefined;

export const stringOf = (node: Node | undefined): string | undefined =>
  node?.kind === "scalar" && typeof node.value === "string" ? node.value : undefined;

export const isNull = (node: Node | undefined): boolean => node?.kind === "scalar" && node.value === null;

/** A scalar, an unknown, or an empty map or list: what has an origin of its own. */
export function isLeaf(node: Node): boolean {
  if (node.kind === "map") return node.entries.size === 0;
  return node.kind !== "list" || node.items.length === 0;
}

export function forEachChild(node: Node, visit: (child: Node, step: PathStep) => void): void {
  if (node.kind === "map") node.entries.forEach(visit);
  else if (node.kind === "list") node.items.forEach(visit);
}

export function forEachLeaf(node: Node, visit: (leaf: Node) => void): void {
  if (isLeaf(node)) visit(node);
  else forEachChild(node, (entry) => forEachLeaf(entry, visit));
}

/** Puts `value` at the end of a chain of maps that exist. */
export function withNodeAt(root: MapNode, [key, ...rest]: readonly string[], value: MapNode): MapNode {
  if (key === undefined) return value;
  const inner = asMap(root.entries.get(key));
  return withEntry(root, key, inner ? withNodeAt(inner, rest, value) : value);
}

/** Puts `value` at a path through maps and lists, and makes the maps that are missing on the way. */
export function withValueAt<Kind extends Node>(root: Kind, path: Path, value: Node): Kind;
export function withValueAt(root: Node, [step, ...rest]: Path, value: Node): Node {
  if (step === undefined) return value;
  const inner = withValueAt(child(root, step) ?? map(new Map(), root.origin), rest, value);
  if (root.kind === "list") return withItems(root, root.items.with(Number(step), inner));
  return root.kind === "map" ? withEntry(root, String(step), inner) : root;
}

/** For messages: "a list", "the number 5". */
export function describe(node: Node): string {
  if (node.kind === "unknown") return "an unknown value";
  if (node.kind !== "scalar") return `a ${node.kind}`;
  const { value } = node;
  if (value === null) return "null";
  if (typeof value === "string")
    return `the text ${JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)}`;
  return typeof value === "boolean" ? `the boolean ${value}` : `the number ${value}`;
}

/** The path to the first node that passes a test. */
export function findPath(root: Node, test: (node: Node) => boolean): PathStep[] | undefined {
  if (test(root)) return [];
  let found: PathStep[] | undefined;
  forEachChild(root, (entry, step) => {
    const rest = found ? undefined : findPath(entry, test);
    if (rest) found = [step, ...rest];
  });
  return found;
}
