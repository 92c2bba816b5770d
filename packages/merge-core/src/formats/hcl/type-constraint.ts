import { list, map, type Node, scalar } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { isNull } from "../../tree/query.ts";
import type { Expression } from "./syntax.ts";
import { invalid, retyped, setOf, toBoolean, toEntries, toItems, toNumber, toText } from "./values.ts";

/** Converts a variable's default to its `type`, and fills in `optional` attributes, whose defaults `evaluate` gives. */
export function constrain(value: Node, type: Expression, evaluate: (expression: Expression) => Node): Node {
  if (value.kind === "unknown" || isNull(value)) return value;
  const at: Origin = value.origin;
  if (type.kind === "reference") {
    if (type.name === "string") return retyped(value, toText(value, at));
    if (type.name === "number") return retyped(value, toNumber(value, at));
    return type.name === "bool" ? retyped(value, toBoolean(value, at)) : value;
  }
  const inner = type.kind === "call" ? type.args[0] : undefined;
  if (type.kind !== "call" || !inner) return value;
  const each = (node: Node): Node => constrain(node, inner, evaluate);
  if (type.name === "optional") return each(value);
  if (type.name === "list") return list(toItems(value, at).map(each), at);
  if (type.name === "set") return setOf(toItems(value, at).map(each), at);
  if (type.name === "map") return map(new Map([...toEntries(value, at)].map(([key, node]) => [key, each(node)])), at);
  if (inner.kind === "tuple") {
    const items = toItems(value, at);
    return list(
      items.map((item, index) => constrain(item, inner.items[index] ?? inner, evaluate)),
      at,
    );
  }
  if (inner.kind !== "object") return value;
  const entries = new Map<string, Node>();
  for (const [key, attributeType] of inner.entries) {
    const name = toText(evaluate(key), at);
    let given = toEntries(value, at).get(name);
    if (attributeType.kind === "call" && attributeType.name === "optional" && (!given || isNull(given))) {
      const fallback = attributeType.args[1];
      given = fallback ? evaluate(fallback) : scalar(null, at);
    }
    if (!given) throw invalid(`The variable's type requires the attribute \`${name}\`. Add it.`, at);
    entries.set(name, constrain(given, attributeType, evaluate));
  }
  return map(entries, at);
}
