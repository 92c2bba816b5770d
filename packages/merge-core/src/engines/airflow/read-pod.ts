// Airflow reads every pod into the Kubernetes Python client's models, which drops and retypes values before any merge.
import {
  copyOfEntries,
  list,
  type ListNode,
  map,
  type MapNode,
  type Node,
  type Removal,
  scalar,
  withEntries,
  withItems,
} from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { describe, isNull, stringOf } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import { converted } from "../../tree/trace.ts";
import {
  causeOf,
  disguised,
  misfit,
  type Reading,
  refuseReserved,
  toBool,
  toDatetime,
  toInt,
  toPlainData,
  toStr,
} from "./convert-value.ts";
import { fieldSpelledLike, type FieldType, type Model, type ModelField, podModel } from "./models.ts";
import { readingRules as rules } from "./rules.ts";

export type OnDrop = (parent: MapNode, key: string, node: Node, rule: Rule) => void;

interface PodReading extends Reading {
  /** Takes what is dropped from `parent`. Without it, the pod keeps that as removals. */
  readonly onDrop?: OnDrop;
}

function unknownKeyRule(model: Model, key: string): Rule {
  const meant = fieldSpelledLike(model, key)?.key;
  const reason = meant ? `: the field is spelled \`${meant}\`` : `, since \`${model.name}\` has no such field`;
  return worded(rules.unknownKey, `Airflow silently drops \`${key}\`${reason}.`);
}

/** Why a model without a required field is refused. `name` is how the user would spell that field. */
export function missingField(model: Model, name: string): string {
  const remedy = name === "containers" ? " An empty list will do, and changes no container." : "";
  return `Airflow refuses this: \`${model.name}\` needs \`${name}\`, in every layer.${remedy}`;
}

function refuseMissing(written: Node, model: Model, field: ModelField, key: string): never {
  if (written.kind !== "map") {
    throw misfit(`Airflow needs a map with \`${field.key}\` in \`${key}\`, and this is ${describe(written)}.`, written);
  }
  const stray = [...written.entries].find(([name]) => name !== field.key && fieldSpelledLike(model, name) === field);
  const hint = stray ? ` Write \`${field.key}\` in place of \`${stray[0]}\`.` : "";
  throw misfit(missingField(model, field.key) + hint, stray?.[1] ?? written);
}

function readFields(node: MapNode, model: Model, reading: PodReading): MapNode {
  let entries: Map<string, Node> | undefined;
  const removals: Removal[] = [];
  for (const [key, value] of node.entries) {
    const field = model.fields.get(key);
    if (field && !isNull(value)) {
      const read = readValue(value, field.type, key, reading);
      if (read !== value) (entries ??= copyOfEntries(node)).set(key, read);
      continue;
    }
    (entries ??= copyOfEntries(node)).delete(key);
    const rule = field ? rules.null : unknownKeyRule(model, key);
    if (reading.onDrop) reading.onDrop(node, key, value, rule);
    else removals.push({ at: key, node: value, rule, by: reading.by });
  }
  return entries ? withEntries(node, entries, removals) : node;
}

function emptied(node: Node, model: Model, key: string, reading: PodReading): MapNode {
  // The client looks for a field's name among a list's items, and fails when it finds one.
  if (node.kind === "list" && node.items.some((item) => model.fields.has(stringOf(item) ?? ""))) {
    throw misfit(`\`${key}\` takes a map, and Airflow fails on this list.`, node);
  }
  const rule = worded(rules.emptied, `\`${key}\` takes a map, so Airflow reads ${describe(node)} as an empty one.`);
  return converted(node, map(new Map(), node.origin), rule, causeOf(node, reading));
}

function readModel(node: Node, model: Model, key: string, reading: PodReading): MapNode {
  const read = node.kind === "map" ? readFields(node, model, reading) : emptied(node, model, key, reading);
  for (const field of model.required) if (!read.entries.has(field.key)) refuseMissing(node, model, field, key);
  return read;
}

/** Python walks whatever it is given: the letters of a text, or the keys of a map. */
function iterated(node: Node, type: FieldType, key: string, reading: PodReading): ListNode {
  const text = disguised(node, reading) === undefined ? stringOf(node) : undefined;
  const parts = node.kind === "map" ? [...node.entries.keys()] : text === undefined ? undefined : Array.from(text);
  if (!parts || (parts.length > 0 && type.kind === "model" && type.required.length > 0)) {
    throw misfit(`\`${key}\` takes a list, and Airflow fails on ${describe(node)}. Write a list.`, node);
  }
  const pieces = node.kind === "map" ? "its keys" : "its letters";
  const rule = worded(
    parts.length > 0 ? rules.split : rules.retyped,
    `\`${key}\` takes a list, so Airflow splits ${describe(node)} into ${pieces}.`,
  );
  const items = parts.map((part) => scalar(part, node.origin));
  return converted(node, list(items, node.origin), rule, causeOf(node, reading));
}

function readList(node: Node, type: FieldType, key: string, reading: PodReading): Node {
  const written = node.kind === "list" ? node : iterated(node, type, key, reading);
  const items = written.items.map((item) => readValue(item, type, key, reading));
  return items.every((item, index) => item === written.items[index]) ? written : withItems(written, items);
}

function readDict(node: Node, type: FieldType, key: string, reading: PodReading): Node {
  if (node.kind !== "map") throw misfit(`\`${key}\` takes a map, and Airflow fails on ${describe(node)}.`, node);
  let entries: Map<string, Node> | undefined;
  for (const [name, value] of node.entries) {
    const read = readValue(value, type, name, reading);
    if (read !== value) (entries ??= copyOfEntries(node)).set(name, read);
  }
  return entries ? withEntries(node, entries) : node;
}

function readValue(node: Node, type: FieldType, key: string, reading: PodReading): Node {
  if (node.kind === "unknown" || isNull(node)) return node;
  refuseReserved(node, reading);
  switch (type.kind) {
    case "str":
      return toStr(node, reading);
    case "model":
      return readModel(node, type, key, reading);
    case "list":
      return readList(node, type.of, key, reading);
    case "dict":
      return readDict(node, type.of, key, reading);
    case "int":
      return toInt(node, key, reading);
    case "bool":
      return toBool(node, reading);
    case "datetime":
      return toDatetime(node, key, reading);
    case "object":
      return toPlainData(node, reading);
  }
}

/** The pod as Airflow holds it. Whatever it reads as written is shared with `node`. */
export const readPod = (node: Node, reading: PodReading): MapNode => readModel(node, podModel(), "Pod", reading);

/** A pod that Python code built, which Airflow takes as it is. Only the `None` of a model's attribute is left out. */
export function withoutNones(node: Node, models: ReadonlySet<Origin>, onDrop: OnDrop): Node {
  if (node.kind === "list")
    return withItems(
      node,
      node.items.map((item) => withoutNones(item, models, onDrop)),
    );
  if (node.kind !== "map") return node;
  const entries = new Map<string, Node>();
  for (const [key, value] of node.entries) {
    if (isNull(value) && models.has(node.origin)) onDrop(node, key, value, rules.null);
    else entries.set(key, withoutNones(value, models, onDrop));
  }
  return withEntries(node, entries);
}
