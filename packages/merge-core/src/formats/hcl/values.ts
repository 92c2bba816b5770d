// HCL's values are nodes of the traced tree. These are its conversions between them.
import { Refusal } from "../../refusal.ts";
import { list, type ListNode, type MapNode, type Node, scalar, type ScalarNode } from "../../tree/node.ts";
import { type Origin, writtenAt } from "../../tree/origin.ts";
import { describe, forEachLeaf } from "../../tree/query.ts";

/** What Terraform refuses although it parses. */
export function invalid(message: string, origin: Origin): Refusal {
  return new Refusal(origin.source.layer === 0 ? "invalid-base" : "invalid-override", message, origin);
}

const mismatch = (wanted: string, node: Node, at: Origin): Refusal =>
  invalid(`Terraform needs ${wanted} here, and this is ${describe(node)}.`, at);

/** HCL never writes an exponent. */
function numberText(value: number | bigint): string {
  const text = String(value);
  return text.includes("e")
    ? value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 17 })
    : text;
}

export function toText(node: Node, at: Origin): string {
  if (node.kind !== "scalar" || node.value === null) throw mismatch("text", node, at);
  return typeof node.value === "string" || typeof node.value === "boolean"
    ? String(node.value)
    : numberText(node.value);
}

export function toNumber(node: Node, at: Origin): number {
  const value = node.kind === "scalar" ? node.value : null;
  if (typeof value === "number" || typeof value === "bigint") return Number(value);
  if (typeof value === "string" && /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})?$/i.test(value))
    return Number(value);
  throw mismatch("a number", node, at);
}

export function toWholeNumber(node: Node, at: Origin): number {
  const value = toNumber(node, at);
  if (!Number.isInteger(value)) throw mismatch("a whole number", node, at);
  return value;
}

export function toBoolean(node: Node, at: Origin): boolean {
  const value = node.kind === "scalar" ? node.value : null;
  if (value === true || value === "true" || value === "1") return true;
  if (value === false || value === "false" || value === "0") return false;
  throw mismatch("`true` or `false`", node, at);
}

export function toItems(node: Node, at: Origin): readonly Node[] {
  if (node.kind !== "list") throw mismatch("a list", node, at);
  return node.items;
}

export function toEntries(node: Node, at: Origin): MapNode["entries"] {
  if (node.kind !== "map") throw mismatch("a map", node, at);
  return node.entries;
}

/** The same written value, read as another type. */
export const retyped = (node: Node, value: ScalarNode["value"]): Node =>
  node.kind === "scalar" && node.value === value ? node : scalar(value, node.origin);

export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export function holdsUnknown(node: Node): boolean {
  let found = false;
  forEachLeaf(node, ({ kind }) => void (found ||= kind === "unknown"));
  return found;
}

/** As `jsonencode` writes it: keys in order, and HTML's special characters escaped. */
export function jsonText(node: Node): string {
  if (node.kind === "list") return `[${node.items.map(jsonText).join(",")}]`;
  const quote = (text: string): string =>
    JSON.stringify(text).replaceAll(/[<>&\u2028\u2029]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
  if (node.kind === "map") {
    return `{${sortedEntries(node.entries)
      .map(([key, value]) => `${quote(key)}:${jsonText(value)}`)
      .join(",")}}`;
  }
  if (node.kind === "unknown") return node.expression;
  if (node.value === null) return "null";
  return typeof node.value === "string" ? quote(node.value) : toText(node, node.origin);
}

export const sortedEntries = (entries: MapNode["entries"]): [string, Node][] =>
  [...entries].toSorted(([a], [b]) => compareText(a, b));

export const distinct = (items: readonly Node[]): Node[] => [
  ...new Map(items.map((item) => [jsonText(item), item])).values(),
];

const sets = new WeakSet<Node>();

export const isSet = (node: Node): boolean => sets.has(node);

/** A set is a list without repeats, in the order in which Terraform visits it. */
export function setOf(items: readonly Node[], origin: Origin): ListNode {
  const order = (a: Node, b: Node): number => {
    if (a.kind !== "scalar" || b.kind !== "scalar") return compareText(jsonText(a), jsonText(b));
    if (typeof a.value === "number" && typeof b.value === "number") return a.value - b.value;
    return compareText(String(a.value), String(b.value));
  };
  const set = list(distinct(items).toSorted(order), origin);
  sets.add(set);
  return set;
}

/** A map's key as a value, with the line that spells it where there is one. */
export function keyNode(key: string, value: Node, at: Origin): Node {
  const { source, keyStart } = value.origin;
  const start = keyStart + Number(source.text[keyStart] === '"');
  const isSpelled = keyStart >= 0 && source.text.startsWith(key, start);
  return scalar(key, isSpelled ? writtenAt(source, start, start + key.length) : at);
}

/** The keys and values that `for`, `dynamic` and `for_each` visit, in their order. */
export function pairsOf(collection: Node, at: Origin): [Node, Node][] {
  if (collection.kind === "map") {
    return sortedEntries(collection.entries).map(([key, value]) => [keyNode(key, value, at), value]);
  }
  if (collection.kind !== "list") throw mismatch("a list, a set or a map", collection, at);
  return collection.items.map((item, index) => [isSet(collection) ? item : scalar(index, at), item]);
}
