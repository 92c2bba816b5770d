import { LIMITS } from "../../limits.ts";
import { tooDeep } from "../../tree/budget.ts";
import { type Source, writtenAt } from "../../tree/origin.ts";
import { pasteDamage } from "../paste-damage.ts";
import { ENDS_EARLY, syntaxError, UNCLOSED_TEXT } from "./syntax-errors.ts";
import type { Syntax } from "./syntax-tree.ts";

/** Inside these a line break is only space. */
const BRACKETED = new Set([
  "tuple",
  "function_call",
  "for_expr",
  "new_index",
  "template_interpolation",
  "template_directive",
]);
/** The items of these stand on lines of their own, or apart by commas. */
const LISTS = new Set(["body", "object"]);
const ITEMS = new Set(["attribute", "block", "object_elem"]);
const QUOTED = new Set(["string_lit", "quoted_template"]);
const BLOCK_COMMENT = /\/\*[^]*?\*\//g;

const breaksBetween = ({ text }: Source, before: Syntax, after: Syntax): boolean =>
  before.to < after.from && text.slice(before.to, after.from).replace(BLOCK_COMMENT, "").includes("\n");

function checkBlock(source: Source, { children }: Syntax): void {
  const [open, body, close] = children.slice(-3);
  if (!open || !close || body?.name !== "body") return;
  const isOnOneLine = !breaksBetween(source, open, body);
  if (isOnOneLine && (body.children.length > 1 || body.children[0]?.name === "block"))
    throw syntaxError(source, body.from, "A block on one line holds at most one attribute, and no other block.");
  if (isOnOneLine === breaksBetween(source, body, close))
    throw syntaxError(source, close.from, "Put the whole block on one line, or its `}` on a line of its own.");
}

function checkQuoted(source: Source, { from, to, children }: Syntax): void {
  const code = children.filter(({ name }) => name === "template_interpolation" || name === "template_directive");
  const starts = [from, ...code.map((part) => part.to)];
  if (starts.some((start, index) => source.text.slice(start, code[index]?.from ?? to).includes("\n")))
    throw syntaxError(source, from, UNCLOSED_TEXT);
}

function checkGap(source: Source, parent: string, before: Syntax, after: Syntax, isInBrackets: boolean): void {
  const breaks = breaksBetween(source, before, after);
  if (LISTS.has(parent)) {
    if (breaks && after.name === ",") throw syntaxError(source, after.from, "A line cannot start with a comma here.");
    if (breaks || !ITEMS.has(before.name) || !ITEMS.has(after.name)) return;
    throw (
      pasteDamage(source, after.from) ??
      syntaxError(source, after.from, `HCL expects ${parent === "body" ? "" : "a comma or "}a new line here.`)
    );
  }
  if (breaks && !isInBrackets && before.name !== "block_start" && after.name !== "block_end")
    throw syntaxError(source, before.to - 1, ENDS_EARLY);
}

/** The grammar is written for editors, and takes a line break for any other space. HCL does not. */
export function checkLineBreaks(source: Source, node: Syntax, isInBrackets = false, outerDepth = 0): void {
  const { name, children } = node;
  const depth = outerDepth + Number(BRACKETED.has(name) || LISTS.has(name));
  if (depth > LIMITS.depth) throw tooDeep(writtenAt(source, node.from, node.to));
  if (QUOTED.has(name)) checkQuoted(source, node);
  const isFree = BRACKETED.has(name) || name === "heredoc_template" || (isInBrackets && !LISTS.has(name));
  let isInParentheses = false;
  for (const [index, child] of children.entries()) {
    const before = children[index - 1];
    if (before) checkGap(source, name, before, child, isFree || isInParentheses);
    if (child.name === "(" || child.name === ")") isInParentheses = child.name === "(";
    checkLineBreaks(source, child, isFree || isInParentheses, depth);
  }
  if (name === "block") checkBlock(source, node);
}
