import { Refusal, type RefusalCode } from "../../refusal.ts";
import { writtenAt } from "../../tree/origin.ts";
import type { Chunk } from "./build-tree.ts";

interface Cause {
  pattern: RegExp;
  code: RefusalCode;
  message: string;
}

export const NO_BREAK_SPACE =
  "This line has a non-breaking space, as text copied from a web page often does. YAML does not take it as a space: retype it.";

/** What most often lies behind text that does not parse. The parser's own words rarely point at these. */
const CAUSES: Cause[] = [
  {
    pattern: /\0/,
    code: "syntax",
    message: "This has null bytes, as UTF-16 without a byte order mark does. Save the file as UTF-8.",
  },
  {
    pattern: /^[ \t]*(?:```|~~~)/m,
    code: "syntax",
    message: "This line is a Markdown code fence, not YAML. Delete the fences.",
  },
  {
    pattern: /^[^#"'\n]*\{%/m,
    code: "unrendered-template",
    message: "This is an unrendered Jinja template. Render it first, and use the output.",
  },
  {
    pattern: /^[^#"'\n]*\{\{(?:-|\s*(?:[.$]|\/\*|(?:if|range|with|include|template|toYaml|define|end|tpl)\b))/m,
    code: "unrendered-template",
    message: "This is an unrendered Helm template. Run `helm template` first, and use the output.",
  },
  {
    pattern: /^[^#"'\n]*\{\{/m,
    code: "unrendered-template",
    message: "This is an unrendered Helm or Jinja template. Render it first, or quote the value if it is text.",
  },
  {
    pattern: /^ *\u00A0|[:-]\u00A0/m,
    code: "syntax",
    message: NO_BREAK_SPACE,
  },
  {
    pattern: /(?:[:,[{-]|^) {0,200}[“”‘’]/m,
    code: "syntax",
    message: "This line has curly quotes, which YAML takes as part of the text. Retype them as straight quotes.",
  },
];

/** Names the likely cause of a syntax error, when one shows on or before the error's line. */
export function diagnose(refusal: Refusal, { source, text, offset }: Chunk): Refusal {
  if (refusal.code !== "syntax") return refusal;
  const lineEnd = text.indexOf("\n", refusal.origin.start - offset);
  const suspect = lineEnd === -1 ? text : text.slice(0, lineEnd);
  for (const { pattern, code, message } of CAUSES) {
    const found = pattern.exec(suspect);
    if (!found) continue;
    const at = offset + found.index;
    return new Refusal(code, message, writtenAt(source, at, at + found[0].length));
  }
  return refusal;
}
