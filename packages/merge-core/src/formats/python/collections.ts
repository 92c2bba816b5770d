import type { Origin } from "../../tree/origin.ts";
import { assign, assignUnknown } from "./assign.ts";
import { inDoubt, originAt, type Reader } from "./reader.ts";
import { Scope } from "./scope.ts";
import { partsOf, type Syntax } from "./syntax.ts";
import { expressionOf, knownDict, knownItems, textOf, unknownValue, type Value } from "./value.ts";

export function listDisplay(reader: Reader, parts: Syntax[][], scope: Scope, origin: Origin, isTuple: boolean): Value {
  const items = parts.flatMap(([first, starred]): readonly Value[] => {
    if (!starred) return [reader.evaluate(first, scope)];
    const value = reader.evaluate(starred, scope);
    if (value.kind === "list" && !value.lost) {
      reader.budget.spend(value.items.length, origin);
      return value.items;
    }
    const at = originAt(reader, starred);
    return [unknownValue(at, [value], `*${expressionOf({ origin: at })}`)];
  });
  return { kind: "list", origin, items, isTuple };
}

export function dictDisplay(reader: Reader, node: Syntax, scope: Scope, origin: Origin): Value {
  const entries = new Map<string, Value>();
  const gaps: Value[] = [];
  for (const part of partsOf(node)) {
    const [first] = part;
    const key = first?.name === "**" ? undefined : reader.evaluate(first, scope);
    const value = reader.evaluate(part.at(-1), scope, key && first?.from);
    const [name, spread] = [textOf(key), key ? undefined : knownDict(value)?.entries];
    reader.budget.spend(spread?.size ?? 0, origin);
    if (name !== undefined) entries.set(name, value);
    else if (spread) spread.forEach((each, inner) => entries.set(inner, each));
    else gaps.push(value, key ?? value);
  }
  return { kind: "dict", origin, entries, lost: gaps.length > 0 ? unknownValue(origin, gaps) : undefined };
}

/** A list comprehension with one `for` over a known list is unrolled. Any other is unknown. */
export function comprehension(reader: Reader, node: Syntax, outer: Scope, origin: Origin): Value {
  const nodes = node.children.filter(({ name }) => !"()[]{}".includes(name));
  const indicesOf = (keyword: string): number[] =>
    nodes.flatMap(({ name }, index) => (name === keyword ? [index] : []));
  const [starts, ins] = [indicesOf("for"), indicesOf("in")];
  const scope = new Scope(outer);
  const inputs: Value[] = [];
  for (const [clause, start] of starts.entries()) {
    const end = ins[clause] ?? start;
    const targets = nodes.slice(start + 1, end);
    const source = reader.evaluate(nodes[end + 1], scope);
    const isSimple = node.name === "ArrayComprehensionExpression" && start === 1 && end + 2 === nodes.length;
    const items = (isSimple ? knownItems(source) : undefined)?.map((each) => {
      assign(reader, targets, each, scope, origin);
      return reader.evaluate(nodes[0], scope);
    });
    if (items) return { kind: "list", origin, items };
    assignUnknown(reader, targets, [source], scope);
    inputs.push(source);
  }
  const computed = [...nodes.slice(0, starts[0]), ...indicesOf("if").map((index) => nodes[index + 1])];
  inDoubt(reader, () => computed.forEach((each) => inputs.push(reader.evaluate(each, scope))));
  return unknownValue(origin, inputs);
}
