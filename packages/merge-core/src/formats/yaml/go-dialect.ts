import { base64 } from "@scure/base";
import { Refusal } from "../../refusal.ts";
import { integer, type ScalarNode, type ScalarValue } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import type { Dialect } from "./dialect.ts";
import { valueOfWord } from "./words.ts";

const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
const SMALL_DECIMAL = /^[1-9]\d{0,14}$/;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;

const NINE = "9".charCodeAt(0);
/** The signs and the dot come before the digits in ASCII, and all letters after them. */
const startsLikeNumber = (text: string): boolean => text.charCodeAt(0) <= NINE && /^[-+.\d]/.test(text);

/** The number that Go's YAML libraries make of a plain scalar, if they make one. */
export function goNumber(text: string): number | bigint | undefined {
  if (!startsLikeNumber(text)) return undefined;
  if (SMALL_DECIMAL.test(text)) return Number(text);
  const digits = text.startsWith(".") ? text.replace(/(?<=\d)_(?=\d)/g, "") : text.replaceAll("_", "");
  const [, sign, magnitude] = INTEGER.exec(digits) ?? [];
  if (magnitude !== undefined) {
    const value = BigInt(magnitude.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
    if (BigInt.asIntN(64, value) === value) return integer(value);
    if (!sign && BigInt.asUintN(64, value) === value) return Number(value);
  }
  if (!FLOAT.test(digits)) return undefined;
  const value = Number(digits);
  return Number.isFinite(value) ? value + 0 : undefined;
}

function resolve(text: string, origin: Origin): ScalarValue {
  const word = valueOfWord(text);
  if (word !== undefined) return word;
  if (!startsLikeNumber(text)) return text;
  if (NOT_FINITE.test(text)) {
    const message = `\`${text}\` is read as a number that JSON cannot hold. Quote it if it is text.`;
    throw new Refusal("syntax", message, origin);
  }
  return goNumber(text) ?? text;
}

const TAG_ACCEPTS = new Map<string, (value: ScalarValue) => boolean>([
  ["!!null", (value) => value === null],
  ["!!bool", (value) => typeof value === "boolean"],
  ["!!int", (value) => typeof value === "bigint" || Number.isInteger(value)],
  ["!!float", (value) => typeof value === "number" || typeof value === "bigint"],
]);

function resolveTagged(tag: string, text: string, origin: Origin): ScalarValue {
  const misfit = (): Refusal => new Refusal("syntax", `\`${text}\` is not a value of the type \`${tag}\`.`, origin);
  if (tag === "!!binary") {
    try {
      return new TextDecoder().decode(base64.decode(text.replaceAll("\n", "")));
    } catch {
      throw misfit();
    }
  }
  const accepts = TAG_ACCEPTS.get(tag);
  if (!accepts) return text;
  const value = resolve(text, origin);
  if (!accepts(value)) throw misfit();
  return value;
}

/** Go prints a float key with the fewest digits that name the same 32-bit float. */
function spellFloat(value: number): string {
  let digits = 0;
  while (Math.fround(Number(value.toExponential(digits))) !== Math.fround(value)) digits++;
  const [mantissa, exponent] = value.toExponential(digits).split("e");
  const power = Number(exponent);
  if (power >= -4 && power < 6) return String(Number(`${mantissa}e${power}`));
  return `${mantissa}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}

function spellKey({ value, plain = "", origin }: ScalarNode): string {
  if (value === null)
    throw new Refusal("syntax", "This key is null, which kubectl refuses. Quote it if it is text.", origin);
  return typeof value === "number" && !INTEGER.test(plain.replaceAll("_", "")) ? spellFloat(value) : String(value);
}

const JSON_ONLY_ESCAPE = /(?<!\\)(?:\\\\)*(\\(?:\/|u[dD][89a-fA-F]))/;

function vet(written: string, origin: Origin): void {
  if (!written.startsWith('"')) {
    if (!written.includes("?") && !written.startsWith(":")) return;
    throw new Refusal(
      "syntax",
      `Between brackets, Go's YAML library does not accept \`${written}\` unquoted. Quote it.`,
      origin,
    );
  }
  // A text that starts like JSON goes to a JSON decoder first.
  const escape = JSON_ONLY_ESCAPE.exec(written)?.[1];
  if (escape && !/^\s*[[{]/.test(origin.source.text)) {
    throw new Refusal(
      "syntax",
      `Go's YAML library does not know the escape \`${escape}\`. Write the character itself, or use single quotes.`,
      origin,
    );
  }
}

/** sigs.k8s.io/yaml, which kubectl and the API server use: YAML 1.1 less sexagesimals and dates, converted to JSON. */
export const kubectlDialect: Dialect = {
  tool: "kubectl",
  resolve,
  resolveTagged,
  vet,
  spellKey,
  mergeKey: "in-place",
  duplicateKeys: "last-wins",
  acceptsDirectives: false,
  addsFinalNewline: true,
};
