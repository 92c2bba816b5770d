// What the server refuses before it validates anything: fields and types that the kind's schema does not have.
import type { ScalarType, Type } from "../../kubernetes/schema.ts";
import type { ListNode, MapNode, Node, ScalarNode } from "../../tree/node.ts";
import { describe } from "../../tree/query.ts";
import { rememberedQuantity } from "./amount.ts";
import { INT32_MAX, quoted } from "./checks.ts";
import type { Place } from "./place.ts";
import { reportUnknownField } from "./unknown-field.ts";

const TIME = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T\d\d?:[0-5]\d:[0-5]\d(?:[.,]\d+)?(?:Z|[-+]\d\d:\d\d)$/;
const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;

const EXPECTED: Record<Type["kind"], string> = {
  string: "text",
  boolean: "`true` or `false`",
  int32: "a whole number of at most 32 bits",
  int64: "a whole number of at most 64 bits",
  number: "a number",
  quantity: "an amount such as `500m` or `1Gi`",
  "int-or-string": "a whole number or text",
  time: "a time such as `2025-01-31T12:00:00Z`",
  bytes: "base64 text",
  any: "any value",
  object: "a map",
  map: "a map",
  list: "a list",
};

const isInt32 = (value: unknown): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= -INT32_MAX - 1 && value <= INT32_MAX;

function scalarFits(node: ScalarNode, kind: ScalarType["kind"]): boolean {
  const { value } = node;
  switch (kind) {
    case "string":
      return typeof value === "string";
    case "boolean":
      return typeof value === "boolean";
    case "int32":
      return isInt32(value);
    case "int64":
      if (typeof value === "bigint") return BigInt.asIntN(64, value) === value;
      return Number.isInteger(value) && Math.abs(Number(value)) < 2 ** 63;
    case "number":
      return typeof value === "number" || typeof value === "bigint";
    case "int-or-string":
      return typeof value === "string" || isInt32(value);
    case "quantity":
      return rememberedQuantity(node) !== undefined;
    case "time":
      return typeof value === "string" && TIME.test(value);
    case "bytes": {
      const text = typeof value === "string" ? value.replaceAll(/[\r\n]/g, "") : "?";
      return text.length % 4 === 0 && BASE64.test(text);
    }
    case "any":
      return true;
  }
}

/** Whether all of a node suits its type. A field that the schema lacks has none. */
function fits(node: Node, type: Type | undefined): boolean {
  if (!type) return false;
  const { kind } = type;
  if (node.kind === "scalar")
    return node.value === null || (kind !== "object" && kind !== "map" && kind !== "list" && scalarFits(node, kind));
  if (node.kind === "unknown" || kind === "any") return true;
  if (node.kind === "list") return kind === "list" ? itemsFit(node, type.items) : kind === "bytes";
  return (kind === "object" || kind === "map") && entriesFit(node, type);
}

const itemsFit = ({ items }: ListNode, type: Type): boolean => items.every((item) => fits(item, type));

function entriesFit({ entries }: MapNode, type: Extract<Type, { kind: "object" | "map" }>): boolean {
  let allFit = true;
  entries.forEach((entry, key) => {
    allFit &&= fits(entry, type.kind === "map" ? type.values : type.fields.get(key)?.type);
  });
  return allFit;
}

function remedyFor(node: Node, type: Type): string {
  if (type.kind === "list") return "Write it as a list, with `- ` before each item.";
  if (node.kind === "scalar" && type.kind === "string") return `Put it in quotes: \`"${node.plain ?? node.value}"\`.`;
  const text = node.kind === "scalar" && typeof node.value === "string" ? node.value : "";
  const bare = type.kind === "boolean" ? /^(?:true|false)$/ : /^-?\d+$/;
  const isQuotedByMistake = ["boolean", "int32", "int64", "number"].includes(type.kind) && bare.test(text);
  return isQuotedByMistake ? "Remove the quotes." : `Write ${EXPECTED[type.kind]}.`;
}

/** `above` is the type of the nearest object that holds the place. */
export function checkDecoding(place: Place, type: Type, above?: Type): void {
  const { node } = place;
  if (!node || fits(node, type)) return;
  if (node.kind === "map" && type.kind === "object") {
    for (const [key, entry] of node.entries) {
      const field = type.fields.get(key);
      if (field) checkDecoding(place.child(key, entry), field.type, type);
      else reportUnknownField(place.child(key, entry), type, above);
    }
  } else if (node.kind === "map" && type.kind === "map") {
    for (const entry of place.entries) checkDecoding(entry, type.values, above);
  } else if (node.kind === "list" && type.kind === "list") {
    for (const item of place.items) checkDecoding(item, type.items, above);
  } else if (type.kind === "quantity" && place.text !== undefined) {
    const remedy =
      "Use a number with a suffix such as `m`, `k`, `M`, `G`, `Ki`, `Mi` or `Gi`, with no `B` and no space.";
    place.fail("invalid-quantity", `${quoted(place.text)} is not an amount that Kubernetes can read.`, remedy);
  } else {
    place.fail(
      "wrong-type",
      `${place.label} is ${describe(node)}, and it must be ${EXPECTED[type.kind]}.`,
      remedyFor(node, type),
    );
  }
}
