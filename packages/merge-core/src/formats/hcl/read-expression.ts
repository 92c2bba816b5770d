import { integer } from "../../tree/node.ts";
import type { Source } from "../../tree/origin.ts";
import { childNamed, childrenNamed, type Syntax } from "./syntax-tree.ts";
import { syntaxError } from "./syntax-errors.ts";
import { readTemplate } from "./read-template.ts";
import type { Expression, Loop, Span, Step } from "./syntax.ts";

/** From the loosest to the tightest. */
const OPERATORS = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];
const WRAPPERS = new Set(["expression", "operation", "binary_operation", "unary_operation", "conditional"]);
const STEP_NODES = new Set(["get_attr", "index", "splat"]);
const KEYWORDS = new Map(Object.entries({ true: true, false: false, null: null }));

/**
 * The operands, operators and steps of an expression, in order. The grammar's own grouping is not HCL's: it reads
 * `a ? b : c ? d : e` from the left.
 */
function flatten(node: Syntax, row: Syntax[] = []): Syntax[] {
  for (const [index, child] of node.children.entries()) {
    if (WRAPPERS.has(child.name) && node.children[index - 1]?.name !== "(") flatten(child, row);
    else row.push(child);
  }
  return row;
}

const spanOf = ({ from, to }: Syntax): Span => ({ start: from, end: to });

/** Turns the grammar's nodes into expressions. */
export class ExpressionReader {
  constructor(readonly source: Source) {}

  textOf(node: Syntax | undefined): string {
    return node ? this.source.text.slice(node.from, node.to) : "";
  }

  /** The expressions that are children of a node. */
  private allWithin(node: Syntax | undefined): Expression[] {
    return childrenNamed(node, "expression").map((child) => this.conditional(flatten(child).reverse()));
  }

  within(node: Syntax): Expression {
    return this.allWithin(node)[0] ?? this.lacking(node);
  }

  loop(intro: Syntax): Loop {
    const [first = "", second] = childrenNamed(intro, "identifier").map((name) => this.textOf(name));
    return { keyName: second && first, valueName: second ?? first, collection: this.within(intro) };
  }

  private lacking(node: Syntax | undefined): never {
    throw syntaxError(this.source, node?.from ?? 0, "HCL expects a value here.");
  }

  /** Each of these takes its nodes from the end of `rest`, which is in reverse. */
  private conditional(rest: Syntax[]): Expression {
    const test = this.chain(rest, 0);
    if (rest.at(-1)?.name !== "?") return test;
    rest.pop();
    const yes = this.conditional(rest);
    rest.pop();
    const no = this.conditional(rest);
    return { kind: "conditional", test, yes, no, start: test.start, end: no.end };
  }

  private chain(rest: Syntax[], level: number): Expression {
    const operators = OPERATORS[level];
    if (!operators) return this.operand(rest);
    const first = this.chain(rest, level + 1);
    const others: [string, Expression][] = [];
    while (operators.includes(rest.at(-1)?.name ?? ""))
      others.push([this.textOf(rest.pop()), this.chain(rest, level + 1)]);
    const end = others.at(-1)?.[1].end;
    return end === undefined ? first : { kind: "chain", first, rest: others, start: first.start, end };
  }

  private operand(rest: Syntax[]): Expression {
    const node = rest.pop() ?? this.lacking(undefined);
    const start = node.from;
    if (node.name === "-" || node.name === "!") {
      const operand = this.operand(rest);
      return { kind: "unary", operator: node.name, operand, start, end: operand.end };
    }
    const inner = node.name === "(" ? rest.pop() : undefined;
    const target = inner ? this.conditional(flatten(inner).reverse()) : this.term(node);
    const last = inner ? rest.pop() : node;
    const nodes = rest.splice(rest.findLastIndex(({ name }) => !STEP_NODES.has(name)) + 1);
    const end = (nodes[0] ?? last ?? node).to;
    const steps = this.steps(nodes, false);
    if (target.kind === "reference" && !inner) return { ...target, steps, end };
    return inner || steps.length > 0 ? { kind: "traversal", target, steps, start, end } : target;
  }

  private steps(rest: Syntax[], onlyDotted: boolean): Step[] {
    const steps: Step[] = [];
    for (let node = rest.at(-1); node; node = rest.at(-1)) {
      const isDotted = this.source.text[node.from] === ".";
      if (onlyDotted && !isDotted) break;
      rest.pop();
      const brackets = childNamed(node, "new_index");
      if (node.name === "splat") {
        for (const step of node.children[0]?.children.slice(1).reverse() ?? []) rest.push(step);
        steps.push({ kind: "splat", each: this.steps(rest, isDotted) });
      } else if (node.name === "get_attr") steps.push({ kind: "attribute", name: this.textOf(node.children[1]) });
      else steps.push({ kind: "index", key: brackets ? this.within(brackets) : this.number(node.from + 1, node.to) });
    }
    return steps;
  }

  private number(start: number, end: number): Expression {
    const digits = this.source.text.slice(start, end);
    if (/x/i.test(digits)) throw syntaxError(this.source, start, "HCL has no hexadecimal numbers.");
    if (!Number.isFinite(Number(digits))) throw syntaxError(this.source, start, "This number is too large.");
    return { kind: "literal", value: /^\d+$/.test(digits) ? integer(BigInt(digits)) : Number(digits), start, end };
  }

  private entry(element: Syntax): [Expression, Expression] {
    const [key = this.lacking(element), value = this.lacking(element)] = this.allWithin(element);
    // A bare name as a key is that name, not a reference.
    const isName = key.kind === "reference" ? key.steps.length === 0 : key.kind === "literal" && key.value === null;
    const { start, end } = key;
    const name: Expression = { kind: "literal", value: this.source.text.slice(start, end), start, end };
    return [isName ? name : key, value];
  }

  private comprehension(node: Syntax): Expression {
    const [first, second] = this.allWithin(node);
    const condition = childNamed(node, "for_cond");
    return {
      kind: "for",
      loop: this.loop(childNamed(node, "for_intro") ?? node),
      key: second && first,
      value: second ?? first ?? this.lacking(node),
      grouped: childNamed(node, "ellipsis") !== undefined,
      filter: condition && this.within(condition),
      ...spanOf(node),
    };
  }

  private term(node: Syntax): Expression {
    const [inner = node] = node.children;
    switch (node.name) {
      case "function_call": {
        const name = this.textOf(inner);
        const list = childNamed(node, "function_arguments");
        const spread = childNamed(list, "ellipsis") !== undefined;
        return { kind: "call", name, args: this.allWithin(list), spread, ...spanOf(node) };
      }
      case "for_expr":
        return this.comprehension(inner);
      case "collection_value":
        if (inner.name === "tuple") return { kind: "tuple", items: this.allWithin(inner), ...spanOf(node) };
        return {
          kind: "object",
          entries: childrenNamed(inner, "object_elem").map((element) => this.entry(element)),
          ...spanOf(node),
        };
    }
    if (node.name === "template_expr" || inner.name === "string_lit") return readTemplate(this, inner);
    if (inner.name === "numeric_lit") return this.number(node.from, node.to);
    const name = this.textOf(node);
    const value = KEYWORDS.get(name);
    if (value !== undefined) return { kind: "literal", value, ...spanOf(node) };
    return { kind: "reference", name, steps: [], ...spanOf(node) };
  }
}
