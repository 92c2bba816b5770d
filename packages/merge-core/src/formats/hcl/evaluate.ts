import { Refusal } from "../../refusal.ts";
import { type ExpansionBudget, tooDeep } from "../../tree/budget.ts";
import { list, map, type Node, scalar, unknown } from "../../tree/node.ts";
import { type Origin, type Source, writtenAt } from "../../tree/origin.ts";
import { describe, forEachLeaf, isNull, stringOf } from "../../tree/query.ts";
import { Call } from "./call.ts";
import { COLLECTION_FUNCTIONS } from "./collection-functions.ts";
import { operate } from "./operators.ts";
import type { Expression, ExpressionOf, Loop, Span, Step, TemplatePart } from "./syntax.ts";
import { TEXT_FUNCTIONS } from "./text-functions.ts";
import { holdsUnknown, invalid, pairsOf, toBoolean, toItems, toText, toWholeNumber } from "./values.ts";

/** The names that loops and `dynamic` blocks have bound, innermost first. */
export interface Scope {
  readonly name: string;
  readonly value: Node;
  readonly outer: Scope | undefined;
}

/** Gives the value of a reference that no loop binds, and the steps that are still to be taken from it. */
type Resolver = (reference: ExpressionOf<"reference">, at: Origin) => [Node, readonly Step[]] | undefined;

/** How many characters of made text weigh as much as one value. */
const CHARACTERS_PER_VALUE = 16;
/** The parser bounds one expression; this bounds a chain of them that refer to each other. */
const DEEPEST_EVALUATION = 400;

/** Works out what an expression means without running anything. What only Terraform could know is an unknown. */
export class Evaluator {
  private depth = 0;

  constructor(
    private readonly source: Source,
    readonly budget: ExpansionBudget,
    private readonly resolve: Resolver,
  ) {}

  originOf({ start, end }: Span, keyStart = -1): Origin {
    return writtenAt(this.source, start, end, keyStart);
  }

  evaluate(expression: Expression, scope?: Scope, keyStart = -1): Node {
    const at = this.originOf(expression, keyStart);
    this.budget.spend(1, at);
    try {
      if (++this.depth > DEEPEST_EVALUATION) throw tooDeep(at);
      return this.known(expression, scope, at) ?? unknown(this.spelling(expression), at);
    } finally {
      this.depth--;
    }
  }

  spelling({ start, end }: Span): string {
    this.reserveText(end - start, this.originOf({ start, end }));
    return this.source.text.slice(start, end).replaceAll(/\s+/g, " ");
  }

  private reserveText(characters: number, at: Origin): void {
    this.budget.spend(characters / CHARACTERS_PER_VALUE, at);
  }

  /** Accounts for one more use of a value. */
  private copied(node: Node, at: Origin): Node {
    this.budget.copy(node, 0, at);
    forEachLeaf(node, (leaf) =>
      this.reserveText((leaf.kind === "unknown" ? leaf.expression : (stringOf(leaf) ?? "")).length, at),
    );
    return node;
  }

  private known(expression: Expression, scope: Scope | undefined, at: Origin): Node | undefined {
    const value = (inner: Expression): Node => this.evaluate(inner, scope);
    switch (expression.kind) {
      case "literal":
        if (typeof expression.value === "string" && scope) this.reserveText(expression.value.length, at);
        return scalar(expression.value, at);
      case "template":
        return this.template(expression.parts, scope, at);
      case "tuple":
        return list(expression.items.map(value), at);
      case "object": {
        const entries = new Map<string, Node>();
        for (const [key, entry] of expression.entries) {
          const name = value(key);
          if (name.kind === "unknown") return undefined;
          entries.set(toText(name, this.originOf(key)), this.evaluate(entry, scope, key.start));
        }
        return map(entries, at);
      }
      case "reference": {
        let bound = scope;
        while (bound && bound.name !== expression.name) bound = bound.outer;
        const found = bound ? ([bound.value, expression.steps] as const) : this.resolve(expression, at);
        const node = found && this.traverse(found[0], found[1], scope, at);
        return node && this.copied(node, at);
      }
      case "traversal":
        return this.traverse(this.evaluate(expression.target, scope, at.keyStart), expression.steps, scope, at);
      case "call":
        return this.call(expression, scope, at);
      case "unary": {
        const operand = value(expression.operand);
        if (operand.kind === "unknown") return undefined;
        const result =
          expression.operator === "!" ? !toBoolean(operand, at) : operate("-", scalar(0, at), () => operand, at);
        return result === undefined ? undefined : scalar(result, at);
      }
      case "chain": {
        let left = value(expression.first);
        for (const [operator, right] of expression.rest) {
          const result = operate(operator, left, () => value(right), at);
          left = result === undefined ? unknown("", at) : scalar(result, at);
        }
        return left.kind === "unknown" ? undefined : left;
      }
      case "conditional": {
        const test = value(expression.test);
        if (test.kind === "unknown") return undefined;
        return this.evaluate(toBoolean(test, at) ? expression.yes : expression.no, scope, at.keyStart);
      }
      case "for":
        return this.comprehension(expression, scope, at);
    }
  }

