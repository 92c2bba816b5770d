import { refuse, type Word } from "./fields.ts";

export type Test = (text: string) => boolean;

/** Makes a test of a pattern in Go's syntax. `frame` puts fixed parts around it. */
export type Compiler = (pattern: Word, frame?: (pattern: string) => string) => Test;

/** Nearly every pattern is a plain name, which means the same to JavaScript's much faster engine. */
const PLAIN_NAME = /^[\w./:@-]*$/;

/** A compiler for these patterns. Go's engine is large, so it is loaded only if one of them needs it. */
export async function compilerFor(patterns: readonly string[]): Promise<Compiler> {
  const go = patterns.every((text) => PLAIN_NAME.test(text)) ? undefined : await import("re2js");
  return ({ text, origin }, frame = (pattern) => pattern) => {
    try {
      const pattern = go && !PLAIN_NAME.test(text) ? go.RE2JS.compile(frame(text)) : new RegExp(frame(text));
      return (candidate) => pattern.test(candidate);
    } catch (error) {
      if (!go || !(error instanceof go.RE2JSException)) throw error;
      throw refuse(
        origin,
        `kustomize reads \`${text}\` as a regular expression, and it is none. For any text, write \`.*\`.`,
      );
    }
  };
}
