import { scalarPassage, spanInParent, wholeText } from "../masking/passage.ts";
import { scalar } from "../tree/node.ts";
import type { Source } from "../tree/origin.ts";
import type { Word } from "./fields.ts";

/** The text that a scalar holds, such as an inline patch, as a source whose positions are those in the file. */
export function embedded({ text, origin }: Word): Source {
  const { source } = origin;
  const passage = scalarPassage(wholeText(source.text), scalar(text, origin));
  const offsetOf = (offset: number): number => {
    if (/\S/.test(text.charAt(offset))) return spanInParent(passage, offset, offset + 1)[0];
    let end = offset;
    while (end > 0 && !/\S/.test(text.charAt(end - 1))) end--;
    return end > 0 ? spanInParent(passage, end - 1, end)[1] : origin.start;
  };
  return { layer: source.layer, text, file: source.file, outer: { source, offsetOf } };
}

/** Whether an entry that may be a path or a text is the text. */
export const isInlineText = (entry: string): boolean => /:\s|^\s*\{/.test(entry);
