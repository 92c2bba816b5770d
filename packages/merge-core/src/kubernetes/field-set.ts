// Sets of fields, as server-side apply keeps them. A step is `f:name` for a field, `k:{"name":"app"}` for the item of
// a keyed list, or `v:"text"` for the item of a set.
import type { Json } from "../tree/json.ts";
import type { Node } from "../tree/node.ts";

export interface FieldSet {
  /** Whether this very field is in the set, whatever is true of those inside it. */
  readonly isMember: boolean;
  /** None of them is empty. */
  readonly children: ReadonlyMap<string, FieldSet>;
}

export const NO_FIELDS: FieldSet = { isMember: false, children: new Map() };
export const ONE_FIELD: FieldSet = { isMember: true, children: NO_FIELDS.children };

export const isEmptySet = ({ isMember, children }: FieldSet): boolean => !isMember && children.size === 0;

export function fieldSet(isMember: boolean, steps: Iterable<readonly [string, FieldSet]>): FieldSet {
  const children = new Map<string, FieldSet>();
  for (const [step, inner] of steps) if (!isEmptySet(inner)) children.set(step, inner);
  return { isMember, children };
}

/** The set that holds one path of named fields. */
export const setOfPath = (...names: string[]): FieldSet =>
  names.reduceRight((inner, name) => fieldSet(false, [[`f:${name}`, inner]]), ONE_FIELD);

export function union(a: FieldSet, b: FieldSet | undefined): FieldSet {
  if (!b || isEmptySet(b)) return a;
  const children = new Map(a.children);
  for (const [step, inner] of b.children) children.set(step, union(inner, a.children.get(step)));
  return { isMember: a.isMember || b.isMember, children };
}

export function intersection(a: FieldSet, b: FieldSet | undefined): FieldSet {
  if (!b) return NO_FIELDS;
  const children = Array.from(
    a.children,
    ([step, inner]) => [step, intersection(inner, b.children.get(step))] as const,
  );
  return fieldSet(a.isMember && b.isMember, children);
}

export function difference(a: FieldSet, b: FieldSet | undefined): FieldSet {
  if (!b) return a;
  const children = Array.from(a.children, ([step, inner]) => [step, difference(inner, b.children.get(step))] as const);
  return fieldSet(a.isMember && !b.isMember, children);
}

export function* pathsIn(set: FieldSet, path: readonly string[] = []): Generator<readonly string[]> {
  if (set.isMember) yield path;
  for (const [step, inner] of set.children) yield* pathsIn(inner, [...path, step]);
}

/** What a `k:` or `v:` step holds. */
export function parseStep(step: string): unknown {
  try {
    return JSON.parse(step.slice(2));
  } catch {
    return undefined;
  }
}

/** Go escapes more characters in JSON than JavaScript does, so such steps are spelled afresh. */
const canonicalStep = (step: string): string =>
  step.startsWith("f:") || !step.includes("\\") ? step : `${step.slice(0, 2)}${JSON.stringify(parseStep(step))}`;

/** Reads a `fieldsV1` tree. */
export function readFieldSet(node: Node | undefined, isRoot = true): FieldSet {
  if (node?.kind !== "map") return NO_FIELDS;
  const children = new Map<string, FieldSet>();
  for (const [step, inner] of node.entries) {
    if (step !== "." && inner.kind === "map") children.set(canonicalStep(step), readFieldSet(inner, false));
  }
  return { isMember: !isRoot && (children.size === 0 || node.entries.has(".")), children };
}

export function writeFieldSet({ isMember, children }: FieldSet): Json {
  const steps = [...children]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([step, inner]) => [step, writeFieldSet(inner)] as const);
  return Object.fromEntries(isMember && steps.length > 0 ? [[".", {}], ...steps] : steps);
}
