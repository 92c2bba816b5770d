import { integer } from "../../tree/node.ts";
import { parseTemplate } from "./parse-template.ts";
import type { Scanner } from "./scanner.ts";
import type { Expression, Loop, Step } from "./syntax.ts";

/** From the loosest to the tightest. */
const OPERATORS = [/\|\|/y, /&&/y, /[=!]=/y, /[<>]=?/y, /[-+]/y, /[*/%]/y];
const NUMBER = /\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/y;
const DIGITS = /\d+/y;
const FULL_SPLAT = /\[\s*\*\s*\]/y;
const KEYWORDS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

const name = (scanner: Scanner): string => scanner.identifier() ?? scanner.unexpected("a name");

function parseLoop(scanner: Scanner): Loop {
  const first = name(scanner);
  const second = scanner.take(",") ? name(scanner) : undefined;
  if (!scanner.keyword("in")) scanner.unexpected("`in`");
  return { keyName: second && first, valueName: second ?? first, collection: parseExpression(scanner) };
}

function parseFor(scanner: Scanner, start: number, close: "]" | "}"): Expression {
  const loop = parseLoop(scanner);
  scanner.expect(":");
  const key = close === "}" ? parseExpression(scanner) : undefined;
  if (key) scanner.expect("=>");
  const value = parseExpression(scanner);
  const grouped = key !== undefined && scanner.take("...");
  const filter = scanner.keyword("if") ? parseExpression(scanner) : undefined;
  scanner.expect(close);
  return { kind: "for", loop, key, value, grouped, filter, start, end: scanner.end };
}

/** The items of a tuple or the arguments of a call, and whether the last is spread with `...`. */
function parseItems(scanner: Scanner, close: "]" | ")"): [Expression[], boolean] {
  const items: Expression[] = [];
  while (!scanner.take(close)) {
    items.push(parseExpression(scanner));
    const spread = close === ")" && scanner.take("...");
    if (!spread && scanner.take(",")) continue;
    scanner.expect(close, `a comma or \`${close}\``);
    return [items, spread];
  }
  return [items, false];
}

function parseObject(scanner: Scanner, start: number): Expression {
  const entries: [Expression, Expression][] = [];
  while (scanner.peek(true) !== "}") {
    const isBare = scanner.peek() !== "(";
    const key = parseExpression(scanner);
    if (!scanner.take("=")) scanner.expect(":", "`=` after the key");
    // A bare name as a key is that name, not a reference.
    const isName = isBare && key.kind === "reference" && key.steps.length === 0;
    const isKeyword = isBare && key.kind === "literal" && key.value === null;
    const text = scanner.text.slice(key.start, key.end);
    entries.push([
      isName || isKeyword ? { kind: "literal", value: text, start: key.start, end: key.end } : key,
      parseExpression(scanner),
    ]);
    if (!scanner.take(",") && scanner.peek() !== "\n" && scanner.peek() !== "}") {
      scanner.unexpected("a comma, a new line or `}`");
    }
  }
  scanner.expect("}");
  return { kind: "object", entries, start, end: scanner.end };
}

function parseNamed(scanner: Scanner, start: number): Expression {
  let word = scanner.identifier() ?? scanner.unexpected("a value");
  while (scanner.take("::")) word += `::${name(scanner)}`;
  if (scanner.take("(")) {
    const [args, spread] = scanner.nested(() => parseItems(scanner, ")"), true);
    return { kind: "call", name: word, args, spread, start, end: scanner.end };
  }
  const value = KEYWORDS.get(word);
  if (value !== undefined) return { kind: "literal", value, start, end: scanner.end };
  return { kind: "reference", name: word, steps: parseSteps(scanner), start, end: scanner.end };
}

function parseTerm(scanner: Scanner): Expression {
  const next = scanner.peek();
  const start = scanner.at;
  if (next === '"' || scanner.sees("<<"))
    return parseTemplate(scanner, { expression: parseExpression, loop: parseLoop });
  const digits = scanner.match(NUMBER);
  if (digits !== undefined) {
    if (!Number.isFinite(Number(digits))) scanner.fail("This number is too large.", start);
    const value = /^\d+$/.test(digits) ? integer(BigInt(digits)) : Number(digits);
    return { kind: "literal", value, start, end: scanner.end };
  }
  if (next !== "(" && next !== "[" && next !== "{") return parseNamed(scanner, start);
  scanner.take(next);
  if (next !== "(" && scanner.peek(true) === "f" && scanner.keyword("for")) {
    return scanner.nested(() => parseFor(scanner, start, next === "[" ? "]" : "}"), true);
  }
  if (next === "{") return scanner.nested(() => parseObject(scanner, start), false);
  return scanner.nested((): Expression => {
    if (next === "[") return { kind: "tuple", items: parseItems(scanner, "]")[0], start, end: scanner.end };
    const target = parseExpression(scanner);
    scanner.expect(")");
    return { kind: "traversal", target, steps: [], start, end: scanner.end };
  }, true);
}

function parseSteps(scanner: Scanner, onlyDotted = false): Step[] {
  const steps: Step[] = [];
  for (;;) {
    const next = scanner.peek();
    if (next === "." && !scanner.sees("...")) {
      scanner.take(".");
      const start = scanner.at;
      const index = scanner.match(DIGITS);
      if (index) steps.push({ kind: "index", key: { kind: "literal", value: Number(index), start, end: scanner.end } });
      else if (scanner.take("*")) steps.push({ kind: "splat", each: scanner.nested(() => parseSteps(scanner, true)) });
      else steps.push({ kind: "attribute", name: name(scanner) });
    } else if (next !== "[" || onlyDotted) {
      return steps;
    } else if (scanner.match(FULL_SPLAT)) {
      steps.push({ kind: "splat", each: scanner.nested(() => parseSteps(scanner)) });
    } else {
      scanner.take("[");
      scanner.nested(() => {
        steps.push({ kind: "index", key: parseExpression(scanner) });
        scanner.expect("]");
      }, true);
    }
  }
}

function parseOperand(scanner: Scanner): Expression {
  const operator = scanner.peek();
  const start = scanner.at;
  if (operator === "-" || operator === "!") {
    scanner.take(operator);
    return { kind: "unary", operator, operand: scanner.nested(() => parseOperand(scanner)), start, end: scanner.end };
  }
  const target = parseTerm(scanner);
  const steps = parseSteps(scanner);
  return steps.length === 0 ? target : { kind: "traversal", target, steps, start, end: scanner.end };
}

function parseChain(scanner: Scanner, level: number): Expression {
  const operators = OPERATORS[level];
  if (!operators) return parseOperand(scanner);
  const first = parseChain(scanner, level + 1);
  const rest: [string, Expression][] = [];
  while (scanner.peek() !== "\n") {
    const operator = scanner.match(operators);
    if (!operator) break;
    rest.push([operator, parseChain(scanner, level + 1)]);
  }
  return rest.length === 0 ? first : { kind: "chain", first, rest, start: first.start, end: scanner.end };
}

export function parseExpression(scanner: Scanner): Expression {
  const test = parseChain(scanner, 0);
  if (!scanner.take("?")) return test;
  return scanner.nested((): Expression => {
    const yes = parseExpression(scanner);
    scanner.expect(":");
    return { kind: "conditional", test, yes, no: parseExpression(scanner), start: test.start, end: scanner.end };
  });
}
