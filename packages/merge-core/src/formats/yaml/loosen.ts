// The parser follows YAML 1.2 to the letter. The tools' libraries all descend from libyaml, which ignores indentation
// between brackets and between quotes, and real manifests rely on that: a closing `]` often stands under its key.
import { Refusal } from "../../refusal.ts";
import { writtenAt } from "../../tree/origin.ts";
import type { Chunk } from "./build-tree.ts";

const LINE_HEAD = /\uFEFF?(?:---(?=\s|$))?(?: *[-?:](?= |\r?$))* */my;
const PROPERTIES = /[ \t]*(?:[&!]\S*[ \t]*)*/y;
const PLAIN = /.*?(?=:(?:\s|$)|[ \t]#|$)/my;
const COLON = /[ \t]*:(?=\s|$)/y;
const REST_OF_LINE = /[^\n]*\n?/y;
const INDENT = / *(\r?\n)?/y;
const QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*'/y;
const FLOW_TOKEN = /\s+|#.*|[&!][^\s,[\]{}]*|[,:?[\]{}]|(?:[^\s,:[\]{}]|:(?!\s)|\s+(?=[^\s#]))+/y;

/** Walks a document just closely enough to know what is between brackets, between quotes or in a block of text. */
class Loosener {
  private at = 0;
  /** The column of the key or dash that the next value belongs to. */
  private parentColumn = -1;
  private readonly parts: string[] = [];
  private copied = 0;

  constructor(private readonly chunk: Chunk) {}

  run(): string {
    while (this.at < this.chunk.text.length) this.line();
    return this.parts.join("") + this.chunk.text.slice(this.copied);
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const token = pattern.exec(this.chunk.text)?.[0] ?? "";
    this.at += token.length;
    return token;
  }

  /** Replaces the text just taken by one of the same length, so that every offset still holds. */
  private rewrite(replacement: string): void {
    this.parts.push(this.chunk.text.slice(this.copied, this.at - replacement.length), replacement);
    this.copied = this.at;
  }

  private refuse(message: string, at: number): never {
    const { source, offset } = this.chunk;
    throw new Refusal("syntax", message, writtenAt(source, offset + at, offset + at + 1));
  }

  private line(): void {
    const { text } = this.chunk;
    const lineStart = this.at;
    const head = this.take(LINE_HEAD).trimEnd();
    if (head && !head.endsWith("---")) this.parentColumn = head.length - 1;
    if (text[this.at] === "\t" || text.startsWith("-\t", this.at)) {
      this.refuse("This line is indented with a tab, which YAML does not allow. Indent with spaces.", this.at);
    }
    for (;;) {
      const column = this.at - lineStart;
      this.take(PROPERTIES);
      const runsOn = this.value();
      if (this.take(COLON)) {
        this.parentColumn = column;
        continue;
      }
      // libyaml needs no space before a comment that follows a closing quote or bracket.
      if (text[this.at] === "#") this.rewrite(" ".repeat(this.take(/.*/y).length));
      this.take(REST_OF_LINE);
      if (runsOn) this.skipDeeperLines();
      return;
    }
  }

  /** Says whether the value may go on in the more deeply indented lines below. */
  private value(): boolean {
    switch (this.chunk.text[this.at]) {
      case '"':
      case "'":
        this.quoted();
        return false;
      case "[":
      case "{":
        this.flow();
        return false;
      case "#":
        return false;
      case "|":
      case ">":
        this.take(/[-+|>\d]*/y);
        return true;
      default:
        return this.take(PLAIN) !== "";
    }
  }

  private skipDeeperLines(): void {
    while (this.at < this.chunk.text.length) {
      INDENT.lastIndex = this.at;
      const [indent = "", blank] = INDENT.exec(this.chunk.text) ?? [];
      if (!blank && indent.length <= this.parentColumn) return;
      this.take(REST_OF_LINE);
    }
  }

  private quoted(): void {
    const token = this.take(QUOTED);
    if (!token) this.refuse(`The quote ${this.chunk.text[this.at]} that opens here is never closed.`, this.at);
    if (token.includes("\n")) this.rewrite(token.replace(/[\r\n]/g, " "));
  }

  private flow(): void {
    const { text } = this.chunk;
    const start = this.at;
    let depth = 0;
    do {
      const first = text[this.at];
      if (first === undefined) this.refuse(`The bracket ${text[start]} that opens here is never closed.`, start);
      if (first === '"' || first === "'") {
        this.quoted();
        continue;
      }
      const token = this.take(FLOW_TOKEN);
      if (first === "[" || first === "{") depth++;
      else if (first === "]" || first === "}") depth--;
      else if (first === "#") this.rewrite(" ".repeat(token.length));
      // A lone dash is a common argument. Values are read from the original text, so any letter can stand in for it.
      else if (token.trimEnd() === "-") this.rewrite("x".padEnd(token.length));
      else if (/[\t\n]/.test(token)) this.rewrite(token.replace(/[\t\r\n]/g, " "));
    } while (depth > 0);
  }
}

/** The same document at the same offsets, with each bracketed or quoted value on one line. Refuses tabs where libyaml does. */
export const loosen = (chunk: Chunk): string => new Loosener(chunk).run();
