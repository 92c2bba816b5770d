import type { Scanner } from "./scanner.ts";
import type { Expression, Loop, TemplatePart } from "./syntax.ts";

/** How to read what stands between `${` or `%{` and `}`. */
export interface Embedded {
  expression(scanner: Scanner): Expression;
  loop(scanner: Scanner): Loop;
}

type Text = Extract<TemplatePart, { kind: "text" }>;

const QUOTED_TEXT = /[^"\\$%\n]+/y;
const HEREDOC_TEXT = /[^$%\n]+/y;
const HEREDOC_START = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy;
const ESCAPE = /\\(?:[nrt"\\]|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})/y;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", '"': '"', "\\": "\\" };

class TemplateReader {
  /** The pieces of text in order, each at most one line. A gap stands for a `${…}` or `%{…}`. */
  private readonly pieces: (Text | undefined)[] = [];
  private stripsNext = false;
  private readonly start: number;

  /** @param marker The word that closes a heredoc. A quoted template has none. */
  constructor(
    private readonly scanner: Scanner,
    private readonly embedded: Embedded,
    private readonly marker: string | undefined,
  ) {
    this.start = scanner.at - 1;
  }

  read(flush: boolean): TemplatePart[] {
    const parts = this.partsUntil([])[0];
    if (flush) this.removeIndentation();
    return parts;
  }

  private closes(): boolean {
    const { scanner, marker } = this;
    const { text, at } = scanner;
    if (marker === undefined) {
      if (at >= text.length || text[at] === "\n") {
        scanner.fail('This text is not closed on its line. Add the closing `"`, or use a heredoc for several lines.');
      }
      return text[at] === '"' && scanner.take('"');
    }
    if (at >= text.length) scanner.fail(`This heredoc is never closed. End it with a line \`${marker}\`.`, this.start);
    if (text[at - 1] !== "\n") return false;
    const newline = text.indexOf("\n", at);
    const line = text.slice(at, newline < 0 ? undefined : newline);
    if (line.trim() !== marker) return false;
    scanner.end = scanner.at += line.trimEnd().length;
    return true;
  }

  private nextText(): string {
    const { scanner } = this;
    const run = scanner.match(this.marker === undefined ? QUOTED_TEXT : HEREDOC_TEXT);
    if (run !== undefined) return run;
    if (scanner.sees("$${") || scanner.sees("%%{")) return scanner.text.slice(scanner.at + 1, (scanner.at += 3));
    if (!scanner.sees("\\")) return scanner.text.charAt(scanner.at++);
    const escape = scanner.match(ESCAPE) ?? scanner.fail("HCL has no such escape. Write a backslash as `\\\\`.");
    return ESCAPED[escape.slice(1)] ?? String.fromCodePoint(Number.parseInt(escape.slice(2), 16));
  }

  private opensSequence(): boolean {
    return this.scanner.sees("${") || this.scanner.sees("%{");
  }

  /** Reads `${…}` or `%{…}`, with the `~` that strips the space on either side. */
  private sequence<Result>(read: () => Result): Result {
    const { scanner } = this;
    scanner.at += 2;
    if (scanner.sees("~")) {
      scanner.at++;
      const before = this.pieces.at(-1);
      if (before) before.text = before.text.trimEnd();
    }
    this.pieces.push(undefined);
    return scanner.nested(() => {
      const result = read();
      this.stripsNext = scanner.take("~");
      scanner.expect("}", "the `}` that closes the interpolation");
      return result;
    }, true);
  }

  /** The parts up to one of the directives `ends`, and which one that was. With no `ends`, up to the template's end. */
  private partsUntil(ends: readonly string[]): [TemplatePart[], string?] {
    const { scanner, embedded } = this;
    const parts: TemplatePart[] = [];
    while (!this.closes()) {
      const { at } = scanner;
      if (!this.opensSequence()) {
        this.addText(parts, this.nextText(), scanner.text[at - 1] === "\n");
        continue;
      }
      if (scanner.sees("${")) {
        parts.push({ kind: "value", value: this.sequence(() => embedded.expression(scanner)) });
        continue;
      }
      const directive = this.sequence(() => {
        if (scanner.keyword("if")) return { test: embedded.expression(scanner) };
        if (scanner.keyword("for")) return { loop: embedded.loop(scanner) };
        return { end: ends.find((word) => scanner.keyword(word)) ?? scanner.unexpected("`if` or `for`") };
      });
      if (directive.end !== undefined) return [parts, directive.end];
      scanner.nested(() => {
        if (directive.loop)
          return parts.push({ kind: "for", loop: directive.loop, body: this.partsUntil(["endfor"])[0] });
        const [yes, end] = this.partsUntil(["else", "endif"]);
        return parts.push({
          kind: "if",
          test: directive.test,
          yes,
          no: end === "else" ? this.partsUntil(["endif"])[0] : [],
        });
      });
    }
    if (ends.length > 0) scanner.fail(`This template lacks its \`%{ ${ends.at(-1)} }\`.`, scanner.end - 1);
    return [parts];
  }

  private addText(parts: TemplatePart[], text: string, startsLine: boolean): void {
    const last = this.pieces.at(-1);
    if (last && !startsLine) {
      last.text += this.stripsNext ? text.trimStart() : text;
      this.stripsNext &&= last.text === "";
      return;
    }
    // HCL strips within one line only.
    this.stripsNext &&= !last;
    const piece: Text = { kind: "text", text: this.stripsNext ? text.trimStart() : text };
    this.stripsNext &&= piece.text === "";
    this.pieces.push(piece);
    parts.push(piece);
  }

  /** `<<-` removes the indentation that all lines share. Blank lines do not count, and stay as they are. */
  private removeIndentation(): void {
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

/** Reads a quoted template or a heredoc. One without interpolations is a literal. */
export function parseTemplate(scanner: Scanner, embedded: Embedded): Expression {
  const start = scanner.at;
  const opening = scanner.take('"')
    ? undefined
    : (scanner.match(HEREDOC_START) ?? scanner.fail("A heredoc starts with `<<EOT` or `<<-EOT`, and then a new line."));
  const reader = new TemplateReader(scanner, embedded, opening?.replace(/^<<-?/, "").trimEnd());
  const parts = reader.read(opening?.startsWith("<<-") ?? false);
  const { end } = scanner;
  return parts.every((part) => part.kind === "text")
    ? { kind: "literal", value: parts.map(({ text }) => text).join(""), start, end }
    : { kind: "template", parts, start, end };
}
