// The operators, builtins and methods whose outcome is plain from their inputs. Each gives nothing when it is not.
import { LIMITS } from "../../limits.ts";
import { type ExpansionBudget, tooDeep } from "../../tree/budget.ts";
import type { Origin } from "../../tree/origin.ts";
import { spellScalar } from "./spell.ts";
import {
  type Arguments,
  knownDict,
  knownItems,
  type List,
  scalarValue,
  textOf,
  unknownValue,
  type Value,
} from "./value.ts";

/** Text can double on each line just as lists can, so it is charged to the same budget. */
const CHARACTERS_PER_NODE = 16;

export const strOf = (value: Value | undefined): string | undefined =>
  value?.kind === "scalar" ? spellScalar(value.value, value.plain) : undefined;

const intOf = (value: Value | undefined): number | undefined =>
  value?.kind === "scalar" && typeof value.value === "number" && value.plain === undefined ? value.value : undefined;

export function joined(
  pieces: readonly (string | undefined)[],
  origin: Origin,
  budget: ExpansionBudget,
): Value | undefined {
  if (pieces.includes(undefined)) return undefined;
  budget.spend(pieces.reduce((sum, piece = "") => sum + piece.length, 0) / CHARACTERS_PER_NODE, origin);
  return scalarValue(pieces.join(""), origin);
}

function listOf(items: readonly Value[], origin: Origin, budget: ExpansionBudget, isTuple = false): List {
  budget.spend(items.length, origin);
  return { kind: "list", origin, items, isTuple };
}

function dictOf(entries: readonly (readonly [string, Value])[], origin: Origin, budget: ExpansionBudget): Value {
  budget.spend(entries.length, origin);
  return { kind: "dict", origin, entries: new Map(entries) };
}

function percentFormat(template: string, given: Value): (string | undefined)[] {
  const values = given.kind === "list" && given.isTuple ? given.items : [given];
  let used = 0;
  const pieces = template.split(/(%.?)/s).map((piece, index) => {
    if (index % 2 === 0 || piece === "%%") return piece.replace("%%", "%");
    const value = values[used++];
    return piece === "%s" ? strOf(value) : piece === "%d" ? intOf(value)?.toString() : undefined;
  });
  return used === values.length ? pieces : [undefined];
}

function braceFormat(template: string, { positional, keywords }: Arguments): (string | undefined)[] {
  let used = 0;
  return template.split(/(\{\{|\}\}|\{\w*\}|[{}])/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.length === 1) return undefined;
    if (piece === "{{" || piece === "}}") return piece.charAt(0);
    const name = piece.slice(1, -1);
    return strOf(/^\d*$/.test(name) ? positional[name ? Number(name) : used++] : keywords.get(name));
  });
}

const ARITHMETIC = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["//", (a, b) => Math.floor(a / b)],
  ["**", (a, b) => (b < 0 ? NaN : a ** b)],
]);

export function binary(
  operator: string,
  left: Value,
  right: Value,
  origin: Origin,
  budget: ExpansionBudget,
): Value | undefined {
  const [a, b, text] = [intOf(left), intOf(right), textOf(left)];
  if (a !== undefined && b !== undefined) {
    const result = ARITHMETIC.get(operator)?.(a, b) ?? NaN;
    return Number.isSafeInteger(result) ? scalarValue(result + 0, origin) : undefined;
  }
  if (text !== undefined && operator === "%") return joined(percentFormat(text, right), origin, budget);
  if (text !== undefined && operator === "+") return joined([text, textOf(right)], origin, budget);
  if (operator === "+" && left.kind === "list" && right.kind === "list" && !left.lost && !right.lost) {
    return listOf([...left.items, ...right.items], origin, budget, left.isTuple);
  }
  const [first, second] = [knownDict(left), knownDict(right)];
  return operator === "|" && first && second
    ? dictOf([...first.entries, ...second.entries], origin, budget)
    : undefined;
}

export function item(container: Value, key: Value): Value | undefined {
  const [name, index] = [textOf(key), intOf(key)];
  if (name !== undefined) return knownDict(container)?.entries.get(name);
  return index === undefined ? undefined : knownItems(container)?.at(index);
}

function copied(value: Value, levels: number, at: Origin, budget: ExpansionBudget, depth = 0): Value {
  if (levels === 0 || (value.kind !== "list" && value.kind !== "dict")) return value;
  if (value.lost) return unknownValue(at, [value]);
  if (depth > LIMITS.depth) throw tooDeep(at);
  budget.spend(value.kind === "list" ? value.items.length : value.entries.size, at);
  const copy = (inner: Value): Value => copied(inner, levels - 1, at, budget, depth + 1);
  if (value.kind === "list") return { ...value, items: value.items.map(copy) };
  return { ...value, entries: new Map(Array.from(value.entries, ([key, inner]) => [key, copy(inner)])) };
}

export function builtin(
  path: string,
  { positional, keywords }: Arguments,
  origin: Origin,
  budget: ExpansionBudget,
): Value | undefined {
  const [first] = positional;
  if (positional.length > 1) return undefined;
  if (path === "builtins.dict") {
    const entries = first ? knownDict(first)?.entries : [];
    return entries && dictOf([...entries, ...keywords], origin, budget);
  }
  if (!first || keywords.size > 0) return undefined;
  switch (path) {
    case "builtins.str":
      return joined([strOf(first)], origin, budget);
    case "builtins.int":
      return /^-?\d{1,15}$/.test(strOf(first) ?? "") ? scalarValue(Number(strOf(first)) + 0, origin) : undefined;
    case "builtins.list":
      return first.kind === "list" && !first.lost ? listOf(first.items, origin, budget) : undefined;
    case "copy.copy":
    case "copy.deepcopy":
      return copied(first, path === "copy.copy" ? 1 : Infinity, origin, budget);
    default:
      return undefined;
  }
}

function textMethod(text: string, name: string, given: Arguments): (string | undefined)[] {
  const [first, second] = given.positional;
  const count = given.positional.length + given.keywords.size;
  if (name === "format") return braceFormat(text, given);
  if (name === "lower" && count === 0) return [text.toLowerCase()];
  if (name === "upper" && count === 0) return [text.toUpperCase()];
  const between = (parts: (string | undefined)[], glue: string | undefined) =>
    parts.flatMap((part) => [glue, part]).slice(1);
  if (name === "join" && count === 1) return between(knownItems(first)?.map(textOf) ?? [undefined], text);
  const old = textOf(first);
  return name === "replace" && count === 2 && old ? between(text.split(old), textOf(second)) : [undefined];
}

export function method(
  owner: Value,
  name: string,
  given: Arguments,
  origin: Origin,
  budget: ExpansionBudget,
): Value | undefined {
  const text = textOf(owner);
  if (text !== undefined) {
    budget.spend(text.length / CHARACTERS_PER_NODE, origin);
    return joined(textMethod(text, name, given), origin, budget);
  }
  if (name === "copy" && (owner.kind === "list" || knownDict(owner))) return copied(owner, 1, origin, budget);
  const entries = knownDict(owner)?.entries;
  if (entries && name === "items") {
    const pairs = Array.from(entries, ([key, value]) =>
      listOf([scalarValue(key, value.origin), value], origin, budget, true),
    );
    return listOf(pairs, origin, budget);
  }
  const key = textOf(given.positional[0]);
  if (!entries || name !== "get" || key === undefined) return undefined;
  return entries.get(key) ?? given.positional[1] ?? scalarValue(null, origin);
}
