import type { Refusal } from "../../refusal.ts";
import type { ScalarValue } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";

export interface Scalar {
  readonly kind: "scalar";
  readonly origin: Origin;
  readonly value: ScalarValue;
  /** The spelling of a float, which tells `1.0` from `1`. */
  readonly plain?: string;
}

export interface Unknown {
  readonly kind: "unknown";
  readonly origin: Origin;
  /** What to call it, when the text at its origin would mislead. */
  readonly expression?: string;
  /** What it may be, or be a part of. A change to it is a change to these. */
  readonly holds: readonly Value[];
  /** For what a call gave: its keyword arguments, which it may keep as attributes. */
  readonly keeps?: ReadonlyMap<string, Value>;
  /** Why Python would fail to compute it. That matters only if it is used. */
  readonly fault?: Refusal;
}

/** Python shares lists, dicts and objects between variables, so a change is marked on the value itself. */
interface Mutable {
  readonly origin: Origin;
  /** Set once its content is out of sight. */
  lost?: Unknown;
}

export interface List extends Mutable {
  readonly kind: "list";
  readonly items: readonly Value[];
  readonly isTuple?: boolean;
}

/** A dict, or an instance of a class by its attributes. */
export interface Dict extends Mutable {
  readonly kind: "dict";
  readonly entries: Map<string, Value>;
  readonly className?: string;
}

/** Something from another module, or a builtin. */
export interface Imported {
  readonly kind: "imported";
  readonly origin: Origin;
  /** `kubernetes.client.models.V1Pod` */
  readonly path: string;
}

export interface Arguments {
  readonly positional: readonly Value[];
  readonly keywords: ReadonlyMap<string, Value>;
  /** Unknown values after `*` or `**`, which may stand for any other arguments. */
  readonly splats: readonly Value[];
}

/** A function that the text defines. */
export interface Defined {
  readonly kind: "function";
  readonly origin: Origin;
  /** Follows its body. Without arguments, its parameters are unknown. */
  call(given: Arguments | undefined, at: Origin): Value;
}

/** What can be told about a Python value without running anything. */
export type Value = Scalar | List | Dict | Imported | Defined | Unknown;

export const scalarValue = (value: ScalarValue, origin: Origin, plain?: string): Scalar => ({
  kind: "scalar",
  origin,
  value,
  plain,
});

/** A value that is computed from `inputs`, and so fails if one of them does. */
export function unknownValue(origin: Origin, inputs: readonly Value[] = [], expression?: string): Unknown {
  const fault = inputs.find((input): input is Unknown => input.kind === "unknown" && input.fault !== undefined)?.fault;
  return { kind: "unknown", origin, expression, holds: inputs, fault };
}

export const faulty = (fault: Refusal): Unknown => ({ kind: "unknown", origin: fault.origin, holds: [], fault });

export const textOf = (value: Value | undefined): string | undefined =>
  value?.kind === "scalar" && typeof value.value === "string" ? value.value : undefined;

export const isNone = (value: Value | undefined): boolean => value?.kind === "scalar" && value.value === null;

/** A plain dict whose keys are all known. */
export const knownDict = (value: Value | undefined): Dict | undefined =>
  value?.kind === "dict" && !value.lost && !value.className ? value : undefined;

/** An unknown item that stands for any number of them. */
const isSplat = (item: Value): boolean => item.kind === "unknown" && item.expression?.startsWith("*") === true;

/** The items of a list whose length is known. */
export const knownItems = (value: Value | undefined): readonly Value[] | undefined =>
  value?.kind === "list" && !value.lost && !value.items.some(isSplat) ? value.items : undefined;

export const allOf = ({ positional, keywords, splats }: Arguments): Value[] => [
  ...positional,
  ...keywords.values(),
  ...splats,
];

export function expressionOf({ origin, expression }: Pick<Unknown, "origin" | "expression">): string {
  return expression ?? origin.source.text.slice(origin.start, origin.end).replace(/\s+/g, " ");
}

const whollyLost = new WeakSet<Value>();

/** Marks all that can be reached from `values` as changed in an unknown way by the code at `by`. */
export function loseAll(values: readonly Value[], by: Origin): void {
  const pending = [...values];
  for (let value = pending.pop(); value; value = pending.pop()) {
    if (value.kind === "scalar" || value.kind === "imported" || value.kind === "function" || whollyLost.has(value))
      continue;
    whollyLost.add(value);
    if (value.kind !== "unknown") value.lost ??= unknownValue(by);
    const inner = value.kind === "unknown" ? value.holds : value.kind === "list" ? value.items : value.entries.values();
    for (const each of inner) pending.push(each);
    if (value.kind !== "unknown") for (const each of value.lost?.holds ?? []) pending.push(each);
  }
}

/** Marks a list or a dict as changed by the code at `by`, which may have put `inputs` in it. */
export function lose(value: Value, by: Origin, inputs: readonly Value[]): void {
  if (value.kind !== "list" && value.kind !== "dict") return loseAll([value], by);
  value.lost = { kind: "unknown", origin: by, holds: value.lost ? [value.lost, ...inputs] : inputs };
}
