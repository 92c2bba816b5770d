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

/** Gives nothing for a map or a list that loses all it had. The server does not keep such a one, even if the manifest spells it as empty. */
function pruned(node: Node, place: Place, { last, owned, isOrphaned }: Claims, above: Origin): Node | undefined {
  if (shapeOf(node, place) === "atomic" || isLeaf(node)) return node;
  const emptied = new Set<Node>();
  let keepsAny = false;
  const by = { ...nearestLine(node, above), madeBy: rules.dropped };
  const isNamed = node.kind === "map" && place.type?.kind !== "map";
  const prune = (entry: Node, step: string, inner: Place): Node | undefined => {
    const applied = last.children.get(step);
    const held = owned?.children.get(step);
    const isEntryOrphaned = isOrphaned || !holds(held, isNamed);
    if (isEntryOrphaned && holds(applied, isNamed)) return undefined;
    keepsAny = true;
    const rest = applied
      ? pruned(entry, inner, { last: applied, owned: held, isOrphaned: isEntryOrphaned }, by)
      : entry;
    if (!rest) emptied.add(entry);
    return rest;
  };

  const removals: Removal[] = [];
  if (node.kind === "list") {
    const items: Node[] = [];
    for (const item of node.items) {
      const rest = prune(item, stepToItem(item, place) ?? "", placeUnder(place, 0));
      if (rest) items.push(rest);
      else removals.push({ at: items.length, node: item, rule: rules.dropped, by });
    }
    return keepsAny ? withItems(node, items, removals) : undefined;
  }
  if (node.kind !== "map") return node;
  const entries = new Map<string, Node>();
  for (const [key, entry] of node.entries) {
    const rest = prune(entry, `f:${key}`, placeUnder(place, key));
    if (rest) entries.set(key, rest);
    else removals.push({ at: key, node: entry, rule: emptied.has(entry) ? rules.emptied : rules.dropped, by });
  }
  return keepsAny ? withEntries(node, entries, removals) : undefined;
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
  return rest?.kind === "map" ? rest : object;
}
