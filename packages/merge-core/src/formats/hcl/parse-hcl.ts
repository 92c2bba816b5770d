import { positionAt, type Source } from "../../tree/origin.ts";
import { childNamed, type Syntax, syntaxOf } from "./syntax-tree.ts";
import { syntaxError } from "./syntax-errors.ts";
import { checkLineBreaks } from "./line-breaks.ts";
import { ExpressionReader } from "./read-expression.ts";
import type { Attribute, Block, Body } from "./syntax.ts";

const LABELS = new Set(["string_lit", "identifier"]);

function readBody(reader: ExpressionReader, body: Syntax | undefined): Body {
  const attributes = new Map<string, Attribute>();
  const blocks: Block[] = [];
  for (const node of body?.children ?? []) {
    const { from: start, to: end } = node;
    const name = reader.textOf(node.children[0]);
    if (node.name === "block") {
      const labels = node.children
        .slice(1)
        .filter((child) => LABELS.has(child.name))
        .map((label) => reader.textOf(label).replace(/^"|"$/g, ""));
      blocks.push({ type: name, labels, ...readBody(reader, childNamed(node, "body")), start, end });
      continue;
    }
    const first = attributes.get(name);
    if (first) {
      const { line } = positionAt(reader.source, first.start);
      throw syntaxError(reader.source, start, `\`${name}\` is already set on line ${line}. Remove one of the two.`);
    }
    attributes.set(name, { name, value: reader.within(node), start, end });
  }
  return { attributes, blocks };
}

/** Parses HCL's native syntax. Throws a `Refusal`. */
export function parseHcl(source: Source): Body {
  const root = syntaxOf(source);
  const [body] = root.children;
  if (body?.name === "object") throw syntaxError(source, body.from, "HCL expects a block or an attribute here.");
  checkLineBreaks(source, root);
  return readBody(new ExpressionReader(source), body);
}
