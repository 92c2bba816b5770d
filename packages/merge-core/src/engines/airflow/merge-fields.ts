// The moves that Airflow makes on one field that both sides have.
import { equal } from "../../tree/equal.ts";
import { copyOfEntries, type MapNode, type Node, unknown, withEntries, withItems } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { describe, isNull } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import { added, kept, merged, type Note, overridden, repeated, replaced } from "../../tree/trace.ts";
import { firstUnknown } from "../../tree/unknown.ts";
import { isTruthy, misfit } from "./convert-value.ts";
import type { FieldType, Model } from "./models.ts";
import { wholeRule } from "./replace-whole.ts";
import { mergeRules as rules, readingRules } from "./rules.ts";

/** What a merge needs to know about the override besides its values. */
export interface Merging {
  readonly initContainers: "merge" | "append";
  /** The null fields that were dropped from each of its maps. */
  readonly nulls: ReadonlyMap<Origin, readonly (readonly [string, Node])[]>;
  /** Whether a map where a model belongs is a plain Python dict. */
  isPlainDict(this: void, node: Node): boolean;
  note(this: void, note: Note): void;
}

/** Merges a field in a way of its own, or gives nothing to let the override replace it. */
export type FieldMerge = (key: string, base: Node, override: Node, type: FieldType) => Node | undefined;

/** The outcome of a merge that depends on an unknown part of either side. */
export function uncertain(base: Node, override: Node): Node {
  const gap = firstUnknown(override) ?? firstUnknown(base) ?? override;
  const outcome = unknown(gap.kind === "unknown" ? gap.expression : "", gap.origin);
  return replaced(override, replaced(base, outcome, rules.unknown, override.origin), rules.unknown, override.origin);
}

export function appended(base: Node, override: Node, rule: Rule = rules.appended): Node {
  if (base.kind !== "list") return uncertain(base, override);
  if (override.kind === "unknown") {
    return withItems(base, [...base.items, added(unknown(`*${override.expression}`, override.origin), rule)]);
  }
  if (override.kind !== "list") throw misfit(`Airflow needs a list here, and this is ${describe(override)}.`, override);
  return merged(withItems(base, [...base.items, ...override.items.map((item) => added(item, rule))]), override, rule);
}

export function mergedByKey(base: Node, override: Node): Node {
  if (base.kind !== "map" || override.kind !== "map") return uncertain(base, override);
  const entries = copyOfEntries(base);
  for (const [key, value] of override.entries) entries.set(key, overridden(entries.get(key), value, rules.byKey));
  return merged(withEntries(base, entries), override, rules.byKey);
}

function ignored(base: Node, override: Node): Node {
  if (equal(base, override)) return repeated(base, override, rules.falsy);
  const shown = override.kind === "scalar" ? `\`${JSON.stringify(override.value)}\`` : `an empty ${override.kind}`;
  return kept(base, override, worded(rules.falsy, `Airflow takes ${shown} as not set, so the value below it stays.`));
}

function mergeField(key: string, base: Node, override: Node, type: FieldType, merging: Merging): Node {
  // An object is true in Python however empty it is, and a dict is not.
  const isObject = type.kind === "model" && override.kind === "map" && !merging.isPlainDict(override);
  if (!isObject && !isTruthy(override)) return ignored(base, override);
  const isWhole = override.kind === "map" || override.kind === "list";
  return overridden(base, override, isWhole ? wholeRule(key, base, override) : rules.value);
}

/** Merges two instances of a model, field by field. */
export function mergeModel(
  base: Node,
  override: Node,
  model: Model,
  merging: Merging,
  rule: Rule,
  special: FieldMerge,
): Node {
  if (base.kind === "unknown" || override.kind === "unknown") return uncertain(base, override);
  if (base.kind !== "map" || override.kind !== "map" || merging.isPlainDict(override)) {
    const culprit = isNull(base) ? base : override;
    const found = culprit.kind === "map" ? "a plain dict" : describe(culprit);
    throw misfit(`Airflow can merge only a \`${model.name}\` here, and this is ${found}.`, culprit);
  }
  return merged(mergeEntries(base, override, model, merging, special), override, rule);
}

export function mergeEntries(
  base: MapNode,
  override: MapNode,
  model: Model,
  merging: Merging,
  special: FieldMerge,
): MapNode {
  const entries = copyOfEntries(base);
  for (const [key, value] of override.entries) {
    const old = entries.get(key);
    const type = model.fields.get(key)?.type;
    if (!old || !type) entries.set(key, added(value, rules.added));
    else entries.set(key, special(key, old, value, type) ?? mergeField(key, old, value, type, merging));
  }
  for (const { rule, other } of override.steps) {
    if (other && rule.id === readingRules.emptied.id) merging.note({ kind: "no-effect", node: other, rule });
  }
  for (const [key, value] of merging.nulls.get(override.origin) ?? []) {
    const old = entries.get(key);
    if (old) entries.set(key, kept(old, value, rules.nullKeeps));
  }
  return withEntries(base, entries);
}
