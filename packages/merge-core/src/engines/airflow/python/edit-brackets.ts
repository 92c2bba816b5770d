/** A stretch of a text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** One of the comma-separated parts that are to stand between two brackets. */
export interface NewPart {
  /** The part that it was. It keeps that one's comments. */
  readonly old: Span | undefined;
  /** Its text, for a line of its own with this indentation. */
  spell(indent: string): string;
}

export const WIDTH = 100;
export const INDENT = "    ";

const lineStart = (text: string, offset: number): number => text.lastIndexOf("\n", offset - 1) + 1;
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
const startsLine = (text: string, offset: number): boolean => text.slice(lineStart(text, offset), offset).trim() === "";

/** What stands between two parts: the comment that ends the first one's line, and the whole lines after that. */
function commentsIn(gap: string): { after: string; lines: string } {
  const [line = "", ...rest] = gap.split("\n");
  const lines = rest.slice(0, -1).map((each) => `${each.replace(/^(\s*),/, "$1")}\n`);
  return { after: /\s*#.*/.exec(line)?.[0] ?? "", lines: lines.join("") };
}

/** The text of `brackets`, which holds `parts`, with other parts. Comments and the layout of what stays are kept. */
export function editBrackets(text: string, brackets: Span, parts: readonly Span[], wanted: readonly NewPart[]): string {
  const [open, close] = [text.charAt(brackets.from), text.charAt(brackets.to - 1)];
  const gapBefore = (index: number): string =>
    text.slice(parts[index - 1]?.to ?? brackets.from + 1, parts[index]?.from ?? brackets.to - 1);
  if (wanted.length === parts.length && wanted.every(({ old }, index) => old === parts[index])) {
    const body = wanted.map((part, index) => gapBefore(index) + part.spell(indentAt(text, part.old?.from ?? 0)));
    return open + body.join("") + gapBefore(parts.length) + close;
  }

  const outer = indentAt(text, brackets.from);
  const [first] = parts;
  const indent = first && startsLine(text, first.from) ? indentAt(text, first.from) : outer + INDENT;
  const spelled = wanted.map((part) => part.spell(indent));
  const oneLine = open + spelled.join(", ") + close;
  const wasOneLine = !text.slice(brackets.from, brackets.to).includes("\n");
  if (wasOneLine && !oneLine.includes("\n") && brackets.from - lineStart(text, brackets.from) + oneLine.length < WIDTH)
    return oneLine;

  const lines = wanted.map(({ old }, index) => {
    const at = old ? parts.indexOf(old) : -1;
    const [above, after] = old ? [commentsIn(gapBefore(at)).lines, commentsIn(gapBefore(at + 1)).after] : ["", ""];
    return `${above}${indent}${spelled[index]},${after}\n`;
  });
  const body = `${commentsIn(gapBefore(0)).after}\n${lines.join("")}${commentsIn(gapBefore(parts.length)).lines}`;
  const closeIndent = startsLine(text, brackets.to - 1) ? indentAt(text, brackets.to - 1) : outer;
  return body.trim() ? open + body + closeIndent + close : open + close;
}
