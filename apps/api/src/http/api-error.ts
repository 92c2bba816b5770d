import { MalformedComposition } from "@podloom/merge-core/composition-schema";
import { UndecodableText } from "@podloom/merge-core/formats/decode-text";
import { Refusal } from "@podloom/merge-core/refusal";
import type { ErrorAnswer, ErrorCode } from "../contract.ts";

/** A failure whose message is meant for the caller. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    message: string,
    readonly place: Pick<ErrorAnswer["error"], "layer" | "line" | "file"> = {},
  ) {
    super(message);
  }

  toJSON(): ErrorAnswer {
    return { error: { code: this.code, message: this.message, ...this.place } };
  }
}

/** The answer to a failure that is expected. Anything else is Podloom's own fault. */
export function asApiError(error: unknown): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (error instanceof MalformedComposition || error instanceof UndecodableText)
    return new ApiError(400, "bad-request", error.message);
  if (!(error instanceof Refusal)) return undefined;
  const { code, message, layer, line, file } = error.toJSON();
  return new ApiError(code === "limit" ? 413 : 422, code, message, { layer: Math.max(layer, 0), line, file });
}
