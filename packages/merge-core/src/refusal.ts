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
    return { code: this.code, message: this.message, layer: this.origin.source.layer, line: lineOf(this.origin) };
  }
}
