import type { Origin } from "../../tree/origin.ts";
import { argumentsOf } from "./calls.ts";
import { inDoubt, originAt, type Reader, textAt } from "./reader.ts";
import { Scope } from "./scope.ts";
import { childNamed, descendants, splitAt, type Syntax } from "./syntax.ts";
import { allOf, type Arguments, type Defined, loseAll, scalarValue, unknownValue, type Value } from "./value.ts";

interface Parameter {
  readonly name: string;
  readonly origin: Origin;
  /** `*`, `**` or nothing. */
  readonly stars: string;
  readonly fallback: Value | undefined;
}

function parametersOf(reader: Reader, list: Syntax | undefined, scope: Scope): Parameter[] {
  const nodes = list?.children.filter(({ name }) => name !== "(" && name !== ")" && name !== "/") ?? [];
  return splitAt(nodes, ",").flatMap((part) => {
    const [first, second] = part;
    if (!first || textAt(reader, first) === "/") return [];
    const stars = first.name.startsWith("*") ? first.name : "";
    const nameNode = stars ? second : first;
    const fallback = part.at(-2)?.name === "AssignOp" ? reader.evaluate(part.at(-1), scope) : undefined;
    return [{ name: textAt(reader, nameNode), origin: originAt(reader, nameNode ?? first), stars, fallback }];
  });
}

/** Any parameter may hold any of the arguments. */
function bindUnknowns(parameters: readonly Parameter[], given: readonly Value[], scope: Scope): void {
  for (const { name, origin, fallback } of parameters) {
    scope.bind(name, { kind: "unknown", origin, holds: fallback ? [fallback, ...given] : given });
  }
}

function bindArguments(parameters: readonly Parameter[], given: Arguments, scope: Scope): void {
  const positional = given.positional.toReversed();
  const keywords = new Map(given.keywords);
  for (const { name, origin, stars, fallback } of parameters) {
    let value: Value | undefined;
    if (stars === "*") value = { kind: "list", origin, items: positional.splice(0).toReversed(), isTuple: true };
    else if (stars === "**") value = { kind: "dict", origin, entries: keywords };
    else value = positional.pop() ?? keywords.get(name) ?? fallback;
    if (!stars) keywords.delete(name);
    scope.bind(name, value ?? unknownValue(origin));
  }
}

/** A `def` or a `lambda`. A decorator may do anything with a function, so its arguments and its result are then unknown. */
export function defineFunction(reader: Reader, node: Syntax, outer: Scope, isDecorated = false): Defined {
  const parameters = parametersOf(reader, childNamed(node, "ParamList"), outer);
  const body = node.children.slice(-1);
  const isDeferred = ({ name }: Syntax): boolean => name === "yield" || name === "async";
  let isOpaque: boolean | undefined;
  let isActive = false;

  const followBody = (bind: (scope: Scope) => void): readonly Value[] => {
    const scope = new Scope(outer);
    bind(scope);
    isActive = true;
    if (node.name === "LambdaExpression") scope.returned.push(reader.evaluate(body[0], scope));
    else reader.follow(body, scope);
    isActive = false;
    return scope.returned;
  };

  const defined: Defined = {
    kind: "function",
    origin: originAt(reader, node),
    call(given, at) {
      const isFirst = reader.uncalled.delete(defined);
      isOpaque ??= isDecorated || [...descendants([node])].some(isDeferred);
      if (isActive || isOpaque || !given || given.splats.length > 0) {
        const inputs = given ? allOf(given) : [];
        if (isActive) loseAll(inputs, at);
        const results: Value[] = [];
        if (!isActive && (isFirst || !isDecorated))
          inDoubt(reader, () => results.push(...followBody((scope) => bindUnknowns(parameters, inputs, scope))));
        return { kind: "unknown", origin: at, holds: results };
      }
      const [result = scalarValue(null, at), ...others] = followBody((scope) =>
        bindArguments(parameters, given, scope),
      );
      return others.length === 0 ? result : { kind: "unknown", origin: at, holds: [result, ...others] };
    },
  };
  reader.uncalled.add(defined);
  return defined;
}

export function followDecorators(reader: Reader, statement: Syntax, name: string, scope: Scope): void {
  for (const decorator of statement.children.slice(0, -1)) {
    const given = argumentsOf(reader, childNamed(decorator, "ArgList"), scope);
    reader.calls.push({ ...given, origin: originAt(reader, decorator), decorates: name });
  }
}
