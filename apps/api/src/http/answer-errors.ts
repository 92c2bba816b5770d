import { LIMITS } from "@podloom/merge-core/limits";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import { describeFault } from "../operation/log.ts";
import { ApiError, asApiError } from "./api-error.ts";

/** Express and its body reader mark the caller's mistakes with a status. Their messages can quote the request. */
function fromExpress(error: unknown): ApiError | undefined {
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status === 413) {
    const limit = `${LIMITS.requestBytes / 2 ** 20} MiB`;
    return new ApiError(413, "limit", `A request holds at most ${limit}. Use \`podloom preview\` for larger files.`);
  }
  if (status === 404) return new ApiError(404, "not-found", "There is nothing at this address.");
  return status < 500 ? new ApiError(status, "bad-request", "This request is malformed.") : undefined;
}

export const answerErrors =
  (log: Logger): ErrorRequestHandler =>
  (error: unknown, request, response, _next) => {
    const known = asApiError(error) ?? fromExpress(error);
    if (!known) log.error(describeFault(error), "A request failed");
    const failure =
      known ?? new ApiError(500, "internal", "Podloom failed on this request. The server's log has more.");
    if (response.headersSent) return void response.destroy();
    if (failure.status === 401) response.set("WWW-Authenticate", "Bearer");
    response.status(failure.status).set("Cache-Control", "no-store");
    // A person reads the answers under /auth, in the middle of a sign-in.
    if (request.path.startsWith("/auth/") && request.accepts(["json", "html"]) === "html") {
      response.type("text").send(failure.message);
    } else response.json(failure);
  };
