import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { tooDeep } from "../../tree/budget.ts";
import { type Origin, type Source, writtenAt } from "../../tree/origin.ts";

const IDENTIFIER = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const REST_OF_LINE = /[^\n]*/y;
const NEXT_WORD = /[\w-]{1,30}|\S/uy;

/** A place in an HCL text. HCL's tokens depend on where they stand, so the parser asks for each in turn. */
export class Scanner {
  readonly text: string;
  at: number;
  /** Where the last token ended. */
  end = 0;
  /** Inside brackets and parentheses a line break is only space; elsewhere it ends an expression. */
  private skipsNewlines = false;
  private depth = 0;

  constructor(readonly source: Source) {
    this.text = source.text;
    this.at = this.text.startsWith("\uFEFF") ? 1 : 0;
  }

  originAt(at: number): Origin {
    return writtenAt(this.source, at, Math.min(at + 1, this.text.length));
  }

  fail(message: string, at = this.at): never {
    throw new Refusal("syntax", message, this.originAt(at));
  }

  /** Moves past space and comments, and gives the next character: "" at the end. */
  peek(skipsNewlines = this.skipsNewlines): string {
    for (;;) {
      const next = this.text.charAt(this.at);
      if (next === " " || next === "\t" || next === "\r" || (next === "\n" && skipsNewlines)) this.at++;
      else if (next === "#" || this.sees("//")) this.match(REST_OF_LINE, false);
      else if (this.sees("/*")) {
        const close = this.text.indexOf("*/", this.at + 2);
        if (close < 0) this.fail("This comment is never closed. End it with `*/`.");
        this.at = close + 2;
      } else return next;
    }
  }

  sees(token: string): boolean {
    return this.text.startsWith(token, this.at);
  }

  /** Takes what a sticky pattern matches right here. */
  match(pattern: RegExp, isToken = true): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    if (found === undefined) return undefined;
    this.at += found.length;
    if (isToken) this.end = this.at;
    return found;
  }

  take(token: string): boolean {
    this.peek();
    if (!this.sees(token)) return false;
    this.end = this.at += token.length;
    return true;
  }

  expect(token: string, wanted = `\`${token}\``): void {
    if (!this.take(token)) this.unexpected(wanted);
  }

  identifier(): string | undefined {
    this.peek();
    return this.match(IDENTIFIER);
  }

  keyword(word: string): boolean {
    const { at, end } = this;
    if (this.identifier() === word) return true;
    Object.assign(this, { at, end });
    return false;
  }

  unexpected(wanted: string): never {
    const next = this.peek();
    if (next === "") this.fail(`The text ends where HCL expects ${wanted}.`, this.end);
    if (next === "\n") this.fail(`The line ends where HCL expects ${wanted}.`);
    const { at } = this;
    if (next === "'") this.fail("HCL has no single quotes. Put text in double quotes.");
    this.fail(`HCL expects ${wanted} here, and finds \`${this.match(NEXT_WORD) ?? next}\`.`, at);
  }

  /** Reads what is one level deeper. */
  nested<Result>(read: () => Result, skipsNewlines = this.skipsNewlines): Result {
    if (++this.depth > LIMITS.depth) throw tooDeep(this.originAt(this.at));
    const outer = this.skipsNewlines;
    this.skipsNewlines = skipsNewlines;
    const result = read();
    this.skipsNewlines = outer;
    this.depth--;
    return result;
  }
}
