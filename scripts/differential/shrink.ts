import type { Json } from "../../packages/merge-core/src/tree/json.ts";

type Entry = [key: string, value: Json];

async function shrinkOnce(value: Json, fails: (candidate: Json) => Promise<boolean>): Promise<Json> {
  if (typeof value !== "object" || value === null) return value;
  const build = (entries: Entry[]): Json =>
    Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  let entries: Entry[] = Object.entries(value);
  for (const entry of entries) {
    const rest = entries.filter((each) => each !== entry);
    if (await fails(build(rest))) entries = rest;
  }
  for (const [index, [key, inner]] of entries.entries()) {
    entries[index] = [key, await shrinkOnce(inner, (candidate) => fails(build(entries.with(index, [key, candidate]))))];
  }
  return build(entries);
}

/**
 * Deletes entries and items from `value`, largest first, for as long as it still `fails`.
 * Each try starts a real program, and this needs far fewer tries than shrinking through the generators.
 */
export async function shrink(value: Json, fails: (candidate: Json) => Promise<boolean>): Promise<Json> {
  const smaller = await shrinkOnce(value, fails);
  return JSON.stringify(smaller) === JSON.stringify(value) ? value : shrink(smaller, fails);
}
