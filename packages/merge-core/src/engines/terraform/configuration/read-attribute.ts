import { invalid, retyped, toBoolean, toEntries, toItems, toText, toWholeNumber } from "../../../formats/hcl/values.ts";
import { parseQuantity } from "../../../kubernetes/quantity.ts";
import { list, map, type Node } from "../../../tree/node.ts";
import type { Origin } from "../../../tree/origin.ts";
import { describe, isNull, valueOf } from "../../../tree/query.ts";
import { isUnknown } from "../../../tree/unknown.ts";
import type { Field } from "../provider/schema.ts";
import { inSetOrder } from "../provider/set-order.ts";

/** What the provider must be able to parse the text as, if it cannot. */
function unmetForm(text: string, field: Field): string | undefined {
  if (text === "" && field.type === "string" && field.as !== "octal") return undefined;
  if (field.quantity) return parseQuantity(text) ? undefined : 'a quantity such as `"250m"` or `"1Gi"`';
  if (field.as === "integer") return /^[-+]?\d{1,19}$/.test(text) ? undefined : "a whole number";
  return field.as !== "octal" || /^0+[0-7]{0,3}$/.test(text)
    ? undefined
    : 'an octal mode in quotes, from `"0"` to `"0777"`';
}

function readScalar(node: Node, field: Field, at: Origin): Node {
  if (isUnknown(node)) return node;
  if (field.type === "bool") return retyped(node, toBoolean(node, at));
  if (field.type.includes("number"))
    return typeof valueOf(node) === "bigint" ? node : retyped(node, toWholeNumber(node, at));
  const text = isNull(node) ? "" : toText(node, at);
  const form = unmetForm(text, field);
  if (form) throw invalid(`\`${field.name}\` must be ${form}, and this is ${describe(node)}.`, at);
  return retyped(node, text);
}

/** Converts a value to the type of its attribute. */
export function readAttribute(node: Node, field: Field, at: Origin): Node {
  if (node.kind === "unknown" || !field.type.includes("(")) return readScalar(node, field, at);
  if (field.type.startsWith("map")) {
    const given = [...toEntries(node, at)].filter(([, value]) => !isNull(value));
    return map(new Map(given.map(([key, value]) => [key, readScalar(value, field, value.origin)])), node.origin);
  }
  const items = toItems(node, at).map((item) => readScalar(item, field, item.origin));
  return list(field.type.startsWith("set") ? inSetOrder(items, field) : items, node.origin);
}
