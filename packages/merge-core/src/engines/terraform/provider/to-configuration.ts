import { retyped, toText } from "../../../formats/hcl/values.ts";
import { list, map, type MapNode, type Node } from "../../../tree/node.ts";
import type { Path, PathStep } from "../../../tree/path.ts";
import { describe, isNull, stringOf } from "../../../tree/query.ts";
import { hasNeighbour, isDroppedWhenEmpty, isEmpty } from "./habits.ts";
import type { BodySchema, Field, ResourceSchema } from "./schema.ts";
import { inSetOrder } from "./set-order.ts";

/** A part of an object that no attribute can hold. */
export interface Omission {
  readonly path: Path;
  readonly node: Node;
  readonly reason: string;
}

function scalarAttribute(node: Node, type: string, field: Field): Node | undefined {
  if (node.kind === "unknown") return node;
  if (node.kind !== "scalar") return undefined;
  const { value } = node;
  if (type.includes("bool")) return typeof value === "boolean" ? node : undefined;
  const isWhole = typeof value === "bigint" || Number.isInteger(value);
  if (type.includes("number")) return isWhole ? node : undefined;
  if (field.as === "integer" && !isWhole) return undefined;
  if (field.as !== "octal") return retyped(node, value === null ? "" : toText(node, node.origin));
  return typeof value === "number" && isWhole && value >= 0 && value <= 0o777
    ? retyped(node, `0${value.toString(8)}`)
    : undefined;
}

function attribute(node: Node, field: Field): Node | undefined {
  const { type } = field;
  if (node.kind === "unknown" || !type.includes("(")) return scalarAttribute(node, type, field);
  if (node.kind !== (type.startsWith("map") ? "map" : "list")) return undefined;
  const items = (node.kind === "map" ? [...node.entries.values()] : node.items).map((item) =>
    scalarAttribute(item, type, field),
  );
  if (!items.every((item) => item !== undefined)) return undefined;
  if (node.kind === "list") return list(type.startsWith("set") ? inSetOrder(items, field) : items, node.origin);
  return map(new Map([...node.entries].map(([key, entry], index) => [key, items[index] ?? entry])), node.origin);
}

class Translation {
  readonly omissions: Omission[] = [];
  private readonly path: PathStep[] = [];

  private omit(step: PathStep, node: Node, reason: string): undefined {
    this.omissions.push({ path: [...this.path, step], node, reason });
  }

  private block(node: Node, step: PathStep, field: Field): Node | undefined {
    if (node.kind === "unknown") return node;
    if (node.kind !== "map") return this.omit(step, node, `A \`${field.name}\` block cannot hold ${describe(node)}.`);
    this.path.push(step);
    const body = this.body(node, field);
    this.path.pop();
    return body;
  }

  private blocks(node: Node, key: string, field: Field): Node | undefined {
    let blocks: (Node | undefined)[];
    if (field.isSingle || node.kind === "unknown") blocks = [this.block(node, key, field)];
    else if (node.kind !== "list") return this.omit(key, node, `This is ${describe(node)}, and must be a list.`);
    else {
      this.path.push(key);
      blocks = node.items.map((item, index) => this.block(item, index, field));
      this.path.pop();
    }
    return list(
      blocks.filter((block) => block !== undefined),
      node.origin,
    );
  }

  private attribute(node: Node, key: string, field: Field): Node | undefined {
    const value = attribute(node, field);
    if (!value) return this.omit(key, node, `\`${field.name}\` cannot hold ${describe(node)}.`);
    if (isEmpty(value) && isDroppedWhenEmpty(field))
      return this.omit(key, node, "The provider takes this empty value as left out.");
    if (field.id.endsWith("container.restart_policy") && !["Always", undefined].includes(stringOf(value)))
      return this.omit(key, node, "The provider takes no restart policy but `Always` in a container.");
    return value;
  }

  body(object: MapNode, schema: BodySchema): MapNode {
    const entries = new Map<string, Node>();
    const body = map(entries, object.origin);
    for (const [key, node] of object.entries) {
      if (isNull(node) || (this.path.length === 0 && (key === "apiVersion" || key === "kind"))) continue;
      const field = schema.byKey.get(key);
      if (!field) this.omit(key, node, "The provider has no attribute that sets this.");
      const value = field && (field.isBlock ? this.blocks(node, key, field) : this.attribute(node, key, field));
      if (value) entries.set(field.name, value);
    }
    for (const [name, node] of entries) {
      const field = schema.fields.get(name);
      if (!field || hasNeighbour(field, body)) continue;
      entries.delete(name);
      this.omit(field.key ?? name, node, "The provider does not send this beside the other fields here.");
    }
    return body;
  }
}

/** The attributes and blocks that describe an object: the reverse of `toObject`. */
export function toConfiguration(
  object: MapNode,
  schema: ResourceSchema,
): { configuration: MapNode; omissions: Omission[] } {
  const translation = new Translation();
  return { configuration: translation.body(object, schema), omissions: translation.omissions };
}
