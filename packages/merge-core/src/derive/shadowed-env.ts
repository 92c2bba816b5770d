// Of two variables with one name, a container sees the later. So a tool that can only append can still change a value.
import { writeJson } from "../formats/write-json.ts";
import { equal } from "../tree/equal.ts";
import type { Node } from "../tree/node.ts";
import { child, stringOf } from "../tree/query.ts";
import { listOf } from "./spot.ts";

const nameOf = (entry: Node): string => stringOf(child(entry, "name")) ?? "";

/** A reference to an earlier variable, or the `$$` that escapes one. */
const REFERENCE = /\$\$|\$\(([^()]+)\)/g;

const referencesOf = (entry: Node): string[] =>
  [...(stringOf(child(entry, "value")) ?? "").matchAll(REFERENCE)].flatMap(([, name]) => name ?? []);

/** For each variable, a number that stands for its value: for its entry, and for the values that this refers to. */
function valuesOf(env: readonly Node[], numbers: Map<string, number>): Map<string, number> {
  const values = new Map<string, number>();
  for (const entry of env) {
    const meaning = writeJson(child(entry, "valueFrom") ?? child(entry, "value") ?? entry);
    const value = [meaning, ...referencesOf(entry).map((name) => values.get(name))].join(" ");
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    values.set(nameOf(entry), numbers.get(value) ?? 0);
  }
  return values;
}

/** The winning entries, each where its name first stands. */
const winnersOf = (env: readonly Node[]): Node[] => [...new Map(env.map((entry) => [nameOf(entry), entry])).values()];

/** The winning entries, each where it stands. */
function survivorsOf(env: readonly Node[]): Node[] {
  const winners = new Set(winnersOf(env));
  return env.filter((entry) => winners.has(entry));
}

/** The names that `actual` holds more than once, if it is `desired` but for entries that later ones beat. */
export function shadowedNames(actual: readonly Node[], desired: readonly Node[]): string[] {
  const numbers = new Map<string, number>();
  const [got, wanted] = [valuesOf(actual, numbers), valuesOf(desired, numbers)];
  const isSame =
    [winnersOf, survivorsOf].some((collapse) => equal(listOf(collapse(actual)), listOf(collapse(desired)))) &&
    [...wanted].every(([name, value]) => got.get(name) === value);
  const winners = new Set(winnersOf(actual));
  return isSame ? [...new Set(actual.filter((entry) => !winners.has(entry)).map(nameOf))] : [];
}

/** What to append to `below` for each variable to have its desired value: those that differ, and those that refer to them. */
export function shadowingEntries(below: readonly Node[], desired: readonly Node[]): Node[] {
  const present = new Map(below.map((entry) => [nameOf(entry), entry]));
  const appended = new Set<string>();
  return survivorsOf(desired).filter((entry) => {
    const isStale = !equal(present.get(nameOf(entry)), entry) || referencesOf(entry).some((name) => appended.has(name));
    if (isStale) appended.add(nameOf(entry));
    return isStale;
  });
}
