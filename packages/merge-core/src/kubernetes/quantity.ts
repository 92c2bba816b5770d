import type { Node } from "../tree/node.ts";

/** An amount such as `500m` or `1.5Gi`. */
export interface Quantity {
  /** In billionths, which is the finest that Kubernetes keeps. */
  readonly nanos: bigint;
  /** The family of its suffix, which the server keeps when it writes the amount back. */
  readonly format: "decimal" | "binary" | "exponent";
}

export const NANOS_PER_UNIT = 1_000_000_000n;
export const NANOS_PER_MILLI = 1_000_000n;

const SYNTAX = /^([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|[eE]([-+]?\d+)|([numkMGTPE]?))$/;
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
/** From nano upwards. */
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const LARGEST_BINARY = (2n ** 63n - 1n) * NANOS_PER_UNIT;
/** Keeps `1e999999999` from costing a billion digits. No resource comes near it. */
const LARGEST_EXPONENT = 400;

/** Division that rounds away from zero, as Kubernetes does wherever it drops precision. */
export function divideUp(dividend: bigint, divisor: bigint): bigint {
  return dividend < 0n ? -divideUp(-dividend, divisor) : (dividend + divisor - 1n) / divisor;
}

export const roundedToMilli = (nanos: bigint): bigint => divideUp(nanos, NANOS_PER_MILLI) * NANOS_PER_MILLI;

const powerOfTen = (exponent: string | undefined, decimal: string): number =>
  exponent === undefined ? DECIMAL_SUFFIXES.indexOf(decimal) * 3 - 9 : Number(exponent);

export function parseQuantity(text: string): Quantity | undefined {
  const parts = text === "" ? null : SYNTAX.exec(text);
  if (!parts) return undefined;
  const [, sign, whole = "", fraction = "", binary, exponent, decimal = ""] = parts;
  const stated = powerOfTen(exponent, decimal);
  // A bare suffix counts as zero, unless its size makes the server look for digits.
  if (!whole && !fraction && (stated < -9 || binary === "Pi" || binary === "Ei")) return undefined;
  const shift = Math.max(-LARGEST_EXPONENT, Math.min(stated, LARGEST_EXPONENT)) + 9 - fraction.length;
  const digits = BigInt(whole + fraction) << BigInt(binary ? 10 * BINARY_SUFFIXES.indexOf(binary) : 0);
  let nanos = shift >= 0 ? digits * 10n ** BigInt(shift) : divideUp(digits, 10n ** BigInt(-shift));
  if (binary && nanos > LARGEST_BINARY) nanos = LARGEST_BINARY;
  const format = binary ? "binary" : exponent === undefined ? "decimal" : "exponent";
  return { nanos: sign === "-" ? -nanos : nanos, format };
}

/** A manifest may give a quantity as text or as a number. */
export function quantityOf(node: Node | undefined): Quantity | undefined {
  if (node?.kind !== "scalar" || node.value === null || typeof node.value === "boolean") return undefined;
  return parseQuantity(String(node.value).trim());
}

/** The canonical spelling: no fraction, and the largest suffix of its family that loses nothing. */
export function formatQuantity({ nanos, format }: Quantity): string {
  if (nanos === 0n) return "0";
  let step = 0;
  let amount = nanos / NANOS_PER_UNIT;
  if (format === "binary" && nanos % NANOS_PER_UNIT === 0n && (amount >= 1024n || amount <= -1024n)) {
    for (; amount % 1024n === 0n && step < BINARY_SUFFIXES.length - 1; step++) amount /= 1024n;
    return `${amount}${BINARY_SUFFIXES[step]}`;
  }
  for (amount = nanos; amount % 1000n === 0n; step++) amount /= 1000n;
  if (format !== "exponent") return `${amount}${DECIMAL_SUFFIXES[step] ?? ""}`;
  return step === 3 ? String(amount) : `${amount}e${step * 3 - 9}`;
}

/** The server keeps a text that passes its quick test for being canonical. So do `1.234`, `+5` and `01Gi`. */
function keepsSpelling(text: string, finestPower: number): boolean {
  const [, , padded = "", fraction = "", binary, exponent, decimal = ""] = SYNTAX.exec(text) ?? [];
  const whole = padded.replace(/^0+/, "") || "0";
  if (binary) return !fraction && whole.length <= 14 - 3 * BINARY_SUFFIXES.indexOf(binary) && Number(whole) % 8 !== 0;
  const digits = whole + fraction;
  const power = powerOfTen(exponent, decimal) - fraction.length;
  return digits.length <= 18 && power >= finestPower && power % 3 === 0 && whole !== "0" && !digits.endsWith("000");
}

/** The text that the server stores for an amount. It rounds requests and limits up to a whole `milli`. */
export function storedSpelling(written: string, finest: "milli" | "nano"): string | undefined {
  const text = written.trim();
  const quantity = parseQuantity(text);
  if (!quantity) return undefined;
  if (keepsSpelling(text, finest === "milli" ? -3 : -9)) return text;
  const nanos = finest === "milli" ? roundedToMilli(quantity.nanos) : quantity.nanos;
  return formatQuantity({ nanos, format: quantity.format });
}
