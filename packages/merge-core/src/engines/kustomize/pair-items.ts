import { type ListNode, type Node, withItems } from "../../tree/node.ts";
import { child, describe, valueOf } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import { added, kept, merged } from "../../tree/trace.ts";
import { PATCH } from "../kubectl/strategic/directives.ts";
import { type Departure, tracedList } from "../kubectl/strategic/trace-list.ts";
import { invalidAt } from "../patch-text.ts";
import { isBlank, type Item } from "./item-list.ts";
import { type Identity, identityOf, keyTextOf, pair, type Pairing } from "./match-items.ts";
import { kustomizeRules as rules } from "./rules.ts";
import { SELF } from "./schema.ts";

function checkShapes(items: readonly Node[], { name, keys }: Pairing): void {
  const shape = keys[0] === SELF ? "scalar" : "map";
  const item = items.find((each) => each.kind !== shape && each.kind !== "unknown" && !isBlank(each));
  if (item) {
    const message = `kustomize cannot merge \`${name}\`, because it holds ${describe(item)}. Correct or remove that item.`;
    throw invalidAt(item.origin, message);
  }
}

/** Why nothing of a patch's item is in the result. */
function whyIgnored(
  { written, into }: Item,
  { keys }: Pairing,
  siblings: ReadonlySet<string>,
  identity: Identity,
): Rule {
  if (!identity[0] || into?.loss?.rule === rules.emptied) return rules.keyless;
  if (valueOf(child(written, PATCH)) === "replace" && into) return rules.replaceOnItem;
  if (siblings.has(identity.join("\0"))) return rules.duplicateInPatch;
  if (keys.length === 1) return into ? rules.patchedDuplicate : rules.keyless;
  if (into && into.from >= 0) return rules.patchedDuplicate;
  return worded(
    rules.secondKey,
    `kustomize ignores this item, because only one of it and the base's item states \`${keys[1]}\`.`,
  );
}

function noteIgnored(patchItems: readonly Item[], present: ReadonlySet<Item>, pairing: Pairing): void {
  const earlier = new Set<string>();
  for (const item of patchItems) {
    const { written, into } = item;
    const identity = identityOf(written, pairing);
    // A deletion has been noted by the merge of the item.
    const deletes = into && valueOf(child(written, PATCH)) === "delete";
    if (!deletes && !present.has(into ?? item)) {
      pairing.context.note({ kind: "no-effect", node: written, rule: whyIgnored(item, pairing, earlier, identity) });
    }
    earlier.add(identity.join("\0"));
  }
}

/** Most lists are not patched and hold no surprise: every item states the same keys, and the first tells it apart. */
function staysAsItIs({ items }: ListNode, pairing: Pairing): boolean {
  const { keys } = pairing;
  const seen = new Set<string>();
  return items.every((item) => {
    const name = keyTextOf(item, keys[0] ?? SELF, pairing);
    if (item.kind !== "map" || !name || seen.has(name)) return false;
    seen.add(name);
    const isRegular =
      keys.length === 1 ||
      keys.every((key) => (child(items[0], key) ? keyTextOf(item, key, pairing) : !child(item, key)));
    return isRegular && pairing.mergeItem(item, undefined) === item;
  });
}

const isCollection = ({ kind }: Node): boolean => kind === "map" || kind === "list";

/**
 * The maps and lists in a set have one identity, so only the first counts. kustomize drops it if it is empty, and
 * otherwise fails as soon as it puts another item after it.
 */
function pairOddSet(base: ListNode, patch: ListNode, first: Node, pairing: Pairing): ListNode {
  const odd = pairing.mergeItem(undefined, first);
  const stays = odd !== undefined && !isBlank(odd);
  const after = patch.items.slice(patch.items.indexOf(first));
  if (stays && (base.items.length > 0 || !after.every(isCollection))) checkShapes([first], pairing);
  if (base === patch)
    checkShapes(
      after.slice(1).filter((item) => !isBlank(item)),
      pairing,
    );
  for (const node of after.filter(isCollection).slice(stays ? 1 : 0))
    pairing.context.note({ kind: "no-effect", node, rule: rules.keyless });
  const values = withItems(
    patch,
    patch.items.filter((item) => !isCollection(item)),
  );
  const result = pairItems(base === patch ? values : base, values, pairing);
  return stays ? withItems(result, [...result.items, added(odd, rules.newItem)]) : result;
}

/** Merges a keyed list. kustomize merges a list that the base lacks with itself, so `base` may be `patch`. */
export function pairItems(base: ListNode, patch: ListNode | undefined, pairing: Pairing): ListNode {
  const collection = pairing.keys[0] === SELF && patch?.items.find(isCollection);
  if (patch && collection) return pairOddSet(base, patch, collection, pairing);
  if (!patch && staysAsItIs(base, pairing)) return base;
  checkShapes(base.items, pairing);
  const itemOf = (node: Node, from: number): Item => ({
    node,
    written: node,
    from,
    namedBy: undefined,
    into: undefined,
    loss: undefined,
  });
  const patchItems = patch?.items.map((node) => itemOf(node, -1)) ?? [];
  const isNew = base === patch;
  const baseItems = isNew ? patchItems : base.items.map(itemOf);
  const items = pair(baseItems, patchItems, pairing);
  if (!patch && items.length === base.items.length && items.every(({ node }, index) => node === base.items[index]))
    return base;

  const present = new Set(items);
  if (!patchItems.every((item) => present.has(item.into ?? item))) noteIgnored(patchItems, present, pairing);
  const by = patch?.origin ?? pairing.by;
  const departures = baseItems
    .filter((item) => !isNew && !present.has(item))
    .map(({ from, written, loss }): Departure => ({
      from,
      node: written,
      rule: loss?.rule ?? rules.keyless,
      by: loss?.by ?? by,
    }));
  const slots = items.map((item) =>
    item.from < 0 && !isNew ? { node: added(item.node, rules.newItem), from: -1, namedBy: item.namedBy } : item,
  );
  const named = pairing.name === "initContainers" ? rules.initOrder : rules.toFront;
  const result = tracedList(base, slots, departures, { named, unnamed: rules.firstPlace, by });
  if (!patch || isNew) return result;
  return patch.items.length === 0 && items.length > 0
    ? kept(result, patch, rules.empty)
    : merged(result, patch, rules.keyedList);
}
