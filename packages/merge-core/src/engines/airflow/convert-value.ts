// What the Python client makes of a value in a field of a primitive type: it calls str(), int() or bool() on it.
import { MOST_DIGITS, spellFloat, spellScalar, spellString } from "../../formats/python/spell.ts";
import { yamlRules } from "../../formats/yaml/rules.ts";
import { Refusal } from "../../refusal.ts";
import { integer, type Node, scalar, type ScalarValue, unknown, withEntries, withItems } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { describe, isLeaf, valueOf } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import { converted } from "../../tree/trace.ts";
import { firstUnknown, isUnknown, unknownText } from "../../tree/unknown.ts";
import { yamlFloat } from "./pyyaml-dialect.ts";
import { readingRules as rules } from "./rules.ts";
import { isoFormat, isOnCalendar, parseTimestamp, type Timestamp, timestampRepr } from "./timestamp.ts";

/** One pass of Airflow's reader over one pod. */
export interface Reading {
  /** The Airflow layer that does the reading, as a whole. */
  readonly by: Origin;
  /** Whether Airflow parsed the text itself. If not, the pod reaches it as JSON, and spellings mean nothing. */
  readonly fromText: boolean;
}

export const misfit = (message: string, { origin }: Node): Refusal =>
  new Refusal(origin.source.layer === 0 ? "invalid-base" : "invalid-override", message, origin);

export const causeOf = ({ origin }: Node, { by }: Reading): Origin => (origin.source === by.source ? origin : by);

const plainOf = (node: Node, { fromText }: Reading): string | undefined =>
  fromText && node.kind === "scalar" ? node.plain : undefined;

/** PyYAML gives two spellings a meaning as keys, and has no value for them. */
export function refuseReserved(node: Node, reading: Reading): void {
  const plain = plainOf(node, reading);
  if (plain === "=" || plain === "<<") throw misfit(`Airflow cannot read an unquoted \`${plain}\`. Quote it.`, node);
}

/** A date or an infinite float, which the tree holds as text. */
export function disguised(node: Node, reading: Reading): Timestamp | number | undefined {
  const plain = plainOf(node, reading);
  if (plain === undefined || typeof valueOf(node) !== "string") return undefined;

  return plain.charAt(0) > "9" ? undefined : (parseTimestamp(plain) ?? yamlFloat(plain));
}

function repr(node: Node, reading: Reading): string {
  if (node.kind === "unknown") return unknownText(node);
  if (node.kind === "list") return `[${node.items.map((item) => repr(item, reading)).join(", ")}]`;
  if (node.kind === "map") {
    return `{${Array.from(node.entries, ([key, value]) => `${spellString(key)}: ${repr(value, reading)}`).join(", ")}}`;
  }
  const hidden = disguised(node, reading);
  if (hidden !== undefined) return typeof hidden === "number" ? spellFloat(hidden) : timestampRepr(hidden);
  return typeof node.value === "string" ? spellString(node.value) : spellScalar(node.value, plainOf(node, reading));
}

/** Python's truth value of plain data. */
export const isTruthy = (node: Node): boolean =>
  node.kind === "scalar" ? Boolean(node.value) : node.kind === "unknown" || !isLeaf(node);

/** One step from the text to the value says more than two, so this one takes the place of the YAML reader's. */
function readAs(value: ScalarValue, node: Node, rule: Rule, reading: Reading, why = ""): Node {
  const plain = plainOf(node, reading);
  const steps = node.steps.filter((step) => !reading.fromText || step.rule.id !== yamlRules.retyped.id);
  const result = scalar(value, node.origin, undefined, steps);
  const written = plain === undefined ? describe(node) : `the unquoted \`${plain}\``;
  const text = `Airflow reads ${written} as ${describe(result)}${why}.`;
  return converted(node, result, worded(rule, text), causeOf(node, reading));
}

export function toStr(node: Node, reading: Reading): Node {
  const hidden = disguised(node, reading);
  if (hidden === undefined && typeof valueOf(node) === "string") return node;
  const gap = firstUnknown(node);
  if (gap?.kind === "unknown") {
    return converted(node, unknown(`str(${repr(node, reading)})`, node.origin), rules.retyped, causeOf(node, reading));
  }
  const text = typeof hidden === "object" ? isoFormat(hidden, " ") : repr(node, reading);
  const isFaithful = node.kind === "scalar" && text === (plainOf(node, reading) ?? text);
  return readAs(text, node, isFaithful ? rules.retyped : rules.respelled, reading, ", since this field takes text");
}

export function toBool(node: Node, reading: Reading): Node {
  const value = valueOf(node);
  if (typeof value === "boolean") return node;
  if (typeof value === "string" && /^\s*(?:false|no?|off|0)\s*$/i.test(value)) {
    return readAs(true, node, rules.quotedBoolean, reading, ", since any text but the empty one is true in Python");
  }
  return readAs(isTruthy(node), node, rules.retyped, reading);
}

export function toInt(node: Node, key: string, reading: Reading): Node {
  // int() has no meaning for a list, a map or a date, and the client then lets the value through.
  if (node.kind !== "scalar" || typeof disguised(node, reading) === "object") return toPlainData(node, reading);
  const { value } = node;
  const isInteger = typeof value === "bigint" || (Number.isSafeInteger(value) && !Object.is(value, -0));
  if (isInteger || isUnknown(node)) return node;
  if (typeof value !== "string") {
    const whole = Math.trunc(Number(value));
    return readAs(integer(BigInt(whole)), node, whole === Number(value) ? rules.retyped : rules.truncated, reading);
  }
  if (value.length > MOST_DIGITS || !/^\s*[-+]?\d+(?:_\d+)*\s*$/.test(value)) {
    const hint = /^0o[0-7]+$/.test(value) ? ` Write an octal number as \`0${value.slice(2)}\`.` : "";
    throw misfit(`\`${key}\` takes an integer, and Airflow cannot make one of ${describe(node)}.${hint}`, node);
  }
  return readAs(integer(BigInt(value.replaceAll("_", ""))), node, rules.retyped, reading);
}

export function toDatetime(node: Node, key: string, reading: Reading): Node {
  if (disguised(node, reading) !== undefined) {
    throw misfit(`Airflow fails on an unquoted time in \`${key}\`. Quote it, or remove the field.`, node);
  }
  const value = valueOf(node);
  const time = typeof value === "string" ? parseTimestamp(value) : undefined;
  if (!time || !isOnCalendar(time)) {
    throw misfit(`\`${key}\` takes a time such as "2025-01-31T12:00:00Z", and this is ${describe(node)}.`, node);
  }
  const text = isoFormat({ ...time, parts: [...time.parts, 0] }, "T");
  return text === value ? node : readAs(text, node, rules.retyped, reading);
}

/** A value that the client leaves alone, as it goes into the request's JSON. */
export function toPlainData(node: Node, reading: Reading): Node {
  if (node.kind === "list")
    return withItems(
      node,
      node.items.map((item) => toPlainData(item, reading)),
    );
  if (node.kind === "map") {
    return withEntries(node, new Map(Array.from(node.entries, ([key, value]) => [key, toPlainData(value, reading)])));
  }
  const hidden = disguised(node, reading);
  if (typeof hidden === "number") throw misfit("JSON cannot hold this number. Quote it if it is text.", node);
  return hidden ? readAs(isoFormat(hidden, "T"), node, rules.retyped, reading) : node;
}
