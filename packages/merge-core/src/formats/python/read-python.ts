// Works out what a Python text would build, from its syntax alone. Nothing is run.
import { ExpansionBudget, tooDeep } from "../../tree/budget.ts";
import { type Source, wholeOf } from "../../tree/origin.ts";
import { evaluateExpression } from "./expressions.ts";
import { type Libraries, originAt, type OutsideCall, type Reader, textAt } from "./reader.ts";
import { Scope } from "./scope.ts";
import { followStatement } from "./statements.ts";
import { DEEPEST_SYNTAX, descendants, parsePython, type Syntax } from "./syntax.ts";
import { unknownValue, type Value } from "./value.ts";

export interface PythonModule {
  readonly variables: ReadonlyMap<string, Value>;
  /** The calls that it makes to other modules, wherever they stand. */
  readonly calls: readonly OutsideCall[];
  /** The value of its last statement. */
  readonly last: Value | undefined;
  /** What is left for copying its values into a tree. */
  readonly budget: ExpansionBudget;
}

export function readPython(source: Source, libraries: Libraries): PythonModule {
  const statements = parsePython(source);
  const budget = new ExpansionBudget("variables and calls");
  /** Names that a function declares `global` or `nonlocal`, and so may assign at any time. */
  const shared = new Set<string>();
  let depth = 0;

  function within<Result>(node: Syntax, work: () => Result): Result {
    const origin = originAt(reader, node);
    budget.spend(1, origin);
    if (++depth > DEEPEST_SYNTAX) throw tooDeep(origin);
    const result = work();
    depth--;
    return result;
  }

  const reader: Reader = {
    source,
    libraries,
    budget,
    calls: [],
    uncalled: new Set(),
    hasWildcard: false,
    doubt: 0,
    evaluate(node, scope, keyStart) {
      if (!node) return unknownValue(wholeOf(source));
      const value = within(node, () => evaluateExpression(reader, node, scope, keyStart));
      const isShared = node.name === "VariableName" && shared.has(textAt(reader, node));
      return isShared ? { kind: "unknown", origin: originAt(reader, node), holds: [value] } : value;
    },
    follow(nodes, scope) {
      let last: Value | undefined;
      for (const node of nodes) last = within(node, () => followStatement(reader, node, scope));
      return last;
    },
  };

  for (const { name, children } of descendants(statements)) {
    if (name === "ScopeStatement") for (const each of children) shared.add(textAt(reader, each));
  }
  const module = new Scope();
  const last = reader.follow(statements, module);
  reader.doubt++;
  for (const each of reader.uncalled) each.call(undefined, each.origin);
  return { variables: module.variables, calls: reader.calls, last, budget };
}
