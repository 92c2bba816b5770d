import type { FieldSet } from "../../../kubernetes/field-set.ts";
import { type Place, placeUnder, shapeOf, stepToItem } from "../../../kubernetes/field-shape.ts";
import { type MapNode, type Node, type Removal, withEntries, withItems } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import { isLeaf } from "../../../tree/query.ts";
import { serverRules as rules } from "../rules.ts";

/** A named field counts as held when anything in it is. A list item or a map entry must be held itself. */
const holds = (set: FieldSet | undefined, isNamed: boolean): boolean => set !== undefined && (set.isMember || isNamed);

/** The line of the manifest that a merge has paired with this node, or the nearest above it. */
const nearestLine = (node: Node, above: Origin): Origin =>
  node.steps.findLast(({ effect, by }) => (effect === "merged" || effect === "kept") && by.source === above.source)
    ?.by ?? above;

interface Claims {
  /** What this manager applied last time. */
  last: FieldSet;
  /** What all managers own, this one's new manifest included. */
  owned: FieldSet | undefined;
  /** Nobody holds something that this is a part of. */
  isOrphaned: boolean;
}

function pruned(node: Node, place: Place, { last, owned, isOrphaned }: Claims, above: Origin): Node {
  if (shapeOf(node, place) === "atomic") return node;
  const by = { ...nearestLine(node, above), madeBy: rules.dropped };
  const isNamed = node.kind === "map" && place.type?.kind !== "map";
  const prune = (entry: Node, step: string, inner: Place): Node | undefined => {
    const applied = last.children.get(step);
    if (!applied) return entry;
    const held = owned?.children.get(step);
    const claims = { last: applied, owned: held, isOrphaned: isOrphaned || !holds(held, isNamed) };
    if (claims.isOrphaned && holds(applied, isNamed)) return undefined;
    const rest = pruned(entry, inner, claims, by);
    // The server does not keep a map or a list that it has emptied, even one that the manifest spells as empty.
    return isLeaf(rest) && !isLeaf(entry) ? undefined : rest;
  };

  const removals: Removal[] = [];
  if (node.kind === "list") {
    const items: Node[] = [];
    for (const item of node.items) {
      const rest = prune(item, stepToItem(item, place) ?? "", placeUnder(place, 0));
      if (rest) items.push(rest);
      else removals.push({ at: items.length, node: item, rule: rules.dropped, by });
    }
    return withItems(node, items, removals);
  }
  if (node.kind !== "map") return node;
  const entries = new Map<string, Node>();
  for (const [key, entry] of node.entries) {
    const rest = prune(entry, `f:${key}`, placeUnder(place, key));
    if (rest) entries.set(key, rest);
    else removals.push({ at: key, node: entry, rule: rules.dropped, by });
  }
  return withEntries(node, entries, removals);
}

/** Removes what the manager applied last time and nobody holds any more. */
export function withoutDropped(
  object: MapNode,
  place: Place,
  last: FieldSet,
  owned: FieldSet,
  manifest: Origin,
): MapNode {
  const rest = pruned(object, place, { last, owned, isOrphaned: false }, manifest);
  return rest.kind === "map" ? rest : object;
}
