// The vocabulary that the checks of each subject are written in.
import { closest, distance } from "fastest-levenshtein";
import { isNull } from "../../tree/query.ts";
import type { ErrorCode } from "./codes.ts";
import type { Place, Remedy } from "./place.ts";

export interface Check {
  (place: Place): void;
  /** Whether `fields` runs it on an absent field too. */
  readonly seesAbsent?: boolean;
}

export const INT32_MAX = 2 ** 31 - 1;

/** A user's text inside a message. */
export function quoted(text: string | undefined = ""): string {
  return text === ""
    ? "An empty text"
    : `\`${(text.length > 70 ? `${text.slice(0, 70)}…` : text).replaceAll("`", "'")}\``;
}

/** "`a`, `b` or `c`" */
export function either(choices: readonly string[]): string {
  const all = choices.map((choice) => `\`${choice}\``);
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} or ${all.at(-1)}` : all.join("");
}

/** The choice that `word` is probably a slip for. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0 || word.length > 100) return undefined;
  const fold = (text: string): string => text.toLowerCase().replaceAll(/[-_]/g, "");
  const folded = choices.map(fold);
  const best = closest(fold(word), folded);
  const letters = (text: string): string => text.split("").toSorted().join("");
  // Two letters that are swapped are one slip.
  const slips = distance(fold(word), best) - Number(letters(fold(word)) === letters(best));
  return slips <= Math.min(3, word.length / 3) ? choices[folded.indexOf(best)] : undefined;
}

export const didYouMean = (suggestion: string): Remedy => ({
  remedy: `Did you mean ${quoted(suggestion)}?`,
  suggestion,
});

export const evenIfAbsent = (check: Check): Check =>
  Object.assign((place: Place) => check(place), { seesAbsent: true });

/** Checks the fields of a map, then runs `whole` on the map itself. */
export function fields(table: Readonly<Record<string, Check>>, whole?: Check): Check {
  const always = Object.entries(table).flatMap(([key, check]) => (check.seesAbsent ? { key, check } : []));
  const whenSet = new Map(Object.entries(table).filter(([, check]) => !check.seesAbsent));
  return (place) => {
    always.forEach(({ key, check }) => check(place.get(key)));
    if (place.node?.kind === "map" && whenSet.size > 0) {
      place.node.entries.forEach((node, key) => {
        const check = whenSet.get(key);
        if (check && node.kind !== "unknown" && !isNull(node)) check(place.child(key, node));
      });
    }
    whole?.(place);
  };
}

export const each =
  (check: Check): Check =>
  (place) => {
    place.items.forEach((item) => check(item));
  };

export const all =
  (...checks: readonly Check[]): Check =>
  (place) => {
    for (const check of checks) check(place);
  };

/** For a field that the server names as its parent followed by `suffix`. */
export function spelledAs(suffix: string, check: Check): Check {
  const respelled: Check = (place) => check(place.spelled(place.parent ?? place, suffix));
  return check.seesAbsent ? evenIfAbsent(respelled) : respelled;
}

export function reportMissing(place: Place, ...others: readonly Place[]): void {
  const name = place.parent?.get("name").text;
  const owner = name ? ` in ${quoted(name)}` : "";
  const state = place.isAbsent ? "missing" : "empty";
  place.fail(
    "missing-field",
    `${place.label} is ${state}${owner}, and it is required.`,
    `Set ${place.label}.`,
    ...others,
  );
}

/** Must be there and not empty. An empty map is there. */
export const required = (check?: Check): Check =>
  evenIfAbsent((place) => (place.isEmpty && place.node?.kind !== "map" ? reportMissing(place) : check?.(place)));

export const present = required();

/** For a field where empty text or zero means "not set". */
export const optional =
  (check: Check): Check =>
  (place) => {
    if (!place.isEmpty && !place.is(0)) check(place);
  };

export function reportUnsupported(place: Place, choices: readonly string[]): void {
  const guess = nearest(place.text ?? "", choices);
  const remedy = guess ? didYouMean(guess) : `Use ${either(choices)}.`;
  place.fail("unsupported-value", `${quoted(place.text)} is not a value that ${place.label} can have.`, remedy);
}

export const oneOf =
  (...choices: readonly string[]): Check =>
  (place) => {
    if (!choices.includes(place.text ?? "")) reportUnsupported(place, choices);
  };

export const between =
  (least: number, most: number): Check =>
  (place) => {
    const value = place.number(0);
    if (!(value < least || value > most)) return;
    const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
    place.fail(
      "out-of-range",
      `${place.label} is ${value}, and it must be ${range}.`,
      `Use a number that is ${range}.`,
    );
  };

export const notNegative = between(0, Infinity);
export const positive = between(1, Infinity);

export const atMost =
  (count: number): Check =>
  (place) => {
    const { length } = place.items;
    if (length > count)
      place.fail("too-large", `${place.label} has ${length} entries, and the most is ${count}.`, "Remove some.");
  };

/** `place` may not be set beside `other`. */
export function reportClash(place: Place, other: Place, code: ErrorCode = "conflicting-fields"): void {
  const remedy = "Keep one. A merge adds fields beside those already there, so the override has to remove the other.";
  place.fail(code, `${place.label} and ${other.label} are both set, and only one is allowed.`, remedy, other);
}

/** `place` is only allowed when `other` is as `condition` says. */
export function reportNeed(
  place: Place,
  other: Place,
  condition: string,
  code: ErrorCode = "conflicting-fields",
): void {
  const what =
    place.isFilled && place.text ? `${place.label} can be ${quoted(place.text)}` : `${place.label} can be set`;
  place.fail(
    code,
    `${what} only when ${other.label} is ${condition}.`,
    `Change ${other.label}, or remove ${place.label}.`,
    other,
  );
}

/** Finds repeats among the places that it is shown. Empty and unknown identities are passed over. */
export class Unique {
  private seen: Map<string, Place> | undefined;
  private readonly code: ErrorCode;
  private readonly noun: string;

  constructor(code: ErrorCode, noun: string) {
    this.code = code;
    this.noun = noun;
  }

  add(place: Place, identity = place.text): void {
    if (!identity) return;
    const first = (this.seen ??= new Map<string, Place>()).get(identity);
    if (!first) this.seen.set(identity, place);
    else
      place.fail(
        this.code,
        `The ${this.noun} ${quoted(identity)} is used twice.`,
        "Change or remove one of the two.",
        first,
      );
  }
}

/** No two items of a list have the same text under `key`. */
export const uniqueBy =
  (key: string, code: ErrorCode, noun: string): Check =>
  (list) => {
    const { items } = list;
    if (items.length < 2) return;
    const unique = new Unique(code, noun);
    for (const item of items) unique.add(item.get(key));
  };

/** The items of some lists by name. Undefined when an unknown may hide one. */
export function byName(...lists: readonly Place[]): Map<string, Place> | undefined {
  const named = new Map<string, Place>();
  for (const list of lists) {
    if (list.isUnknown) return undefined;
    for (const item of list.items) {
      const name = item.get("name").text;
      if (name === undefined) return undefined;
      if (!named.has(name)) named.set(name, item);
    }
  }
  return named;
}
