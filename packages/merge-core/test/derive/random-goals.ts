// A random base, and random edits of it.
import fc from "fast-check";
import { Dice } from "../../../../scripts/differential/dice.ts";
import type { Json } from "../../src/tree/json.ts";
import { type JsonMap, type Kind, type Manner, workloads } from "../support/arbitraries.ts";
import { awkwardText } from "../support/awkward-values.ts";

const isMap = (value: Json | undefined): value is JsonMap =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isList = (value: Json | undefined): value is readonly Json[] => Array.isArray(value);

const SHELL_TRAPS = ["it's", `say "hi"`, "$(touch hacked)", "`id` $HOME !!", "a\nb\n", "'\\''", "\\n", " $(A) "];
const texts = fc.array(fc.oneof(fc.constantFrom(...SHELL_TRAPS), awkwardText), { minLength: 4, maxLength: 4 });

const FREE_TEXT = new Set(["value", "note", "zone", "image"]);
const STRUCTURE = new Set(["name", "spec", "template", "jobTemplate", "containers", "metadata", "kind", "apiVersion"]);
const REQUIRED = new Set(["mountPath", "containerPort", "ip", "topologyKey", "maxSkew", "whenUnsatisfiable"]);

/** `value`, with about `percent` of its parts taken from `donor`, removed, moved or rewritten. */
function edited(value: Json, donor: Json | undefined, key: string, dice: Dice, percent: number, words: string[]): Json {
  const again = (inner: Json, from: Json | undefined, name: string): Json =>
    edited(inner, from, name, dice, percent, words);
  if (isList(value)) {
    const offered = isList(donor) ? donor : [];
    const items = value.filter((_, index) => (key === "containers" && index === 0) || !dice.chance(percent / 2));
    const result = items.map((item) => again(item, offered[dice.below(offered.length || 1)], key));
    const idOf = (item: Json): string => JSON.stringify(isMap(item) ? (item.mountPath ?? item.name ?? item) : item);
    for (const item of dice.some(offered, percent * 3)) {
      const place = dice.chance(50) ? result.length : dice.below(result.length + 1);
      if (!result.some((each) => idOf(each) === idOf(item))) result.splice(place, 0, item);
    }
    if (dice.chance(percent)) result.push(...result.splice(dice.below(result.length || 1), 1));
    return result;
  }
  if (isMap(value)) {
    const offered = isMap(donor) ? donor : {};
    const kept = Object.entries(value).filter(
      ([name]) => STRUCTURE.has(name) || REQUIRED.has(name) || !dice.chance(percent / 2),
    );
    const added = Object.entries(offered).filter(([name]) => !(name in value) && dice.chance(percent * 2));
    return Object.fromEntries([...kept.map(([name, inner]) => [name, again(inner, offered[name], name)]), ...added]);
  }
  if ((FREE_TEXT.has(key) || key === "args") && dice.chance(percent * 3)) return dice.pick(words);
  return !STRUCTURE.has(key) && dice.chance(percent) ? (donor ?? value) : value;
}

interface RandomGoal {
  kind: Kind;
  base: JsonMap;
  /** An edit of the base. */
  desired: JsonMap;
  /** An edit of that. */
  next: JsonMap;
}

export const randomGoals = (kinds: fc.Arbitrary<Kind>, manner: Manner): fc.Arbitrary<RandomGoal> =>
  kinds.chain((kind) =>
    fc
      .tuple(workloads(kind, manner), workloads(kind, "tidy"), fc.integer(), fc.constantFrom(3, 8, 20), texts)
      .map(([base, donor, seed, percent, words]) => {
        const dice = new Dice(seed);
        const desired = edited(base, donor, "", dice, percent, words) as JsonMap;
        return { kind, base, desired, next: edited(desired, donor, "", dice, 4, words) as JsonMap };
      }),
  );
