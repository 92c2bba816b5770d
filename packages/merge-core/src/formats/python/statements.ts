import { writtenAt } from "../../tree/origin.ts";
import { assign, assignUnknown } from "./assign.ts";
import { listDisplay } from "./collections.ts";
import { defineFunction, followDecorators } from "./functions.ts";
import { inDoubt, originAt, type Reader, textAt } from "./reader.ts";
import { Scope } from "./scope.ts";
import { childNamed, descendants, splitAt, type Syntax } from "./syntax.ts";
import { knownItems, lose, scalarValue, unknownValue, type Value } from "./value.ts";

/** One expression, or several that make a tuple without brackets. */
function evaluateAll(reader: Reader, nodes: readonly Syntax[], scope: Scope, keyStart?: number): Value {
  if (nodes.length <= 1) return reader.evaluate(nodes[0], scope, keyStart);
  const origin = writtenAt(reader.source, nodes[0]?.from ?? 0, nodes.at(-1)?.to ?? 0);
  return listDisplay(reader, splitAt(nodes, ","), scope, origin, true);
}

function followImport(reader: Reader, { children }: Syntax, scope: Scope): void {
  const spell = (nodes: readonly Syntax[]): string => nodes.map((node) => textAt(reader, node)).join("");
  const keyword = children.findIndex(({ name }) => name === "import");
  const module = spell(children.slice(1, keyword));
  const names = children.slice(keyword + 1).filter(({ name }) => name !== "(" && name !== ")");
  for (const part of splitAt(names, ",")) {
    const [dotted = [], [alias] = []] = splitAt(part, "as");
    const [first] = dotted;
    if (!first) continue;
    const origin = originAt(reader, first);
    const name = alias ? spell(dotted) : textAt(reader, first);
    if (name !== "*") {
      scope.bind(textAt(reader, alias ?? first), {
        kind: "imported",
        origin,
        path: module ? `${module}.${name}` : name,
      });
    } else if (!reader.libraries.predefined(module.split(".")[0] ?? "")) {
      reader.hasWildcard = true;
      reader.budget.spend(scope.variables.size, origin);
      for (const [known, value] of scope.variables) {
        if (value.kind !== "imported") scope.bind(known, unknownValue(origin, [value], known));
      }
    }
  }
}

/** The names that a `with`, an `except` or a `for` binds, and the expressions in its header. */
function followHeader(reader: Reader, header: readonly Syntax[], scope: Scope): void {
  const loop = header.findIndex(({ name }) => name === "in");
  if (loop >= 0) {
    const targets = header.slice(header.findIndex(({ name }) => name === "for") + 1, loop);
    return assignUnknown(reader, targets, [evaluateAll(reader, header.slice(loop + 1), scope)], scope);
  }
  header.forEach((node, index) => {
    if (header[index - 1]?.name === "as") assignUnknown(reader, [node], [], scope);
    else reader.evaluate(node, scope);
  });
}

/** Each header of a compound statement with its body. */
function clausesOf(reader: Reader, { children }: Syntax, scope: Scope): (() => Value | undefined)[] {
  const ends = children.flatMap(({ name }, index) => (name === "Body" ? [index] : []));
  return ends.map((end, clause) => () => {
    followHeader(reader, children.slice((ends[clause - 1] ?? -1) + 1, end), scope);
    return reader.follow(children.slice(end, end + 1), scope);
  });
}

function followMatch(reader: Reader, node: Syntax, scope: Scope): void {
  const subject = reader.evaluate(node.children.at(-2), scope);
  const cases = childNamed(node, "MatchBody")?.children.map(({ children }) => () => {
    for (const part of descendants(children.slice(0, -1))) {
      if (part.name === "CapturePattern" || part.name === "AsPattern")
        assignUnknown(reader, part.children.slice(-1), [subject], scope);
    }
    reader.follow(children.slice(-1), scope);
  });
  inDoubt(reader, () => scope.branch(cases ?? []));
}

