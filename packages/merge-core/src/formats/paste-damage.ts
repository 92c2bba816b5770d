import { Refusal } from "../refusal.ts";
import { type Source, writtenAt } from "../tree/origin.ts";

const CAUSES: [RegExp, string][] = [
  [/^\s*```/, "This line is a Markdown code fence, not code. Delete the fences."],
  [/\0/, "This has null bytes, as UTF-16 without a byte order mark does. Save the file as UTF-8."],
  [/\u00A0/, "This line has a non-breaking space, as text copied from a web page often does. Retype it."],
  [/[“”‘’]/, "This line has curly quotes. Retype them as straight quotes."],
  [/\r(?!$)/, "The lines of this file end in a carriage return alone. Save it with LF or CRLF line ends."],
];

const TEXT_OR_COMMENT = /"[^"]*"|'[^']*'|#.*/g;

/** What copying or saving did to the line of Python or HCL at which its parser stops, if anything. */
export function pasteDamage(source: Source, stop: number): Refusal | undefined {
  const start = source.text.slice(0, stop).lastIndexOf("\n") + 1;
  const [line = ""] = source.text.slice(start).split("\n", 1);
  const code = line.replace(TEXT_OR_COMMENT, "");
  const message = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  return message === undefined ? undefined : new Refusal("syntax", message, writtenAt(source, start, start));
}
