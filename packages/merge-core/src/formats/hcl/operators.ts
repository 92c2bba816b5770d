import { equal } from "../../tree/equal.ts";
import type { Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { valueOf } from "../../tree/query.ts";
import { holdsUnknown, invalid, toBoolean, toNumber } from "./values.ts";

const ON_NUMBERS: Readonly<Record<string, (a: number, b: number) => number | boolean>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** The value of a binary operation, or `undefined` when it is unknown. `right` is evaluated only if it counts. */
export function operate(operator: string, left: Node, right: () => Node, at: Origin): number | boolean | undefined {
  const isLogical = operator === "&&" || operator === "||";
  const deciding = operator === "||";
  if (isLogical && valueOf(left) === deciding) return deciding;
  const other = right();
  if (isLogical && valueOf(other) === deciding) return deciding;
  if (holdsUnknown(left) || holdsUnknown(other)) return undefined;
  if (isLogical) return toBoolean(left, at) === deciding ? deciding : toBoolean(other, at);
  const compute = ON_NUMBERS[operator];
  if (!compute) return equal(left, other) === (operator === "==");
  const result = compute(toNumber(left, at), toNumber(other, at));
  if (typeof result === "boolean" || Number.isSafeInteger(result)) return result;
  if (!Number.isFinite(result)) throw invalid("This divides by zero, or gives a number that is too large.", at);
  // HCL computes with 512 bits. A short decimal comes out the same once a double's noise is rounded off; no other does.
  const rounded = Number(result.toPrecision(15));
  return Math.abs(result) < 1e12 && rounded === Number(result.toPrecision(12)) ? rounded : undefined;
}