/** Follows each turn of a plain `for` over a known list, and tells whether it could. */
function unroll(reader: Reader, node: Syntax, scope: Scope): boolean {
  const { children } = node;
  const [keyword, iterable] = children.slice(-3);
  if (keyword?.name !== "in" || children[0]?.name !== "for") return false;
  for (const { name } of descendants([node])) if (name === "break" || name === "continue") return false;
  const source = reader.evaluate(iterable, scope);
  for (const item of knownItems(source) ?? []) {
    assign(reader, children.slice(1, -3), item, scope, originAt(reader, node));
    reader.follow(children.slice(-1), scope);
  }
  return knownItems(source) !== undefined;
}

function followLoop(reader: Reader, node: Syntax, scope: Scope): void {
  if (unroll(reader, node, scope)) return;
  const clauses = clausesOf(reader, node, scope);
  // A turn sees what the turn before it changed, so a first pass finds out what that is.
  const { length } = reader.calls;
  const uncalled = [...reader.uncalled];
  reader.budget.spend(uncalled.length, originAt(reader, node));
  inDoubt(reader, () => scope.branch(clauses));
  reader.calls.length = length;
  reader.uncalled.clear();
  for (const each of uncalled) reader.uncalled.add(each);
  inDoubt(reader, () => scope.branch(clauses));
}

function followDefinition(reader: Reader, statement: Syntax, scope: Scope): void {
  const isDecorated = statement.name === "DecoratedStatement";
  const node = (isDecorated && statement.children.at(-1)) || statement;
  const name = textAt(reader, childNamed(node, "VariableName"));
  if (isDecorated) followDecorators(reader, statement, name, scope);
  if (node.name === "FunctionDefinition") return scope.bind(name, defineFunction(reader, node, scope, isDecorated));
  const members = new Scope(scope);
  reader.follow(node.children.slice(-1), members);
  scope.bind(name, {
    kind: "unknown",
    origin: originAt(reader, node),
    expression: name,
    holds: [...members.variables.values()],
  });
}

function followUpdate(reader: Reader, node: Syntax, scope: Scope): void {
  const origin = originAt(reader, node);
  const [target = [], operand = []] = splitAt(node.children, "UpdateOp");
  const [old, value] = [evaluateAll(reader, target, scope), evaluateAll(reader, operand, scope)];
  lose(old, origin, [value]);
  assign(reader, target, unknownValue(origin, [old, value]), scope, origin);
}

/** Follows one statement, and gives its value if it is an expression or an assignment. */
export function followStatement(reader: Reader, node: Syntax, scope: Scope): Value | undefined {
  const { children } = node;
  const origin = originAt(reader, node);
  switch (node.name) {
    case "Body":
    case "StatementGroup":
      return reader.follow(children, scope);
    case "ExpressionStatement":
      return evaluateAll(reader, children, scope);
    case "WithStatement":
      return clausesOf(reader, node, scope)[0]?.();
    case "AssignStatement": {
      const sides = splitAt(children, "AssignOp");
      if (sides.length < 2) return undefined;
      const value = evaluateAll(reader, sides.pop() ?? [], scope, node.from);
      for (const side of sides) assign(reader, side, value, scope, origin);
      return value;
    }
    case "UpdateStatement":
      followUpdate(reader, node, scope);
      break;
    case "DeleteStatement":
      for (const target of splitAt(children.slice(1), ",")) assign(reader, target, unknownValue(origin), scope, origin);
      break;
    case "ImportStatement":
      followImport(reader, node, scope);
      break;
    case "IfStatement":
      inDoubt(reader, () => scope.branch(clausesOf(reader, node, scope)));
      break;
    case "TryStatement":
      // A handler starts from wherever the clause before it got to.
      inDoubt(reader, () => clausesOf(reader, node, scope).forEach((clause) => scope.branch([clause])));
      break;
    case "MatchStatement":
      followMatch(reader, node, scope);
      break;
    case "ForStatement":
    case "WhileStatement":
      followLoop(reader, node, scope);
      break;
    case "FunctionDefinition":
    case "ClassDefinition":
    case "DecoratedStatement":
      followDefinition(reader, node, scope);
      break;
    case "ReturnStatement":
      scope.returned.push(
        children.length > 1 ? evaluateAll(reader, children.slice(1), scope) : scalarValue(null, origin),
      );
      if (scope.isInBranch) scope.returned.push(unknownValue(origin));
      break;
    default:
      for (const part of children) reader.evaluate(part, scope);
  }
  return undefined;
}
