import type { Source } from "../../tree/origin.ts";
import type { Syntax } from "./syntax-tree.ts";
import { syntaxError } from "./syntax-errors.ts";
import type { Expression, Loop, TemplatePart } from "./syntax.ts";

/** How to read what stands between `${` or `%{` and `}`. */
interface Embedded {
  readonly source: Source;
  within(node: Syntax): Expression;
  loop(node: Syntax): Loop;
}

type Text = Extract<TemplatePart, { kind: "text" }>;

const SEQUENCE = /^template_(?:interpolation|(?:if|else|for)_\w+)$/;
const SEQUENCE_ESCAPE = /\$\$\{|%%\{/g;
const ESCAPE = /\$\$\{|%%\{|\\(?:u.{4}|U.{8}|.)/g;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };

class TemplateReader {
  /** The pieces of text in order, each at most one line. A gap stands for a `${…}` or `%{…}`. */
  private readonly pieces: (Text | undefined)[] = [];
  private stripsNext = false;

  /** @param at Where the text that has not been read starts. */
  constructor(
    private readonly embedded: Embedded,
    private readonly isQuoted: boolean,
    private at: number,
  ) {}

  private unescaped(escape: string): string {
    if (escape[0] !== "\\") return escape.slice(1);
    const code = Number.parseInt(escape.slice(2), 16);
    if (code > 0x10ffff) throw syntaxError(this.embedded.source, this.at, `\`${escape}\` is not a character.`);
    return ESCAPED[escape.slice(1)] ?? String.fromCodePoint(code);
  }

  textUntil(end: number): Text[] {
    const written = this.embedded.source.text.slice(this.at, end);
    return (written.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line, index) => {
      const text = line.replace(this.isQuoted ? ESCAPE : SEQUENCE_ESCAPE, (escape) => this.unescaped(escape));
      // HCL strips within one line only.
      const piece: Text = { kind: "text", text: index === 0 && this.stripsNext ? text.trimStart() : text };
      this.pieces.push(piece);
      return piece;
    });
  }

  /** Moves past a `${…}` or `%{…}`, whose `~` strips the space on that side. Gives the text before it. */
  private pass({ from, to, children }: Syntax): Text[] {
    const texts = this.textUntil(from);
    const before = texts.at(-1);
    if (before && children[1]?.name === "strip_marker") before.text = before.text.trimEnd();
    this.pieces.push(undefined);
    this.stripsNext = children.at(-2)?.name === "strip_marker";
    this.at = to;
    return texts;
  }

  /** Adds to `outer` the sequences among some nodes, each with the text before it. */
  read(nodes: readonly Syntax[], outer: TemplatePart[]): void {
    const { embedded } = this;
    let parts = outer;
    for (const node of nodes) {
      if (node.name === "template_directive") this.read(node.children[0]?.children ?? [], parts);
      if (!SEQUENCE.test(node.name)) continue;
      for (const text of this.pass(node)) parts.push(text);
      const opened = outer.at(-1);
      if (node.name === "template_interpolation") parts.push({ kind: "value", value: embedded.within(node) });
      else if (node.name === "template_for_start")
        outer.push({ kind: "for", loop: embedded.loop(node), body: (parts = []) });
      else if (node.name === "template_if_intro")
        outer.push({ kind: "if", test: embedded.within(node), yes: (parts = []), no: [] });
      else if (node.name === "template_else_intro" && opened?.kind === "if") parts = opened.no;
    }
  }

  /** `<<-` removes the indentation that all lines share. Blank lines do not count, and stay as they are. */
  removeIndentation(): void {
    const indented: Text[] = [];
    let shared = Infinity;
    let startsLine = true;
    for (const piece of this.pieces) {
      const endsLine = piece?.text.endsWith("\n") ?? false;
      const content = piece?.text.trimStart() ?? "";
      if (startsLine && !(endsLine && content === "")) {
        shared = Math.min(shared, piece ? piece.text.length - content.length : 0);
        if (piece) indented.push(piece);
      }
      startsLine = endsLine;
    }
    for (const piece of indented) piece.text = piece.text.slice(shared);
  }
}

/** Where a heredoc's own lines start and end. */
function linesOf({ text }: Source, { from, to }: Syntax): [number, number] | undefined {
  const opening = /^<<-?[^\s]+\r?\n/.exec(text.slice(from, to))?.[0];
  return opening === undefined ? undefined : [from + opening.length, text.lastIndexOf("\n", to - 1) + 1];
}

/** Reads a quoted template or a heredoc. One without interpolations is a literal. */
export function readTemplate(embedded: Embedded, node: Syntax): Expression {
  const { source } = embedded;
  const { from: start, to: end } = node;
  const isQuoted = node.name !== "heredoc_template";
  const content = isQuoted ? ([start + 1, end - 1] as const) : linesOf(source, node);
  if (!content) throw syntaxError(source, start, "A heredoc starts with `<<EOT` or `<<-EOT`, and then a new line.");
  const reader = new TemplateReader(embedded, isQuoted, content[0]);
  const leading: TemplatePart[] = [];
  reader.read(node.children, leading);
  const parts = leading.concat(reader.textUntil(content[1]));
  if (source.text.startsWith("<<-", start)) reader.removeIndentation();
  return parts.every((part) => part.kind === "text")
    ? { kind: "literal", value: parts.map(({ text }) => text).join(""), start, end }
    : { kind: "template", parts, start, end };
}
