import { MOST_DIGITS, spellScalar } from "../../formats/python/spell.ts";
import type { Dialect } from "../../formats/yaml/dialect.ts";
import { Refusal } from "../../refusal.ts";
import { integer, type ScalarValue } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { isOnCalendar, parseTimestamp } from "./timestamp.ts";

const WORDS = new Map<string, ScalarValue>([
  ..."yes Yes YES on On ON true True TRUE".split(" ").map((word) => [word, true] as const),
  ..."no No NO off Off OFF false False FALSE".split(" ").map((word) => [word, false] as const),
  ...["", "~", "null", "Null", "NULL"].map((word) => [word, null] as const),
]);

// The number formats of YAML 1.1, where `12:30` counts in sixties and an exponent needs a point and a sign.
const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT = /^(?:(?:[-+]?\d[\d_]*\.|\.\d)[\d_]*(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

const unsigned = (text: string): string => text.replace(/^[-+]|_/g, "");

function readInteger(text: string, origin: Origin): number | bigint {
  const digits = unsigned(text).replace(/^0(?=\d)/, "0o");
  if (digits === "0x" || digits === "0b" || digits.length > MOST_DIGITS) {
    throw new Refusal("syntax", "Airflow takes this for an integer and cannot read it. Quote it.", origin);
  }
  const magnitude = digits.split(":").reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  return integer(text.startsWith("-") ? -magnitude : magnitude);
}

/** The float that a plain scalar is to PyYAML, if it is one. */
export function yamlFloat(text: string): number | undefined {
  const sign = text.startsWith("-") ? -1 : 1;
  if (NOT_FINITE.test(text)) return /inf/i.test(text) ? sign * Infinity : NaN;
  if (!FLOAT.test(text)) return undefined;
  const places = unsigned(text).split(":").toReversed();
  return sign * places.reduce((sum, part, place) => sum + Number(part) * 60 ** place, 0);
}

/** Dates and infinite floats have no JSON form. They stay text, and `ScalarNode.plain` tells what they are. */
function resolve(text: string, origin: Origin): ScalarValue {
  const word = WORDS.get(text);
  if (word !== undefined) return word;
  if (text.charAt(0) > "9") return text;
  if (INTEGER.test(text)) return readInteger(text, origin);
  const float = yamlFloat(text);
  if (float !== undefined) return Number.isFinite(float) ? float : text;
  const timestamp = parseTimestamp(text);
  if (timestamp && !isOnCalendar(timestamp)) {
    throw new Refusal("syntax", `Airflow takes \`${text}\` for a date, and there is no such date. Quote it.`, origin);
  }
  return text;
}

function resolveTagged(tag: string, text: string, origin: Origin): ScalarValue {
  if (tag === "!!str") return text;
  if (tag === "!!null") return null;
  if (tag === "!") return resolve(text, origin);
  const word = WORDS.get(text.toLowerCase());
  if (tag === "!!bool" && typeof word === "boolean") return word;
  if (tag === "!!int" && INTEGER.test(text)) return readInteger(text, origin);
  const float = yamlFloat(text) ?? Number.parseFloat(text);
  if (tag === "!!float" && Number.isFinite(float)) return float;
  throw new Refusal("syntax", `Airflow cannot make a pod's value of \`${tag} ${text}\`. Remove the tag.`, origin);
}

/** PyYAML's `safe_load`. */
export const pyyamlDialect: Dialect = {
  tool: "Airflow",
  resolve,
  resolveTagged,
  spellKey: ({ value, plain }) => (typeof value === "number" ? spellScalar(value, plain) : String(value)),
  mergeKey: "own-keys-win",
  duplicateKeys: "last-wins",
  acceptsDirectives: true,
  addsFinalNewline: false,
};
