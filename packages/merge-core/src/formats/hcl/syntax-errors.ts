import { Refusal } from "../../refusal.ts";
import { type Source, writtenAt } from "../../tree/origin.ts";
import { pasteDamage } from "../paste-damage.ts";

export function syntaxError(source: Source, offset: number, message: string): Refusal {
  const at = Math.max(0, Math.min(offset, source.text.trimEnd().length - 1));
  return new Refusal("syntax", message, writtenAt(source, at, at + 1));
}

export const UNCLOSED_TEXT =
  'This text is not closed on its line. Add the closing `"`, or use a heredoc for several lines.';
export const ENDS_EARLY = "This line ends too early. An expression goes on in the next only inside brackets.";

const CLOSERS = new Map(Object.entries({ "{": "}", "[": "]", "(": ")" }));
const TOKEN = /#.*|\/\/.*|\/\*[^]*?\*\/|<<-?([\w-]+)\r?\n[^]*?^[ \t]*\1\r?$|<<|\/\*|"(?:\\.|[^"\\\n])*"?|[()[\]{}']/gm;
/** The grammar reads on past a line that holds only a name or ends in an operator, and takes the next line's name. */
const UNFINISHED_LINE = /(?:(?<=\n[ \t]*)[\w-]+|[-=+?:.])[ \t]*\r?\n\s*[\w-]*[ \t]*$/;
const FAULTY_TOKENS = new Map([
  ["'", "HCL has no single quotes. Put text in double quotes."],
  ["<<", "A heredoc starts with `<<EOT` at the end of a line, and ends with a line that holds only `EOT`."],
  ["/*", "This comment is never closed. End it with `*/`."],
]);

function faultIn(token: string): string | undefined {
  if (!token.startsWith('"')) return FAULTY_TOKENS.get(token);
  const unescaped = token.replace(/\\[nrt"\\uU]/g, "_");
  if (unescaped.includes("\\")) return "HCL has no such escape. Write a backslash as `\\\\`.";
  return unescaped.length > 1 && unescaped.endsWith('"') ? undefined : UNCLOSED_TEXT;
}

/** The parser stops where it can go no further, and the cause is often an earlier quote or bracket. */
export function diagnose(source: Source, stop: number): Refusal {
  const { text } = source;
  const [, space = "", found = ""] = /^((?:\s|#.*|\/\/.*)*)([\w-]{1,30}|\S)?/u.exec(text.slice(stop)) ?? [];
  const at = stop + space.length;
  const damage = pasteDamage(source, at);
  if (damage) return damage;
  const open: number[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (index > at) break;
    const fault = faultIn(token);
    if (fault) return syntaxError(source, index, fault);
    if (index === at) break;
    if (CLOSERS.has(token)) open.push(index);
    else if (")]}".includes(token)) open.pop();
  }
  const opener = text.charAt(open.at(-1) ?? -1);
  if (opener && (found === "" || (found === "}" && opener !== "{"))) {
    const message = `This \`${opener}\` is never closed. Add the missing \`${CLOSERS.get(opener)}\`.`;
    return syntaxError(source, open.at(-1) ?? 0, message);
  }
  const from = Math.max(0, at - 200);
  const early = found === "" ? stop - 1 - from : text.slice(from, at).search(UNFINISHED_LINE);
  if (early >= 0) return syntaxError(source, from + early, ENDS_EARLY);
  return syntaxError(source, at, `This is not valid HCL: \`${found}\` cannot stand here.`);
}
