import { decodeText } from "@podloom/merge-core/formats/decode-text";
import { LIMITS } from "@podloom/merge-core/limits";
import express, { type Request, type RequestHandler } from "express";
import helmet from "helmet";
import { isLoopback } from "../settings.ts";
import { ApiError } from "./api-error.ts";

/** The editor sets styles inline, and the HCL parser is WebAssembly. Nothing else is allowed beyond the server's own files. */
export const securityHeaders = (publicUrl: URL | undefined): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        imgSrc: ["'self'", "data:"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        objectSrc: ["'none'"],
        baseUri: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: "deny" },
    strictTransportSecurity: publicUrl?.protocol === "https:" && { includeSubDomains: false },
  });

/** Where the caller reaches this server. It is safe to use once `checkHost` has passed. */
export const originOf = (request: Request, publicUrl: URL | undefined): string =>
  publicUrl?.origin ?? `http://${request.headers.host}`;

/** Stops a page whose own name has been pointed at this machine. On loopback any port passes, for tunnels. */
export const checkHost =
  (publicUrl: URL | undefined): RequestHandler =>
  (request, _response, next) => {
    const host = request.headers.host?.toLowerCase() ?? "";
    const name = host.replace(/:\d+$/, "");
    if (publicUrl ? name === publicUrl.hostname : isLoopback(name)) return next();
    const expected = publicUrl?.host ?? "localhost or 127.0.0.1";
    throw new ApiError(403, "wrong-host", `This server answers only as ${expected}. Check the \`Host\` header.`);
  };

/** Another site can make a browser send a form or plain text. It cannot send JSON or a DELETE, or hide its `Origin`. */
export const checkWrite =
  (publicUrl: URL | undefined): RequestHandler =>
  (request, _response, next) => {
    if (request.method === "GET" || request.method === "HEAD") return next();
    const { origin, "content-type": type } = request.headers;
    if (origin !== undefined && origin !== originOf(request, publicUrl)) {
      throw new ApiError(403, "foreign-origin", "This server takes no requests from other sites.");
    }
    if ((request.method === "DELETE" && !type) || /^application\/json\s*(;|$)/i.test(type ?? "")) return next();
    throw new ApiError(415, "not-json", "Send JSON, with the header `Content-Type: application/json`.");
  };

/** Bodies are not parsed here. Parsing a large one is work for another thread. */
export const readBody = express.raw({ type: () => true, limit: LIMITS.requestBytes });

/** Read as a file is, since a body is often a file that PowerShell wrote in UTF-16. */
export const bodyOf = ({ body }: Request): string =>
  body instanceof Uint8Array ? decodeText(body, "the request") : "";
