import { positionAt, type Source } from "../../tree/origin.ts";
import { parseExpression } from "./parse-expression.ts";
import { Scanner } from "./scanner.ts";
import type { Attribute, Block, Body } from "./syntax.ts";

const LABEL = /"(?:[^"\\\n]|\\.){0,1000}"/y;

function parseAttribute(scanner: Scanner, name: string, start: number): Attribute {
  return { name, value: parseExpression(scanner), start, end: scanner.end };
}

/** A block on one line holds at most one attribute. */
function parseOneLineBody(scanner: Scanner): Body {
  const attributes = new Map<string, Attribute>();
  const start = scanner.at;
  const name = scanner.identifier();
  if (name !== undefined) {
    scanner.expect("=", "`=`, since a block on one line cannot hold another block");
    attributes.set(name, parseAttribute(scanner, name, start));
  }
  scanner.expect("}", "`}`, since a block on one line holds at most one attribute");
  return { attributes, blocks: [] };
}

function parseBlock(scanner: Scanner, type: string, start: number): Block {
  const labels: string[] = [];
  while (!scanner.take("{")) {
    labels.push(scanner.match(LABEL)?.slice(1, -1) ?? scanner.identifier() ?? scanner.unexpected("`=` or `{`"));
  }
  if (scanner.peek() !== "\n" && scanner.peek() !== "") {
    return { type, labels, ...parseOneLineBody(scanner), start, end: scanner.end };
  }
  const body = scanner.nested(() => parseBody(scanner));
  if (!scanner.take("}")) scanner.fail(`This \`${type}\` block is never closed. Add the missing \`}\`.`, start);
  return { type, labels, ...body, start, end: scanner.end };
}

function parseBody(scanner: Scanner): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  while (scanner.peek(true) !== "" && scanner.peek() !== "}") {
    const start = scanner.at;
    const name = scanner.identifier() ?? scanner.unexpected("the name of an attribute or a block");
    if (scanner.take("=")) {
      const first = attributes.get(name);
      if (first) {
        const { line } = positionAt(scanner.source, first.start);
        scanner.fail(`\`${name}\` is already set on line ${line}. Remove one of the two.`, start);
      }
      attributes.set(name, parseAttribute(scanner, name, start));
    } else blocks.push(parseBlock(scanner, name, start));
    if (scanner.peek() !== "\n" && scanner.peek() !== "") scanner.unexpected("a new line");
  }
  return { attributes, blocks };
}

/** Parses HCL's native syntax. The first error is a `Refusal`: nothing is recovered. */
export function parseHcl(source: Source): Body {
  const scanner = new Scanner(source);
  const body = parseBody(scanner);
  if (scanner.peek() !== "") scanner.fail("This `}` closes no block. Remove it.");
  return body;
}
