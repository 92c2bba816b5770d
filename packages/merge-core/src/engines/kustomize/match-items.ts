import { type Node, withoutKeys } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, isNull, valueOf } from "../../tree/query.ts";
import type { MergeContext } from "../engine.ts";
import { PATCH } from "../kubectl/strategic/directives.ts";
import { isBlank, type Item, ItemList, keyNodeOf } from "./item-list.ts";
import { kustomizeRules as rules } from "./rules.ts";
import { SELF } from "./schema.ts";
import type { Spelling } from "./spelling.ts";

/** One keyed list's merge. */
export interface Pairing {
  readonly name: string;
  readonly keys: readonly string[];
  readonly spelling: Spelling;
  readonly context: MergeContext;
  /** What to blame for a change that no line of the patch asks for. */
  readonly by: Origin;
  mergeItem(base: Node | undefined, patch: Node | undefined): Node | undefined;
}

/** An item's key values as text. One that it lacks is empty. */
export type Identity = readonly string[];

export function keyTextOf(item: Node, key: string, { spelling }: Pairing): string {
  const value = keyNodeOf(item, key);
  return value && (key === SELF || !isNull(value)) ? spelling.textOf(value) : "";
}

export const identityOf = (item: Node, pairing: Pairing): Identity =>
  pairing.keys.map((key) => keyTextOf(item, key, pairing));

/** Two identities that agree in one key and clash in none both become the more complete one. */
function completeEachOther(identities: Identity[]): void {
  const groups = new Map<string | undefined, number[]>();
  identities.forEach(([first], index) => {
    if (!groups.get(first)?.push(index)) groups.set(first, [index]);
  });
  for (const [index, own] of identities.entries()) {
    const related = own[0]
      ? [...(groups.get(own[0]) ?? []), ...(groups.get("") ?? [])].sort((a, b) => a - b)
      : identities.keys();
    for (const at of related) {
      const other = identities[at] ?? [];
      const agree = own.some((value, key) => value === other[key]);
      if (!agree || own.some((value, key) => value && other[key] && value !== other[key])) continue;
      identities[index] = identities[at] = own.map((value, key) => value || (other[key] ?? ""));
    }
  }
}

/** The identities to merge, the patch's first, and the keys that any item states. */
function identitiesOf(items: readonly Item[], pairing: Pairing): { identities: Identity[]; keys: readonly string[] } {
  const distinct = new Map<string, Identity>();
  items.forEach(({ node }) => {
    const identity = identityOf(node, pairing);
    distinct.set(identity.join("\0"), identity);
  });
  const { keys } = pairing;
  const identities = [...distinct.values()];
  if (keys.length === 1) return { identities, keys };
  completeEachOther(identities);
  const stated = keys.map((_, key) => identities.some((identity) => identity[key]));
  const keep = (_: string, key: number): boolean => stated[key] === true || !stated.includes(true);
  return { identities: identities.map((identity) => identity.filter(keep)), keys: keys.filter(keep) };
}

function withoutDirective(node: Node): Node {
  const directive = valueOf(child(node, PATCH));
  if (node.kind !== "map" || (directive !== "delete" && directive !== "replace" && directive !== "merge")) return node;
  return withoutKeys(node, [PATCH]);
}

const EMPTIED = { rule: rules.emptied };
const DUPLICATE = { rule: rules.duplicate };

/** kustomize merges each identity into a new list, then writes what is left of the base's list over that. */
function pairAnyhow(baseItems: Item[], patchItems: Item[], pairing: Pairing): Item[] {
  const { spelling } = pairing;
  const { identities, keys } = identitiesOf([...patchItems, ...baseItems], pairing);
  const base = new ItemList(keys, spelling, baseItems);
  const patch = baseItems === patchItems ? base : new ItemList(keys, spelling, patchItems);
  const result = new ItemList(keys, spelling);
  for (const identity of identities) {
    const old = base.find(identity);
    const change = patch.find(identity);
    const node = pairing.mergeItem(old?.node, change?.node);
    const target = old && valueOf(child(change?.node, PATCH)) !== "replace" ? old : change;
    if (change) change.node = withoutDirective(change.node);
    if (!node || !target || isBlank(node)) {
      if (change) change.into = change;
      base.set(identity, undefined, change ? { rule: rules.deleteDirective, by: change.written.origin } : EMPTIED);
      continue;
    }
    target.node = node;
    if (change) {
      change.into = target;
      target.namedBy = (old ?? target).namedBy = change.written.origin;
    }
    result.set(identity, target, DUPLICATE);
  }
  for (const item of base.items) {
    const values: string[] = [];
    keys.forEach((key) => {
      const value = keyNodeOf(item.node, key);
      if (value) values.push(spelling.textOf(value));
      else result.append(item);
    });
    const loss = values.length === 0 ? EMPTIED : DUPLICATE;
    if (keys.length > 1) result.set(values, undefined, loss);
    result.set(values, item, loss);
  }
  return result.items;
}

/** The items by their one key, if that tells them apart and none is a directive. */
function byName(items: readonly Item[], pairing: Pairing): Map<string, Item> | undefined {
  const { keys } = pairing;
  if (keys.length > 1) return undefined;
  const named = new Map<string, Item>();
  items.forEach((item) => {
    const { node } = item;
    if (node.kind === "map" && !node.entries.has(PATCH)) named.set(keyTextOf(node, keys[0] ?? SELF, pairing), item);
  });
  return named.size === items.length && !named.has("") ? named : undefined;
}

/** The items that two lists leave, in their order. For nearly all lists that is the patch's, then the rest of the base's. */
export function pair(baseItems: Item[], patchItems: Item[], pairing: Pairing): Item[] {
  const base = byName(baseItems, pairing);
  const patch = baseItems === patchItems ? base : byName(patchItems, pairing);
  if (!base || !patch) return pairAnyhow(baseItems, patchItems, pairing);
  const items: Item[] = [];
  const merge = (target: Item, old: Item | undefined, change: Item | undefined): void => {
    target.node = pairing.mergeItem(old?.node, change?.node) ?? target.node;
    target.namedBy = change?.written.origin;
    if (change) change.into = target;
    items.push(target);
  };
  patch.forEach((change, name) => merge(base.get(name) ?? change, base.get(name), change));
  base.forEach((old, name) => patch.has(name) || merge(old, old, undefined));
  return items;
}
