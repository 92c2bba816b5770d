import { equal } from "../tree/equal.ts";
import type { Node, Step } from "../tree/node.ts";
import { turnOf } from "../tree/origin.ts";
import { childPointer, type PathStep } from "../tree/path.ts";
import { child, itemsOf, stringOf } from "../tree/query.ts";

/** A node that lost to, repeated or tried to change the node of a place. */
export interface Rival {
  node: Node;
  step: Step;
}

/** A node of the result, with the part of its ancestors' history that bears on it. */
export interface Place {
  node: Node;
  pointer: string;
  depth: number;
  /** Newest first. */
  rivals: readonly Rival[];
  /** The step by which it, or the nearest map or list around it, came into the result. */
  arrival: Step | undefined;
}

function ownRivals(node: Node): Rival[] {
  return node.steps
    .toReversed()
    .flatMap((step) =>
      step.other && step.effect !== "merged" ? [{ node: step.other, step }, ...ownRivals(step.other)] : [],
    );
}

const nameOf = (item: Node): string | undefined => stringOf(child(item, "name"));
const namesByList = new WeakMap<Node, Map<unknown, Node>>();

/** What tells an item from its neighbours: its name, or its value if it is a scalar. */
const identityOf = (item: Node): unknown => (item.kind === "scalar" ? item.value : nameOf(item));

/** The entry of `other` that stands for `entry`: by key in a map, and by name, value or position in a list. */
export function counterpart(other: Node, step: PathStep, entry: Node): Node | undefined {
  const inPlace = child(other, step);
  if (typeof step === "string") return other.kind === "map" ? inPlace : undefined;
  const identity = identityOf(entry);
  if (identity === undefined)
    return equal(inPlace, entry)
      ? inPlace
      : itemsOf(other)
          .slice(0, 50)
          .find((item) => equal(item, entry));
  if (inPlace && identityOf(inPlace) === identity) return inPlace;
  let byIdentity = namesByList.get(other);
  if (!byIdentity)
    namesByList.set(other, (byIdentity = new Map(itemsOf(other).map((item) => [identityOf(item), item]))));
  return byIdentity.get(identity);
}

const isArrival = ({ effect }: Step): boolean => effect === "added" || effect === "replaced";

export function rootPlace(node: Node): Place {
  return { node, pointer: "", depth: 0, rivals: ownRivals(node), arrival: node.steps.findLast(isArrival) };
}

export function enter(parent: Place, step: PathStep, node: Node): Place {
  const inherited = parent.rivals.flatMap((rival) => {
    const entry = counterpart(rival.node, step, node);
    return entry && entry.origin !== node.origin ? [{ node: entry, step: rival.step }, ...ownRivals(entry)] : [];
  });
  const layerOf = (rival: Rival): number => turnOf(rival.step.by.source);
  return {
    node,
    pointer: childPointer(parent.pointer, step),
    depth: parent.depth + 1,
    rivals: [...ownRivals(node), ...inherited].sort((a, b) => layerOf(b) - layerOf(a)),
    arrival: node.steps.findLast(isArrival) ?? parent.arrival,
  };
}