  private traverse(start: Node, steps: readonly Step[], scope: Scope | undefined, at: Origin): Node | undefined {
    let node = start;
    for (const step of steps) {
      if (node.kind === "unknown") return undefined;
      if (step.kind === "splat") {
        const items = node.kind === "list" ? node.items : isNull(node) ? [] : [node];
        this.budget.spend(items.length, at);
        const results = items.map((item) => this.traverse(item, step.each, scope, at));
        if (!results.every((result) => result !== undefined)) return undefined;
        node = list(results, at);
        continue;
      }
      const key = step.kind === "attribute" ? scalar(step.name, at) : this.evaluate(step.key, scope);
      if (key.kind === "unknown") return undefined;
      const isIndex: boolean = node.kind === "list" && step.kind === "index";
      const next: Node | undefined =
        node.kind === "map"
          ? node.entries.get(toText(key, at))
          : isIndex
            ? toItems(node, at)[toWholeNumber(key, at)]
            : undefined;
      if (!next)
        throw invalid(`This asks for \`${toText(key, at)}\` of ${describe(node)}, which does not have it.`, at);
      node = next;
    }
    return node;
  }

  private turns({ keyName, valueName, collection }: Loop, scope: Scope | undefined): Scope[] | undefined {
    const values = this.evaluate(collection, scope);
    if (values.kind === "unknown") return undefined;
    return pairsOf(values, this.originOf(collection)).map(([key, value]) => ({
      name: valueName,
      value,
      outer: keyName === undefined ? scope : { name: keyName, value: key, outer: scope },
    }));
  }

  private comprehension(expression: ExpressionOf<"for">, scope: Scope | undefined, at: Origin): Node | undefined {
    const turns = this.turns(expression.loop, scope);
    if (!turns) return undefined;
    const groups = new Map<string, Node[]>();
    for (const turn of turns) {
      const passes = expression.filter && this.evaluate(expression.filter, turn);
      if (passes?.kind === "unknown") return undefined;
      if (passes && !toBoolean(passes, at)) continue;
      const key = expression.key && this.evaluate(expression.key, turn);
      if (key?.kind === "unknown") return undefined;
      const name = key ? toText(key, at) : "";
      const group = groups.get(name) ?? [];
      if (key && !expression.grouped && group.length > 0) throw invalid(`This gives the key \`${name}\` twice.`, at);
      group.push(this.evaluate(expression.value, turn));
      groups.set(name, group);
    }
    if (!expression.key) return list(groups.get("") ?? [], at);
    const entry = (group: Node[]): Node => (!expression.grouped && group[0]) || list(group, at);
    return map(new Map([...groups].map(([name, group]) => [name, entry(group)])), at);
  }

  /** An unknown template keeps its known parts, so that an edit to one of them shows as a change. */
  private template(parts: readonly TemplatePart[], scope: Scope | undefined, at: Origin): Node | undefined {
    const [only] = parts;
    if (parts.length === 1 && only?.kind === "value") return this.evaluate(only.value, scope, at.keyStart);
    let text = "";
    let isKnown = true;
    const write = (part: TemplatePart, inner: Scope | undefined): boolean => {
      this.reserveText(part.kind === "text" ? part.text.length : 1, at);
      if (part.kind === "text") text += part.text;
      else if (part.kind === "for") {
        return this.turns(part.loop, inner)?.every((turn) => part.body.every((each) => write(each, turn))) ?? false;
      } else if (part.kind === "if") {
        const test = this.evaluate(part.test, inner);
        return (
          test.kind !== "unknown" && (toBoolean(test, at) ? part.yes : part.no).every((each) => write(each, inner))
        );
      } else {
        const value = this.evaluate(part.value, inner);
        isKnown &&= value.kind !== "unknown";
        text += value.kind === "unknown" ? `\${${value.expression}}` : toText(value, this.originOf(part.value));
      }
      return true;
    };
    if (!parts.every((part) => write(part, scope))) return undefined;
    return isKnown ? scalar(text, at) : unknown(JSON.stringify(text), at);
  }

  /** The first of some expressions that Terraform would not refuse. */
  private firstValid(expressions: readonly Expression[], scope: Scope | undefined): Node | undefined {
    for (const expression of expressions) {
      try {
        return this.evaluate(expression, scope);
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === "limit") throw error;
        // Making an error costs as much as many values.
        this.budget.spend(50, error.origin);
      }
    }
    return undefined;
  }

  private call({ name, args, spread }: ExpressionOf<"call">, scope: Scope | undefined, at: Origin): Node | undefined {
    if (name === "try" || name === "can") {
      const value = this.firstValid(args, scope);
      if (value?.kind === "unknown") return undefined;
      if (name === "can") return scalar(value !== undefined, at);
      if (!value) throw invalid("`try` fails here: each of its arguments is an error.", at);
      return value;
    }
    const table = [TEXT_FUNCTIONS, COLLECTION_FUNCTIONS].find((functions) => Object.hasOwn(functions, name));
    if (!table) return undefined;
    const given = args.map((arg) => this.evaluate(arg, scope));
    if (given.some((arg) => arg.kind === "unknown")) return undefined;
    const values = given.flatMap((arg, index) => (spread && index === given.length - 1 ? toItems(arg, at) : [arg]));
    if (values.some(table === TEXT_FUNCTIONS ? holdsUnknown : ({ kind }) => kind === "unknown")) return undefined;
    const reserve = (count: number, characters: number): void =>
      this.budget.spend(count + characters / CHARACTERS_PER_VALUE, at);
    const result = table[name]?.(new Call(name, values, at, reserve));
    if (result === undefined) return undefined;
    if (result === null || typeof result !== "object") return this.copied(scalar(result, at), at);
    return this.copied("kind" in result ? result : list(result, at), at);
  }
}
