import type { ScalarValue } from "../../tree/node.ts";
import { valueOfWord } from "./words.ts";

/** Characters that mean nothing to YAML where they stand. */
const PLAIN = /^(?:[\w/$(]|[-.][-\w/.])(?:[\w/$().,=@+*%~^;|<>?!&'"[\]{}\\-]|:(?=\S)| (?=[^\s#]))*$/;

/** What Go's YAML libraries or PyYAML would read as null, a number, a date or a document marker. */
const SYMBOL_OR_NUMBER =
  /^(?:|=|<<|[-+]?\.(?:inf|nan)|(?:[-+][\d._]|[\d.])[\d._:]*(?:e[-+_]*\d[\d_]*)?|[-+]?0_*(?:x[\da-f_]*|[ob][-+\d_]*)|\d{4}-\d\d?-\d\d?(?:[t ].*)?|(?:---|\.\.\.).*)$/i;

/** Dotted versions and addresses, which no library reads as a number. */
const VERSION = /^\d+(?:\.\d+){2,}$/;

/** Line breaks to YAML 1.1, and characters that it does not allow unescaped. */
const UNPRINTABLE = /[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g;

const FIRST_LETTER = "A".charCodeAt(0);

/** Whether some tool would read this, unquoted, as anything but the same text. */
export function isAmbiguous(text: string): boolean {
  if (text.charCodeAt(0) >= FIRST_LETTER) return valueOfWord(text) !== undefined;
  return SYMBOL_OR_NUMBER.test(text) && !VERSION.test(text);
}

/** Whether every tool reads the unquoted `plain` as `value`. */
export const isPortable = (plain: string, value: ScalarValue): boolean =>
  typeof value === "string" ? !isAmbiguous(plain) : spellScalar(value) === plain;

export function spellString(text: string): string {
  if (PLAIN.test(text) && !isAmbiguous(text)) return text;
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(UNPRINTABLE, escape);
}

/** One line of YAML that every supported tool reads as this value. */
export function spellScalar(value: ScalarValue): string {
  if (typeof value === "string") return spellString(value);
  if (typeof value !== "number" || Number.isSafeInteger(value)) return String(value);
  // PyYAML takes an exponent only after a dot.
  const text = Number.isInteger(value) ? value.toExponential() : String(value);
  return text.includes(".") ? text : text.replace("e", ".0e");
}

// oxlint-disable-next-line no-control-regex -- control characters are what a block cannot hold
const UNFIT_FOR_BLOCK =
  // oxlint-disable-next-line no-control-regex
  /[\u0000-\u0008\u000B-\u001F\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]|\p{Surrogate}|^\s|[ \t]$|[ \t]\n|\n\n$/u;

/** Text of several lines as a literal block, if a block can hold it exactly. */
export function spellBlock(value: ScalarValue): { header: string; lines: string[] } | undefined {
  if (typeof value !== "string" || !value.includes("\n") || UNFIT_FOR_BLOCK.test(value)) return undefined;
  return value.endsWith("\n")
    ? { header: "|", lines: value.slice(0, -1).split("\n") }
    : { header: "|-", lines: value.split("\n") };
}
