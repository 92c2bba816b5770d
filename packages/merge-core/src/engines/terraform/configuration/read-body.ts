import { closest, distance } from "fastest-levenshtein";
import type { Evaluator, Scope } from "../../../formats/hcl/evaluate.ts";
import type { Block } from "../../../formats/hcl/syntax.ts";
import { invalid, pairsOf } from "../../../formats/hcl/values.ts";
import { list, map, type MapNode, type Node, unknown } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import { isNull, itemsOf } from "../../../tree/query.ts";
import type { BodySchema, Field } from "../provider/schema.ts";
import { readAttribute } from "./read-attribute.ts";

/** A block is read, defaulted, stored and compared, which is as much work as this many values. */
export const BLOCK_WEIGHT = 10;

function suggestion(name: string, { fields, byKey }: BodySchema): string {
  const nearest = byKey.get(name)?.name ?? closest(name.slice(0, 80), [...fields.keys()]);
  return byKey.has(name) || distance(name.slice(0, 80), nearest) <= 3 ? ` Did you mean \`${nearest}\`?` : " Remove it.";
}

function fieldFor(name: string, isBlock: boolean, owner: string, schema: BodySchema, at: Origin): Field {
  const field = schema.fields.get(name);
  if (!field)
    throw invalid(`\`${owner}\` has no ${isBlock ? "block" : "attribute"} \`${name}\`.${suggestion(name, schema)}`, at);
  if (field.readOnly) throw invalid(`The server sets \`${name}\`. Remove it.`, at);
  if (field.isBlock && !isBlock) throw invalid(`\`${name}\` is a block. Write \`${name} { … }\`, without \`=\`.`, at);
  if (!field.isBlock && isBlock) throw invalid(`\`${name}\` is an attribute. Write \`${name} = …\`.`, at);
  return field;
}

/** Over a collection that is unknown, it gives one unknown that stands for any number of blocks. */
function expandDynamic(block: Block, field: Field, evaluator: Evaluator, scope: Scope | undefined): Node[] {
  const at = evaluator.originOf(block, block.start);
  const forEach = block.attributes.get("for_each");
  const [content, ...others] = block.blocks;
  const hasStray = [...block.attributes.keys()].some((name) => !["for_each", "iterator", "labels"].includes(name));
  if (!forEach || content?.type !== "content" || others.length > 0 || hasStray) {
    throw invalid("A `dynamic` block holds `for_each`, one `content` block, and perhaps `iterator`.", at);
  }
  const iterator = block.attributes.get("iterator")?.value;
  const name = iterator?.kind === "reference" ? iterator.name : field.name;
  const collection = evaluator.evaluate(forEach.value, scope);
  if (collection.kind === "unknown") {
    const body = evaluator.spelling(content).slice("content".length).trim();
    return [unknown(`[for ${name} in ${collection.expression} : ${body}]`, at)];
  }
  return pairsOf(collection, evaluator.originOf(forEach)).map(([key, value]) => {
    const turn = map(new Map(Object.entries({ key, value })), at);
    return readBody(content, field.name, field, evaluator, { name, value: turn, outer: scope });
  });
}

function checkCounts(entries: ReadonlyMap<string, Node>, owner: string, { fields }: BodySchema, at: Origin): void {
  for (const [name, field] of fields) {
    if (field.required && !entries.has(name)) {
      throw invalid(
        `\`${owner}\` needs ${field.isBlock ? `a \`${name}\` block` : `the attribute \`${name}\``}. Add it.`,
        at,
      );
    }
    if (field.max === undefined || !field.isBlock) continue;
    const surplus = itemsOf(entries.get(name)).filter(({ kind }) => kind !== "unknown")[field.max];
    if (surplus) throw invalid(`\`${owner}\` takes only one \`${name}\` block. Merge them.`, surplus.origin);
  }
}

/**
 * Evaluates a block against the provider's schema. The outcome is a configuration: a map from the names of attributes
 * to their values, and from the names of blocks to lists of further configurations. It holds no defaults.
 */
export function readBody(
  block: Block,
  owner: string,
  schema: BodySchema,
  evaluator: Evaluator,
  scope: Scope | undefined,
): MapNode {
  const origin = evaluator.originOf(block, block.start);
  evaluator.budget.spend(BLOCK_WEIGHT, origin);
  const entries = new Map<string, Node>();
  for (const attribute of block.attributes.values()) {
    const at = evaluator.originOf(attribute);
    const field = fieldFor(attribute.name, false, owner, schema, at);
    const value = evaluator.evaluate(attribute.value, scope, attribute.start);
    if (!isNull(value)) entries.set(field.name, readAttribute(value, field, at));
  }
  const blocks = new Map<string, Node[]>();
  for (const inner of block.blocks) {
    const at = evaluator.originOf(inner, inner.start);
    const isDynamic = inner.type === "dynamic";
    if (inner.labels.length !== Number(isDynamic)) {
      throw invalid(
        isDynamic ? 'Name the blocks to make, as in `dynamic "env"`.' : `A \`${inner.type}\` block takes no label.`,
        at,
      );
    }
    const field = fieldFor(inner.labels[0] ?? inner.type, true, owner, schema, at);
    const made = isDynamic
      ? expandDynamic(inner, field, evaluator, scope)
      : [readBody(inner, field.name, field, evaluator, scope)];
    const items = blocks.get(field.name) ?? [];
    if (items.length === 0 && made.length > 0) entries.set(field.name, list(items, at));
    for (const item of made) items.push(item);
    blocks.set(field.name, items);
  }
  checkCounts(entries, owner, schema, origin);
  return map(entries, origin);
}
