import { lineOf, type Origin } from "./tree/origin.ts";

export type RefusalCode =
  | "syntax"
  | "unrendered-template"
  | "limit"
  | "empty-base"
  | "invalid-base"
  | "invalid-override"
  | "invalid-option"
  | "no-match"
  | "conflict"
  | "unsupported"
  | "unknown-value";

/** A refusal as plain data: the API's `error`. */
export interface RefusalReport {
  code: RefusalCode;
  message: string;
  layer: number;
  line: number | null;
  /** The file of an overlay that the line is in. */
  file?: string;
}

/** Input that cannot be read, or that the real tool would refuse. The message names the cause and, if it can, the remedy. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly origin: Origin,
  ) {
    super(message);
  }

  toJSON(): RefusalReport {
    const { layer, file } = this.origin.source;
    return { code: this.code, message: this.message, layer, line: lineOf(this.origin), ...(file && { file }) };
  }
}

/** Gives nothing where the work is refused. Any other fault is thrown. */
export const unlessRefused = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  work.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
