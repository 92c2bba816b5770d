/** How far from a line the start or the end of its document is looked for. */
const REACH = 100_000;

/** A part of a text, by what lies around it, so that it holds while the part itself is edited. */
interface Excerpt {
  head: string;
  tail: string;
  firstLine: number;
}

export function countLines(text: string): number {
  let count = 1;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The YAML document around a line, or a good stretch of a document that is too long. */
export function excerptAround(text: string, line: number): Excerpt {
  let offset = 0;
  let reached = 1;
  for (let next = text.indexOf("\n"); reached < line && next !== -1; next = text.indexOf("\n", offset)) {
    offset = next + 1;
    reached++;
  }
  const previous = text.slice(0, offset + "---".length).lastIndexOf("\n---") + 1;
  const start = offset - previous < REACH ? previous : offset;
  const ends = [text.indexOf("\n---", offset), text.indexOf("\n", offset + REACH)].filter((at) => at !== -1);
  const end = Math.min(text.length, ...ends);
  return {
    head: text.slice(0, start),
    tail: text.slice(text[end - 1] === "\r" ? end - 1 : end),
    firstLine: reached + 1 - countLines(text.slice(start, offset)),
  };
}

/** Nothing when the text has changed outside the excerpt. */
export function textWithin(text: string, { head, tail }: Excerpt): string | undefined {
  const end = text.length - tail.length;
  const holds = end >= head.length && text.slice(0, head.length) === head && text.slice(end) === tail;
  return holds ? text.slice(head.length, end) : undefined;
}
