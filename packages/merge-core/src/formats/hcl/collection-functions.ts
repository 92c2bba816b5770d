import { equal } from "../../tree/equal.ts";
import { map, type Node, scalar } from "../../tree/node.ts";
import { isNull, valueOf } from "../../tree/query.ts";
import type { Call, HclFunction } from "./call.ts";
import { charactersOf } from "./text-functions.ts";
import {
  compareText,
  distinct,
  holdsUnknown,
  keyNode,
  retyped,
  setOf,
  sortedEntries,
  toBoolean,
  toEntries,
  toItems,
  toNumber,
  toText,
} from "./values.ts";

const isBlank = (node: Node): boolean => isNull(node) || valueOf(node) === "";
const flattened = (node: Node): readonly Node[] => (node.kind === "list" ? node.items.flatMap(flattened) : [node]);
const allItems = ({ args, at }: Call): Node[] => args.flatMap((arg) => toItems(arg, at));

/** A list, set or map has one element type, so text among its scalars makes text of them all. */
function unifier(nodes: Iterable<Node>): (node: Node) => Node {
  const hasText = [...nodes].some((node) => typeof valueOf(node) === "string");
  return (node) =>
    hasText && node.kind === "scalar" && !isNull(node) ? retyped(node, toText(node, node.origin)) : node;
}

const unified = (items: readonly Node[]): Node[] => items.map(unifier(items));

const unlessNull =
  (convert: HclFunction): HclFunction =>
  (call) =>
    isNull(call.arg(0)) ? call.arg(0) : convert(call);

const wholly =
  (compute: HclFunction): HclFunction =>
  (call) =>
    call.args.some(holdsUnknown) ? undefined : compute(call);

function range(call: Call): Node[] {
  const [first = call.integer(0), second, third] = call.args.map((arg) => toNumber(arg, call.at));
  const [start, limit] = second === undefined ? [0, first] : [first, second];
  const step = third ?? (limit < start ? -1 : 1);
  const length = Math.ceil((limit - start) / step);
  if (!(length >= 0 && length <= 1024)) call.fail("it may give at most 1,024 numbers, and must step towards its limit");
  return Array.from({ length }, (_, index) => scalar(start + index * step, call.at));
}

/** Functions of lists, sets and maps. No argument is unknown, but one may hold an unknown. */
export const COLLECTION_FUNCTIONS: Readonly<Record<string, HclFunction>> = {
  merge: ({ args, at }) => map(new Map(args.flatMap((arg) => (isNull(arg) ? [] : [...toEntries(arg, at)]))), at),
  concat: allItems,
  lookup: (call) =>
    call.entries(0).get(call.text(1)) ?? call.args[2] ?? call.fail(`the map has no key \`${call.text(1)}\``),
  keys: (call) => sortedEntries(call.entries(0)).map(([key, value]) => keyNode(key, value, call.at)),
  values: (call) => sortedEntries(call.entries(0)).map(([, value]) => value),
  length: (call) => {
    const value = call.arg(0);
    if (value.kind === "map") return value.entries.size;
    return value.kind === "list" ? value.items.length : charactersOf(call.text(0)).length;
  },
  element: (call) => call.items(0).at(call.integer(1) % call.items(0).length || 0) ?? call.fail("the list is empty"),
  slice: (call) => {
    const [items, start, end] = [call.items(0), call.integer(1), call.integer(2)];
    return start >= 0 && start <= end && end <= items.length
      ? items.slice(start, end)
      : call.fail("an index is outside the list");
  },
  reverse: (call) => call.items(0).toReversed(),
  coalesce: (call) => call.args.find((arg) => !isBlank(arg)) ?? call.fail("every argument is null or empty"),
  coalescelist: (call) => call.args.find((arg) => toItems(arg, call.at).length > 0) ?? call.fail("every list is empty"),
  one: (call) => (call.items(0).length > 1 ? call.fail("the list has several items") : (call.items(0)[0] ?? null)),
  zipmap: (call) => {
    if (holdsUnknown(call.arg(0))) return undefined;
    const value = (index: number): Node => call.items(1)[index] ?? call.fail("it has more keys than values");
    return map(new Map(call.texts(0).map((key, index) => [key, value(index)])), call.at);
  },
  tolist: unlessNull((call) => unified(call.items(0))),
  tomap: unlessNull((call) => {
    const unify = unifier(call.entries(0).values());
    return map(new Map([...call.entries(0)].map(([key, value]) => [key, unify(value)])), call.at);
  }),
  sensitive: (call) => call.arg(0),
  nonsensitive: (call) => call.arg(0),
  range,
  flatten: (call) => {
    const items = call.items(0).flatMap(flattened);
    return items.some(({ kind }) => kind === "unknown") ? undefined : items;
  },
  toset: wholly(unlessNull((call) => setOf(unified(call.items(0)), call.at))),
  setunion: wholly((call) => setOf(unified(allItems(call)), call.at)),
  distinct: wholly((call) => distinct(unified(call.items(0)))),
  compact: wholly((call) => call.items(0).filter((item) => !isBlank(item))),
  sort: wholly((call) =>
    call
      .items(0)
      .map((item) => retyped(item, toText(item, call.at)))
      .toSorted((a, b) => compareText(toText(a, call.at), toText(b, call.at))),
  ),
  contains: wholly((call) => call.items(0).some((item) => equal(item, call.arg(1)))),
  index: wholly((call) => {
    const index = call.items(0).findIndex((item) => equal(item, call.arg(1)));
    return index < 0 ? call.fail("the list does not hold the value") : index;
  }),
  sum: wholly((call) => call.items(0).reduce((sum, item) => sum + toNumber(item, call.at), 0)),
  alltrue: wholly((call) => call.items(0).every((item) => toBoolean(item, call.at))),
  anytrue: wholly((call) => call.items(0).some((item) => toBoolean(item, call.at))),
};
