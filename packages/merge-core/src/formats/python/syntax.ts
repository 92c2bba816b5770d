import { parser } from "@lezer/python";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { tooDeep } from "../../tree/budget.ts";
import { type Source, writtenAt } from "../../tree/origin.ts";
import { pasteDamage } from "../paste-damage.ts";

/** A node of Lezer's Python grammar, without comments. Keywords and punctuation are named by their text. */
export interface Syntax {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly children: Syntax[];
}

/** One level of a value takes up to three of syntax. */
export const DEEPEST_SYNTAX = LIMITS.depth * 3;

const strictParser = parser.configure({ strict: true });
/** Makes a block of lines that were pasted with their indentation. */
const BLOCK_HEADER = "with _:\n";

/** Respells, at the same length, the valid Python that the grammar lacks. Values are read from the original. */
const forGrammar = (text: string): string =>
  text
    .replace(/^\uFEFF/, "\n")
    .replaceAll("\\\r\n", " \\\n")
    .replace(/\byield(?=[ \t]*(?:[#)\r\n]|$))/g, "None ")
    .replace(/\b(\d+)\.(?![\w.])/g, "$10");

const syntaxError = (source: Source, at: number, reason: string): Refusal =>
  new Refusal("syntax", `This is not valid Python: ${reason}.`, writtenAt(source, at, at));

const BRACKET_OR_SKIPPED = /#.*|("""|''')[^]*?(?:\1|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[()[\]{}]/g;

/** The parser stops where it can go no further, and the cause is often an earlier quote or bracket. */
function diagnose(source: Source, stop: number): Refusal {
  const damage = pasteDamage(source, stop);
  if (damage) return damage;
  const open: number[] = [];
  for (const { 0: token, index } of source.text.matchAll(BRACKET_OR_SKIPPED)) {
    if (/^["']/.test(token) && index <= stop && !isClosed(token))
      return syntaxError(source, index, "this string has no end");
    if ("([{".includes(token)) open.push(index);
    else if (")]}".includes(token)) {
      const opener = source.text.charAt(open.pop() ?? -1);
      if (!["()", "[]", "{}"].includes(opener + token)) {
        return syntaxError(source, Math.min(index, stop), `the brackets do not match at \`${token}\``);
      }
    }
    if (open.length > DEEPEST_SYNTAX) return tooDeep(writtenAt(source, index, index));
  }
  const unclosed = open.findLast((index) => index <= stop);
  if (unclosed !== undefined) return syntaxError(source, unclosed, `this \`${source.text[unclosed]}\` is never closed`);
  const found = /\w{1,40}|\S/.exec(source.text.slice(stop).split("\n", 1)[0] ?? "")?.[0];
  return syntaxError(source, stop, found ? `\`${found}\` cannot stand here` : "this line ends too early");
}

/** The prefix and the opening quote of a string literal. */
export const STRING_OPENING = /^([a-z]*)("""|'''|"|')/i;

function isClosed(literal: string): boolean {
  const [opening = "", , quote = ""] = STRING_OPENING.exec(literal) ?? [];
  return literal.slice(opening.length).replace(/\\[^]/g, "_").endsWith(quote);
}

function parseStrictly(source: Source, header: string): ReturnType<typeof parser.parse> {
  try {
    return strictParser.parse(header + forGrammar(source.text));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    const stop = Number(/at (\d+)/.exec(error.message)?.[1] ?? Infinity) - header.length;
    throw diagnose(source, Math.max(0, Math.min(stop, source.text.trimEnd().length)));
  }
}

/** The blanks before a statement that starts its line. */
function indentOf({ text }: Source, { from }: Syntax): string | undefined {
  const before = text.slice(text.lastIndexOf("\n", from - 1) + 1, from).replace("\uFEFF", "");
  return before.trim() === "" ? before : undefined;
}

/** The grammar lets a statement stand deeper than the one before it. */
function checkIndentation(source: Source, { name, children }: Syntax): void {
  if (name !== "Script" && name !== "Body") return;
  const [first, ...rest] = name === "Body" ? children.slice(1) : children;
  const indent = first && indentOf(source, first);
  const stray = rest.find((statement) => (indentOf(source, statement) ?? indent) !== indent);
  if (stray) throw syntaxError(source, stray.from, "this line is not indented like the ones before it");
}

/** The statements of a text. */
export function parsePython(source: Source): Syntax[] {
  const header = /^([ \t]*)[^\s#]/m.exec(source.text)?.[1] ? BLOCK_HEADER : "";
  const root: Syntax = { name: "", from: 0, to: 0, children: [] };
  const parents = [root];
  parseStrictly(source, header).iterate({
    enter({ name, type, from: start, to: end }) {
      if (name === "Comment") return false;
      const [from, to] = [Math.max(0, start - header.length), end - header.length];
      if (type.isError) throw diagnose(source, from);
      if (parents.length > DEEPEST_SYNTAX) throw tooDeep(writtenAt(source, from, to));
      if ((name === "String" || name === "FormatString") && !isClosed(source.text.slice(from, to))) {
        throw syntaxError(source, from, "this string has no end");
      }
      const node: Syntax = { name, from, to, children: [] };
      parents.at(-1)?.children.push(node);
      parents.push(node);
      return true;
    },
    leave: () => checkIndentation(source, parents.pop() ?? root),
  });
  return root.children[0]?.children ?? [];
}

/** The runs of nodes between those named `separator`. A trailing separator starts none. */
export function splitAt(nodes: readonly Syntax[], separator: string): Syntax[][] {
  const runs: Syntax[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

/** The comma-separated parts between a node's brackets. */
export const partsOf = (node: Syntax | undefined): Syntax[][] => splitAt(node?.children.slice(1, -1) ?? [], ",");

export const childNamed = (node: Syntax, name: string): Syntax | undefined =>
  node.children.find((child) => child.name === name);

export function* descendants(nodes: readonly Syntax[]): Generator<Syntax> {
  const pending = [...nodes];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    for (const child of node.children) pending.push(child);
  }
}
