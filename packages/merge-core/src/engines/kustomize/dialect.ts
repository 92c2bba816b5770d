import type { Dialect } from "../../formats/yaml/dialect.ts";
import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { Refusal } from "../../refusal.ts";
import type { ScalarNode, ScalarValue } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";

const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)?)?$/;

/** A date or a time as Go writes it again, if the text is one. */
function timestamp(text: string): string | undefined {
  const match = text[4] === "-" && TIMESTAMP.exec(text);
  if (!match) return undefined;
  const [, year, month, day, separator, hour, minute, second, fraction = "", zone] = match;
  if (separator && separator.startsWith(" ") === (zone !== undefined)) return undefined;
  const pad = (digits = "0"): string => digits.padStart(2, "0");
  const time = `${year}-${pad(month)}-${pad(day)}T${pad(hour)}:${pad(minute)}:${pad(second)}`;
  if (!new Date(`${time}Z`).toJSON()?.startsWith(time)) return undefined;
  const nanoseconds = `.${fraction.slice(0, 9)}`.replace(/\.?0*$/, "");
  return time + nanoseconds + (!zone || zone.endsWith("00:00") ? "Z" : zone);
}

function resolve(text: string, origin: Origin): ScalarValue {
  const value = kubectlDialect.resolve(text, origin);
  if (typeof value === "boolean") return String(value) === text.toLowerCase() ? value : text;
  return typeof value === "string" ? (timestamp(text) ?? text) : value;
}

function spellKey({ plain, value, origin }: ScalarNode): string {
  throw new Refusal("syntax", `kustomize takes only text as a key. Quote \`${plain ?? value}\`.`, origin);
}

/** Version 3 of Go's YAML library: only `true` and `false` are booleans, and dates are times. */
export const kustomizeDialect: Dialect = {
  ...kubectlDialect,
  tool: "kustomize",
  resolve,
  spellKey,
  mergeKey: "own-keys-win",
  duplicateKeys: "refused",
  addsFinalNewline: false,
};
