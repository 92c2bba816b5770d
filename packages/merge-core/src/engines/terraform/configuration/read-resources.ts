import type { Evaluator, Scope } from "../../../formats/hcl/evaluate.ts";
import type { Block } from "../../../formats/hcl/syntax.ts";
import { invalid, isSet, pairsOf, toText, toWholeNumber } from "../../../formats/hcl/values.ts";
import { map, type MapNode, type Node, scalar } from "../../../tree/node.ts";
import { type Origin, type Source, writtenAt } from "../../../tree/origin.ts";
import { nodeAt } from "../../../tree/query.ts";
import { RESOURCE_TYPES, type ResourceSchema, schemaOfType } from "../provider/schema.ts";
import { toObject } from "../provider/to-object.ts";
import { type Lifecycle, readLifecycle } from "./lifecycle.ts";
import { Module } from "./module.ts";
import { BLOCK_WEIGHT, readBody } from "./read-body.ts";

/** One instance of a workload resource. */
export interface Resource {
  readonly type: string;
  readonly name: string;
  /** What `count` or `for_each` adds to its address: `[0]`, `["a"]` or nothing. */
  readonly index: string;
  readonly schema: ResourceSchema;
  readonly configuration: MapNode;
  /** What the provider sends to create it. */
  readonly object: MapNode;
  readonly lifecycle: Lifecycle;
  /** Why the plan for it may be another, whatever its attributes are. */
  readonly doubts: readonly string[];
  readonly file: TerraformFile;
}

export interface TerraformFile {
  readonly resources: readonly Resource[];
  /** Where each workload resource is declared, by its address without an index. Some have no instance. */
  readonly declared: ReadonlyMap<string, Origin>;
  /** What the `moved` blocks say: the new address by the old. */
  readonly moves: ReadonlyMap<string, string>;
}

export const addressOf = ({ type, name, index }: Resource): string => `${type}.${name}${index}`;

const META_ATTRIBUTES = new Set(["count", "for_each", "depends_on", "provider"]);
const META_BLOCKS = new Set(["lifecycle", "provisioner", "connection"]);

interface Instance {
  index: string;
  scope?: Scope;
  doubt?: string;
}

function instancesOf(block: Block, evaluator: Evaluator): Instance[] {
  const [count, forEach] = [block.attributes.get("count"), block.attributes.get("for_each")];
  const attribute = count ?? forEach;
  if (!attribute) return [{ index: "" }];
  const at = evaluator.originOf(attribute);
  if (count && forEach) throw invalid("A resource takes `count` or `for_each`, not both.", at);
  const value = evaluator.evaluate(attribute.value);
  if (value.kind === "unknown") {
    const doubt = `\`${attribute.name}\` depends on \`${value.expression}\`, so this instance may be created or destroyed.`;
    return [{ index: count ? "[0]" : "[?]", doubt }];
  }
  const bind = (name: string, values: Record<string, Node>): Scope => ({
    name,
    value: map(new Map(Object.entries(values)), at),
    outer: undefined,
  });
  if (count) {
    const length = toWholeNumber(value, at);
    if (length < 0) throw invalid("`count` cannot be negative.", at);
    evaluator.budget.spend(length * BLOCK_WEIGHT, at);
    return Array.from({ length }, (_, index) => ({
      index: `[${index}]`,
      scope: bind("count", { index: scalar(index, at) }),
    }));
  }
  if (value.kind === "list" && !isSet(value))
    throw invalid("`for_each` takes a map or a set, and this is a list. Wrap it in `toset(…)`.", at);
  return pairsOf(value, at).map(([key, each]) => ({
    index: `[${JSON.stringify(toText(key, at))}]`,
    scope: bind("each", { key, value: each }),
  }));
}

function readInstances(block: Block, schema: ResourceSchema, evaluator: Evaluator, file: TerraformFile): Resource[] {
  const [type = "", name = ""] = block.labels;
  const body: Block = {
    ...block,
    attributes: new Map([...block.attributes].filter(([key]) => !META_ATTRIBUTES.has(key))),
    blocks: block.blocks.filter((inner) => !META_BLOCKS.has(inner.type)),
  };
  const lifecycle = readLifecycle(
    block.blocks.find((inner) => inner.type === "lifecycle"),
    schema,
    evaluator,
  );
  return instancesOf(block, evaluator).map(({ index, scope, doubt }) => {
    const configuration = readBody(body, type, schema, evaluator, scope);
    const generated = nodeAt(configuration, ["metadata", 0, "generate_name"]);
    if (generated?.kind === "scalar" && nodeAt(configuration, ["metadata", 0, "name"])?.kind === "scalar") {
      throw invalid("`metadata` takes `name` or `generate_name`, not both.", generated.origin);
    }
    const object = toObject(configuration, schema, configuration.origin.source);
    return {
      type,
      name,
      index,
      schema,
      configuration,
      object,
      lifecycle,
      doubts: [...(doubt ? [doubt] : []), ...lifecycle.doubts],
      file,
    };
  });
}

/** Reads the workloads of a Terraform file. Its other resources are parsed and left alone. */
export function readResources(source: Source): TerraformFile {
  const { body, evaluator } = new Module(source);
  const file = { resources: [] as Resource[], declared: new Map<string, Origin>(), moves: new Map<string, string>() };
  for (const block of body.blocks) {
    const [from, to] = [block.attributes.get("from"), block.attributes.get("to")];
    if (block.type === "moved" && from && to)
      file.moves.set(evaluator.spelling(from.value), evaluator.spelling(to.value));
    const schema = block.type === "resource" ? schemaOfType(block.labels[0] ?? "") : undefined;
    if (!schema) continue;
    file.declared.set(
      block.labels.join("."),
      evaluator.originOf(block.attributes.get("count") ?? block.attributes.get("for_each") ?? block),
    );
    for (const resource of readInstances(block, schema, evaluator, file)) file.resources.push(resource);
  }
  if (file.declared.size > 0) return file;
  const other = body.blocks.find(({ type }) => type === "resource");
  const found = other
    ? `\`${other.labels[0]}\` is not a workload that Podloom reads, and this file has no other.`
    : "This file has no workload.";
  const types = RESOURCE_TYPES.map((type) => `\`${type}\``).join(", ");
  throw invalid(
    `${found} Add a \`resource\` of one of the types ${types}.`,
    other ? evaluator.originOf(other) : writtenAt(source, 0, 0),
  );
}
