/** A block's header: a word, and then a quoted label, or a brace after at most two bare ones. */
const BLOCK_HEADER = /[a-z_]{1,40}(?:[ \t]{1,40}"|(?:[ \t]{1,40}[\w-]{1,80}){0,2}[ \t]{0,40}\{)/y;
const SPACE_OR_COMMENT = /\s+|(?:#|\/\/)[^\n]*/y;

/** Only the first thing in a text counts, so a manifest that merely holds HCL is not taken for it. */
export function isHcl(text: string): boolean {
  let at = 0;
  for (;;) {
    SPACE_OR_COMMENT.lastIndex = at;
    if (SPACE_OR_COMMENT.test(text)) at = SPACE_OR_COMMENT.lastIndex;
    else if (text.startsWith("/*", at)) {
      at = text.indexOf("*/", at + 2) + 2;
      if (at === 1) return true;
    } else break;
  }
  BLOCK_HEADER.lastIndex = at;
  return BLOCK_HEADER.test(text);
}
