import { retyped } from "../../formats/hcl/values.ts";
import { type Item, quoteHcl, writeHcl } from "../../formats/hcl/write-hcl.ts";
import { identityOf, podPath, titleOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import {
  copyOfEntries,
  list,
  map,
  type MapNode,
  type Node,
  scalar,
  type ScalarValue,
  withEntry,
  withItems,
} from "../../tree/node.ts";
import { type Path, toPointer } from "../../tree/path.ts";
import { asMap, child, itemsOf, nodeAt, stringOf, valueOf } from "../../tree/query.ts";
import { firstUnknown } from "../../tree/unknown.ts";
import type { Exported } from "../engine.ts";
import { contextsThatAllowRoot } from "./non-root.ts";
import { isEmpty, zeroOf } from "./provider/habits.ts";
import { type BodySchema, type Field, type ResourceSchema, schemaOfKind } from "./provider/schema.ts";
import { toConfiguration } from "./provider/to-configuration.ts";
import { toObject } from "./provider/to-object.ts";
import { baseResourceOf } from "./read-base.ts";
import { terraformRules as rules } from "./rules.ts";

const NEVER_ZERO = /^(?:host_port|(?:period|timeout)_seconds|(?:success|failure)_threshold)$/;

/** The provider's validators refuse several empty values that mean nothing to Kubernetes. */
function isWorthWriting(node: Node, field: Field): boolean {
  if (node.origin.madeBy === rules.default || node.origin.madeBy === rules.zero) return false;
  if (field.required || !isEmpty(node)) return true;
  return field.type === "bool" || field.name === "value" || (field.type === "number" && !NEVER_ZERO.test(field.name));
}

/** Terraform turns a number into the text that such an attribute takes. */
function readable(node: Node, { as }: Field): Node {
  const text = stringOf(node) ?? "";
  return as && as !== "octal" && /^(?:0|[1-9]\d{0,14})$/.test(text) ? retyped(node, Number(text)) : node;
}

function itemsFor(body: MapNode, { fields }: BodySchema): Item[] {
  const entries = copyOfEntries(body);
  const { origin } = body;
  for (const [name, field] of fields) {
    if (!field.required || (field.isBlock ? !isEmpty(entries.get(name)) : entries.has(name))) continue;
    const blank = field.isBlock ? [map(new Map(), origin)] : [];
    entries.set(name, field.isBlock || field.type.includes("(") ? list(blank, origin) : scalar(zeroOf(field), origin));
  }
  if (fields.get("name")?.path === "metadata.name" && stringOf(entries.get("name"))) entries.delete("generate_name");
  return [...entries].flatMap(([name, node]): Item[] => {
    const field = fields.get(name);
    if (!field?.isBlock) return field && isWorthWriting(node, field) ? [{ name, value: readable(node, field) }] : [];
    return itemsOf(node).flatMap((block) =>
      block.kind === "map" ? [{ header: name, body: itemsFor(block, field) }] : [],
    );
  });
}

function withValueAt(node: Node, [step, ...rest]: Path, value: ScalarValue): Node {
  if (step === undefined) return scalar(value, node.origin);
  const inner = withValueAt(child(node, step) ?? node, rest, value);
  if (node.kind === "list") return withItems(node, node.items.with(Number(step), inner));
  return node.kind === "map" ? withEntry(node, String(step), inner) : node;
}

/** Spells out what Kubernetes assumes, where the provider would send something else in its place. */
function withMeaningKept(object: MapNode, schema: ResourceSchema): MapNode {
  const sent = toObject(toConfiguration(object, schema).configuration, schema, object.origin.source);
  const stated = contextsThatAllowRoot(sent).map((path): [Path, ScalarValue] => [[...path, "runAsNonRoot"], true]);
  if (schema.kind === "StatefulSet") stated.push([["spec", "revisionHistoryLimit"], 10]);
  const missing = stated.filter(([path]) => !nodeAt(object, path) && asMap(nodeAt(object, path.slice(0, -1))));
  return asMap(missing.reduce<Node>((node, [path, value]) => withValueAt(node, path, value), object)) ?? object;
}

/** Fields of a Job whose absence has a meaning that the provider's defaults take away. */
function lostAbsences(object: MapNode): Exported["omitted"] {
  if (!identityOf(object).kind?.endsWith("Job")) return [];
  const spec: Path = podPath(object)?.slice(0, -1) ?? ["spec"];
  const at = (key: string): Node | undefined => nodeAt(object, [...spec, key]);
  const sent = new Map<string, number>();
  if (Number(valueOf(at("parallelism"))) > 1) sent.set("completions", 1);
  if (stringOf(at("completionMode")) === "Indexed") sent.set("backoffLimitPerIndex", 0).set("maxFailedIndexes", 0);
  return [...sent]
    .filter(([key]) => !at(key))
    .map(([key, value]) => ({
      path: toPointer([...spec, key]),
      reason: `The provider cannot leave this unset, and sends ${value}.`,
    }));
}

function resourceName(object: MapNode): string {
  const name = (identityOf(object).name ?? "main").replaceAll(/\W/g, "_");
  return baseResourceOf(object)?.name ?? (/^[a-z_]/i.test(name) ? name : `_${name}`);
}

/** A workload as one resource of the hashicorp/kubernetes provider. */
export function exportHcl(object: MapNode): Exported {
  const schema = schemaOfKind(identityOf(object).kind);
  if (!schema) {
    const message = `The provider has no typed resource for ${titleOf(object)}. Manage it as a \`kubernetes_manifest\`.`;
    throw new Refusal("unsupported", message, object.origin);
  }
  const hidden = firstUnknown(object);
  if (hidden)
    throw new Refusal(
      "unknown-value",
      "This value is unknown or masked, so the HCL would not give the workload. Write the value out.",
      hidden.origin,
    );

  const { configuration, omissions } = toConfiguration(withMeaningKept(object, schema), schema);
  const omitted = [
    ...omissions.map(({ path, reason }) => ({ path: toPointer(path), reason })),
    ...lostAbsences(object),
  ];
  if (identityOf(object).name && nodeAt(object, ["metadata", "generateName"])) {
    omitted.push({ path: "/metadata/generateName", reason: "The provider takes `name` or `generate_name`, not both." });
  }

  const name = resourceName(object);
  const text = writeHcl([
    { header: `resource ${quoteHcl(schema.type)} ${quoteHcl(name)}`, body: itemsFor(configuration, schema) },
  ]);
  return { files: [{ name: "main.tf", text }], omitted };
}
