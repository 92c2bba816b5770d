import { storedSpelling } from "../../../kubernetes/quantity.ts";
import {
  integer,
  list,
  map,
  type MapNode,
  type Node,
  type Removal,
  scalar,
  type ScalarValue,
  withEntries,
} from "../../../tree/node.ts";
import { madeBy, type Source } from "../../../tree/origin.ts";
import { itemsOf } from "../../../tree/query.ts";
import type { Rule } from "../../../tree/rule.ts";
import { terraformRules as rules } from "../rules.ts";
import { hasNeighbour, isDroppedWhenEmpty, isEmpty, isSentWhenAbsent, zeroOf } from "./habits.ts";
import type { BodySchema, Field, ResourceSchema } from "./schema.ts";

/** The order in which the provider splits one `sources` block into projections. */
const PROJECTIONS = ["secret", "config_map", "downward_api", "service_account_token"];

function sentScalar(value: ScalarValue, field: Field): ScalarValue {
  if (typeof value !== "string") return value;
  if (field.quantity) return storedSpelling(value, "nano") ?? value;
  if (field.as === "octal") return /^[0-7]+$/.test(value) ? Number.parseInt(value, 8) : value;
  return field.as && /^[-+]?\d{1,19}$/.test(value) ? integer(BigInt(value)) : value;
}

function sentValue(node: Node, field: Field): Node {
  if (node.kind === "scalar") {
    const value = sentScalar(node.value, field);
    return value === node.value ? node : scalar(value, node.origin, undefined, node.steps);
  }
  if (node.kind !== "map" || !field.quantity) return node;
  return withEntries(node, new Map([...node.entries].map(([key, entry]) => [key, sentValue(entry, field)])));
}

function projectionsOf(block: Node): Node[] {
  if (block.kind !== "map") return [block];
  return PROJECTIONS.flatMap((name) =>
    itemsOf(block.entries.get(name)).map((item) => withEntries(block, new Map([[name, list([item], item.origin)]]))),
  );
}

function whyUnsent(node: Node, field: Field, body: MapNode): Rule | undefined {
  if (field.key === undefined) return rules.neverSent;
  if (!hasNeighbour(field, body)) return rules.needsNeighbour;
  return isEmpty(node) && isDroppedWhenEmpty(field) ? rules.emptyNotSent : undefined;
}

function addDefaults(entries: Map<string, Node>, body: MapNode, schema: BodySchema, source: Source): void {
  // A block that holds nothing, not even a default, reaches the provider's code as nil.
  if (body.entries.size === 0 && [...schema.fields.values()].every((field) => field.default === undefined)) return;
  for (const [key, field] of schema.byKey) {
    if ((!field.default && !isSentWhenAbsent(field)) || body.entries.has(field.name) || !hasNeighbour(field, body))
      continue;
    const rule = field.default === undefined ? rules.zero : rules.default;
    entries.set(key, scalar(sentScalar(field.default ?? zeroOf(field), field), madeBy(source, rule)));
  }
}

function sentBody(body: MapNode, schema: BodySchema, source: Source, entries = new Map<string, Node>()): MapNode {
  const removals: Removal[] = [];
  for (const [name, node] of body.entries) {
    const field = schema.fields.get(name);
    if (!field || (field.key === undefined && field.path === name)) continue;
    const key = field.key ?? name;
    const drop = (gone: Node, rule: Rule): void => void removals.push({ at: key, node: gone, rule, by: gone.origin });
    const unsent = whyUnsent(node, field, body);
    if (unsent) drop(node, unsent);
    else if (!field.isBlock) entries.set(key, sentValue(node, field));
    else {
      const blocks = (name === "sources" ? itemsOf(node).flatMap(projectionsOf) : itemsOf(node)).map((block) =>
        block.kind === "map" ? sentBody(block, field, source) : block,
      );
      const [first, ...others] = blocks;
      if (first) entries.set(key, field.isSingle ? first : list(blocks, node.origin));
      if (field.isSingle) for (const other of others) drop(other, rules.onlyFirst);
    }
  }
  addDefaults(entries, body, schema, source);
  return map(entries, body.origin, body.steps, removals);
}

/**
 * The object that the provider sends for a configuration.
 *
 * @param source The layer that the provider's defaults are put down to.
 */
export function toObject(configuration: MapNode, schema: ResourceSchema, source: Source): MapNode {
  const identity = new Map([
    ["apiVersion", scalar(schema.apiVersion, madeBy(source, rules.identity))],
    ["kind", scalar(schema.kind, madeBy(source, rules.identity))],
  ]);
  return sentBody(configuration, schema, source, identity);
}
