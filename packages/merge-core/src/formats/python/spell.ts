// How Python prints values.
import type { ScalarValue } from "../../tree/node.ts";

export function spellFloat(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf").toLowerCase();
  const [mantissa, exponent] = value.toExponential().split("e");
  const power = Number(exponent);
  if (power < -4 || power >= 16)
    return `${mantissa}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
  return Number.isInteger(value) ? `${Object.is(value, -0) ? "-0" : value}.0` : String(value);
}

const NAMED_ESCAPES = new Map([
  ["\\", "\\\\"],
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

function escaped(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return NAMED_ESCAPES.get(character) ?? `\\${letter}${code.toString(16).padStart(width, "0")}`;
}

/** A string literal. The quote defaults to the one that `repr()` picks. */
export function spellString(text: string, quote = text.includes("'") && !text.includes('"') ? '"' : "'"): string {
  return quote + text.replace(/\\|(?! )[\p{C}\p{Z}]/gu, escaped).replaceAll(quote, `\\${quote}`) + quote;
}

/** `str()` of a scalar. Only `plain`, its spelling, tells the float `1.0` from the integer. */
export function spellScalar(value: ScalarValue, plain?: string): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  const isFloat = typeof value === "number" && (!Number.isSafeInteger(value) || plain?.includes("."));
  return isFloat ? spellFloat(value) : String(value);
}

/** Python refuses to read or print a longer integer. */
export const MOST_DIGITS = 4300;
