import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { tooDeep } from "../../tree/budget.ts";
import { offsetAt, type Source, wholeOf, writtenAt } from "../../tree/origin.ts";
import { diagnose } from "./syntax-errors.ts";

/** A node of tree-sitter's HCL grammar, without comments. Keywords and punctuation are named by their text. */
export interface Syntax {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly children: Syntax[];
}

/** One level of a value takes up to five of syntax. */
const DEEPEST_SYNTAX = (LIMITS.depth + 2) * 5;
const STEPS_PER_PROGRESS_REPORT = 100;

await Parser.init();
const grammar = new URL(
  "../../../node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm",
  import.meta.url,
);
const parser = new Parser().setLanguage(await Language.load(grammar));

const filled = (filler: string) => (found: string) => filler.repeat(found.length);

/** Respells, at the same length, the valid HCL that the grammar lacks. Values are read from the original. */
const forGrammar = (text: string): string =>
  `${text}\n`
    .replace(/^\uFEFF/, " ")
    .replace(/\$\$\{|%%\{/g, filled("_"))
    .replace(/(?<![\w\\])\d+[eE][-+]?\d+/g, filled("0"))
    .replace(/\[[ \t]*\*[ \t]*\]/g, (splat) => "[*]".padEnd(splat.length));

function childrenAt(cursor: TreeCursor, source: Source, depth: number): Syntax[] {
  const nodes: Syntax[] = [];
  if (!cursor.gotoFirstChild()) return nodes;
  do {
    const { nodeType: name, startIndex: from, endIndex: to } = cursor;
    if (depth > DEEPEST_SYNTAX) throw tooDeep(writtenAt(source, from, to));
    if (name !== "comment") nodes.push({ name, from, to, children: childrenAt(cursor, source, depth + 1) });
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return nodes;
}

/**
 * Where the last token before the first fault ends. The tree does not say, because the parser recovers by
 * guessing, so this reads the parser's log.
 */
function stopIn(text: string): number {
  let position = "";
  let isStopped = false;
  parser.setLogger((message) => {
    isStopped ||= message.startsWith("resume");
    if (!isStopped && message.startsWith("process")) position = message;
  });
  parser.parse(text, null, { progressCallback: () => isStopped })?.delete();
  parser.setLogger(null).reset();
  const [, row = 0, bytes = 0] = /row:(\d+), col:(\d+)/.exec(position) ?? [];
  return offsetAt({ layer: 0, text }, { line: Number(row) + 1, column: Number(bytes) / 2 + 1 });
}

/** Throws a `Refusal` for a text that the grammar does not match. */
export function syntaxOf(source: Source): Syntax {
  const text = forGrammar(source.text);
  // The parser's memory is outside the heap, and so outside the heap's limit.
  let steps = 0;
  const progressCallback = (): boolean => (steps += STEPS_PER_PROGRESS_REPORT) > LIMITS.hclTokens;
  const tree = parser.parse(text, null, { progressCallback });
  if (!tree) {
    parser.reset();
    const message = `This HCL has more than ${LIMITS.hclTokens.toLocaleString("en-US")} tokens. Open fewer files.`;
    throw new Refusal("limit", message, wholeOf(source));
  }
  const cursor = tree.walk();
  try {
    if (tree.rootNode.hasError) throw diagnose(source, stopIn(text));
    return { name: cursor.nodeType, from: 0, to: cursor.endIndex, children: childrenAt(cursor, source, 0) };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

export const childNamed = (node: Syntax | undefined, name: string): Syntax | undefined =>
  node?.children.find((child) => child.name === name);

export const childrenNamed = (node: Syntax | undefined, name: string): Syntax[] =>
  node?.children.filter((child) => child.name === name) ?? [];
