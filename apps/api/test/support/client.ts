import { readFileSync } from "node:fs";
import { type IncomingMessage, request as plainRequest } from "node:http";
import { request as tlsRequest } from "node:https";
import { text } from "node:stream/consumers";
import type { RunningPodloom } from "../../../../scripts/local/podloom.ts";

export const POD =
  "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers:\n  - {name: app, image: app}\n";
export const compositionOf = (base = POD, layers = []) => ({ version: 1, base: { text: base }, layers });
export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

/** Unlike `fetch`, this sends any `Host` and follows no redirect. A body that is not text is sent as JSON. */
export async function send(url: string, { body, method = body ? "POST" : "GET", headers, caFile } = {}) {
  const options = {
    method,
    headers: { ...(body && { "content-type": "application/json" }), ...headers },
    ca: caFile && readFileSync(caFile),
    agent: false,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (url.startsWith("https") ? tlsRequest : plainRequest)(url, options, resolve)
      .on("error", reject)
      .end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  });
  const answer = await text(response);
  const json = response.headers["content-type"]?.includes("json") ? JSON.parse(answer) : undefined;
  return { status: response.statusCode, headers: response.headers, text: answer, json, code: json?.error?.code };
}

export const api = ({ origin }: Pick<RunningPodloom, "origin">, path: string, options = {}) =>
  send(`${origin}/api/v1/${path}`, options);

export const save = (server: Pick<RunningPodloom, "origin">, details = {}, headers = {}) =>
  api(server, "links", { body: { composition: compositionOf(), ...details }, headers });
