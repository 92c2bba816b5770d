// Plain data as forms read and change it. What a form has no control for stays as it is.
import type { Json } from "../tree/json.ts";

export type Fields = { readonly [key: string]: Json };

export const isFields = (value: Json | undefined): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (fields: Fields, path: readonly string[]): Json | undefined =>
  path.reduce<Json | undefined>((value, key) => (isFields(value) ? value[key] : undefined), fields);

export const asText = (value: Json | undefined): string =>
  value === undefined || value === null ? "" : typeof value === "object" ? JSON.stringify(value) : String(value);

export const asList = (value: Json | undefined): readonly Json[] => (Array.isArray(value) ? (value as Json[]) : []);

export const asRows = (value: Json | undefined): Fields[] => asList(value).filter(isFields);

const isBlank = (value: Json | undefined): boolean =>
  value === undefined || value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);

export const without = (fields: Fields, ...keys: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));

/** A blank value takes its key away, and so does a map that is left empty by it. */
export function withValue(fields: Fields, [key, ...rest]: readonly string[], value: Json | undefined): Fields {
  if (key === undefined) return fields;
  const old = fields[key];
  const inner = rest.length === 0 ? value : withValue(isFields(old) ? old : {}, rest, value);
  return inner === undefined || isBlank(inner) ? without(fields, key) : { ...fields, [key]: inner };
}

export const moved = <Item>(items: readonly Item[], from: number, to: number): Item[] =>
  items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
