import { spellScalar, spellString } from "../../../formats/python/spell.ts";
import { Refusal } from "../../../refusal.ts";
import type { MapNode, Node } from "../../../tree/node.ts";
import { firstUnknown } from "../../../tree/unknown.ts";
import { type FieldType, podModel } from "../models.ts";

const WIDTH = 100;
const INDENT = "    ";

/** Text, or parts between brackets that go on lines of their own when they do not fit on one. */
type Layout = string | { readonly open: string; readonly parts: readonly Layout[]; readonly close: string };

const prefixed = (prefix: string, layout: Layout): Layout =>
  typeof layout === "string" ? prefix + layout : { ...layout, open: prefix + layout.open };

function layoutOf(node: Node, type: FieldType | undefined): Layout {
  if (node.kind === "unknown") return node.expression;
  if (node.kind === "scalar")
    return typeof node.value === "string" ? spellString(node.value, '"') : spellScalar(node.value);
  const inner = type?.kind === "list" || type?.kind === "dict" ? type.of : undefined;
  if (node.kind === "list") return { open: "[", parts: node.items.map((item) => layoutOf(item, inner)), close: "]" };
  const model = type?.kind === "model" ? type : undefined;
  const parts = Array.from(node.entries, ([key, value]) => {
    const field = model?.fields.get(key);
    return prefixed(
      field ? `${field.attribute}=` : `${spellString(key, '"')}: `,
      layoutOf(value, field?.type ?? inner),
    );
  });
  return model ? { open: `k8s.${model.name}(`, parts, close: ")" } : { open: "{", parts, close: "}" };
}

const onOneLine = (layout: Layout): string =>
  typeof layout === "string" ? layout : layout.open + layout.parts.map(onOneLine).join(", ") + layout.close;

function print(layout: Layout, indent: string): string {
  const line = indent + onOneLine(layout);
  if (typeof layout === "string" || line.length < WIDTH) return line;
  const parts = layout.parts.map((part) => `${print(part, indent + INDENT)},\n`);
  return `${indent}${layout.open}\n${parts.join("")}${indent}${layout.close}`;
}

/** Python that sets `executor_config` to override with `pod`, which must hold only the fields that `readPod` keeps. */
export function writeExecutorConfig(pod: MapNode): string {
  const gap = firstUnknown(pod);
  if (gap) {
    const message =
      "This value is unknown or masked, so the Python would not build the same pod. Put the real value in its place.";
    throw new Refusal("unknown-value", message, gap.origin);
  }
  const config = {
    open: "executor_config = {",
    parts: [prefixed('"pod_override": ', layoutOf(pod, podModel()))],
    close: "}",
  };
  return `from kubernetes.client import models as k8s\n\n${print(config, "")}\n`;
}
