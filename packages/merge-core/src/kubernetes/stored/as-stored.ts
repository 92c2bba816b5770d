import { fromJson } from "../../tree/json.ts";
import {
  copyOfEntries,
  type MapNode,
  type Node,
  type Removal,
  scalar,
  type ScalarNode,
  withChangedItems,
  withEntries,
} from "../../tree/node.ts";
import { madeBy, type Source } from "../../tree/origin.ts";
import { asMap, isNull } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { converted } from "../../tree/trace.ts";
import { storedSpelling } from "../quantity.ts";
import { childType, type ObjectType, type Type } from "../schema.ts";
import { isAllowed } from "./gated-fields.ts";
import { storedRules } from "./rules.ts";
import { madeByServer, storedTypeOf, type Storing, storingOf } from "./storing.ts";
import { habitsOf, zeroOf } from "./type-habits.ts";

function isEmpty(node: Node, type: Type, zeroIsAbsent: boolean): boolean {
  if (node.kind === "scalar") return node.value === null || (zeroIsAbsent && node.value === zeroOf(type));
  if (node.kind === "list") return type.kind === "list" && node.items.length === 0;
  return node.kind === "map" && type.kind === "map" && node.entries.size === 0;
}

function storedQuantity(node: ScalarNode, finest: "milli" | "nano", { source }: Storing): Node {
  const text = storedSpelling(String(node.value), finest);
  if (text === undefined || text === node.value) return node;
  return converted(node, scalar(text, node.origin), storedRules.quantity, madeBy(source, storedRules.quantity));
}

function storedFields(node: MapNode, type: ObjectType, storing: Storing, isRoot: boolean): MapNode {
  const { zeroIsAbsent, defaults, alwaysWritten, gated, adjust } = habitsOf(type);
  const { source } = storing;
  let entries: Map<string, Node> | undefined;
  const removals: Removal[] = [];
  const current = (): ReadonlyMap<string, Node> => entries ?? node.entries;
  const edit = (): Map<string, Node> => (entries ??= copyOfEntries(node));
  const drop = (key: string, gone: Node, rule: Rule): void => {
    edit().delete(key);
    removals.push({ at: key, node: gone, rule, by: madeBy(source, rule) });
  };

  for (const [key, value] of node.entries) {
    const field = type.fields.get(key);
    if (!field) continue;
    if (isEmpty(value, field.type, zeroIsAbsent.has(key))) drop(key, value, storedRules.empty);
    else if (gated.includes(key) && !isAllowed(storing, type.name, key)) drop(key, value, storedRules.gated);
    else if (field.type.kind === "quantity" && value.kind === "scalar") {
      const quantity = storedQuantity(value, "nano", storing);
      if (quantity !== value) edit().set(key, quantity);
    }
  }
  for (const [key, fallback] of defaults) {
    if (current().has(key)) continue;
    const value = typeof fallback === "function" ? fallback(current(), storing) : fallback;
    if (value !== undefined) edit().set(key, madeByServer(value, storedRules.default, source));
  }
  for (const [key, zero] of alwaysWritten) {
    if (current().has(key) || (isRoot && key === "status")) continue;
    edit().set(key, madeByServer(zero, storedRules.alwaysWritten, source));
  }
  const filled = entries ? withEntries(node, entries, removals) : node;
  return adjust ? adjust(filled, storing) : filled;
}

/** `node` with each of its entries changed, or `node` itself if none is. */
function withChildren(node: Node, change: (entry: Node, step: string | number) => Node): Node {
  if (node.kind === "list") return withChangedItems(node, change);
  if (node.kind !== "map") return node;
  let entries: Map<string, Node> | undefined;
  for (const [key, entry] of node.entries) {
    const changed = change(entry, key);
    if (changed !== entry) (entries ??= copyOfEntries(node)).set(key, changed);
  }
  return entries ? withEntries(node, entries) : node;
}

/**
 * Stores one level: afterwards the node has the entries that the server would keep, and its scalars are final.
 * A comparison can thus store only the parts in which two objects differ.
 */
export function storedLevel(node: Node, type: Type | undefined, storing: Storing, isRoot = false): Node {
  if (type?.kind === "object") return node.kind === "map" ? storedFields(node, type, storing, isRoot) : node;
  if (type?.kind !== node.kind) return node;
  const inner = childType(type, 0);
  return withChildren(node, (entry) => {
    if (isNull(entry)) {
      const rule = storedRules.nullValue;
      return converted(entry, fromJson(zeroOf(inner), entry.origin), rule, madeBy(storing.source, rule));
    }
    return inner?.kind === "quantity" && entry.kind === "scalar" ? storedQuantity(entry, "milli", storing) : entry;
  });
}

export function storedValue(node: Node, type: Type | undefined, storing: Storing, isRoot = false): Node {
  if (!type || node.kind === "scalar") return node;
  return withChildren(storedLevel(node, type, storing, isRoot), (entry, step) =>
    (isRoot && step === "status") || step === "managedFields"
      ? entry
      : storedValue(entry, childType(type, step), storing),
  );
}

const storedObject = (object: MapNode, storing: Storing): MapNode =>
  asMap(storedValue(object, storedTypeOf(object), storing, true)) ?? object;

/**
 * The object as the API server would store it: with defaults and canonical quantities, and without empty values and
 * the fields of features that are off. What the server would refuse stays as written, and so does a custom kind.
 *
 * @param source The layer that the server's doings are put down to.
 * @param live The stored object that this one updates, if any.
 */
export function asStored(object: MapNode, source: Source, live?: MapNode): MapNode {
  return storedObject(object, storingOf(object, source, live));
}

/** The object as the server reads it from a request, before admission adds to it and feature gates take from it. */
export const asDecoded = (object: MapNode, source: Source): MapNode =>
  storedObject(object, { ...storingOf(object, source), decodesOnly: true });
