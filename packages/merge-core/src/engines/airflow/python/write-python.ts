import { spellScalar, spellString } from "../../../formats/python/spell.ts";
import type { Node } from "../../../tree/node.ts";
import { type FieldType, type Model, podModel } from "../models.ts";
import { INDENT, WIDTH } from "./edit-brackets.ts";

/** Text, or parts between brackets that go on lines of their own when they do not fit on one. */
type Layout = string | { readonly open: string; readonly parts: readonly Layout[]; readonly close: string };

/** How a file spells a model's class. */
type ClassSpelling = (model: Model) => string;

const prefixed = (prefix: string, layout: Layout): Layout =>
  typeof layout === "string" ? prefix + layout : { ...layout, open: prefix + layout.open };

/** The type of what a value holds under a key or an index. */
export function innerType(type: FieldType | undefined, key: string): FieldType | undefined {
  if (type?.kind === "model") return type.fields.get(key)?.type;
  return type?.kind === "list" || type?.kind === "dict" ? type.of : undefined;
}

/** What stands before an entry's value: in a model's call, or else in a dict. */
export function labelOf(key: string, model: Model | undefined): string {
  return model ? `${model.fields.get(key)?.attribute ?? key}=` : `${spellString(key, '"')}: `;
}

function layoutOf(node: Node, type: FieldType | undefined, classOf: ClassSpelling): Layout {
  if (node.kind === "unknown") return node.expression;
  if (node.kind === "scalar")
    return typeof node.value === "string" ? spellString(node.value, '"') : spellScalar(node.value);
  if (node.kind === "list")
    return { open: "[", parts: node.items.map((item) => layoutOf(item, innerType(type, ""), classOf)), close: "]" };
  const model = type?.kind === "model" ? type : undefined;
  // A model has no argument for a key that it lacks, and Airflow would drop that key anyway.
  const entries = [...node.entries].filter(([key]) => !model || model.fields.has(key));
  const parts = entries.map(([key, value]) =>
    prefixed(labelOf(key, model), layoutOf(value, innerType(type, key), classOf)),
  );
  return model ? { open: `${classOf(model)}(`, parts, close: ")" } : { open: "{", parts, close: "}" };
}

const onOneLine = (layout: Layout): string =>
  typeof layout === "string" ? layout : layout.open + layout.parts.map(onOneLine).join(", ") + layout.close;

/** The first line is left without its indentation. */
function print(layout: Layout, indent: string): string {
  const line = onOneLine(layout);
  if (typeof layout === "string" || indent.length + line.length < WIDTH) return line;
  const parts = layout.parts.map((part) => `${indent}${INDENT}${print(part, indent + INDENT)},\n`);
  return `${layout.open}\n${parts.join("")}${indent}${layout.close}`;
}

/** A value, after `label`, on a line that is indented by `indent`. */
export const writeValue = (
  label: string,
  node: Node,
  type: FieldType | undefined,
  indent: string,
  classOf: ClassSpelling,
): string => print(prefixed(label, layoutOf(node, type, classOf)), indent);

/** Python that sets `executor_config` to override with `pod`. */
export function writeExecutorConfig(pod: Node): string {
  const override = prefixed(
    '"pod_override": ',
    layoutOf(pod, podModel(), ({ name }) => `k8s.${name}`),
  );
  const config = { open: "executor_config = {", parts: [override], close: "}" };
  return `from kubernetes.client import models as k8s\n\n${print(config, "")}\n`;
}
