import type { ErrorAnswer } from "@podloom/api/contract";
import { launchToken, PAGE_ROOT } from "./address.ts";

export class RequestFailed extends Error {
  /** @param code The server's error code, or `no-server` when what answered is not Podloom's API. */
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

interface RequestOptions {
  method?: "GET" | "POST" | "DELETE";
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

const noServer = () =>
  new RequestFailed("no-server", "No Podloom server answered. Check that `podloom serve` is running, and try again.");

/** The one way to the API. `path` is relative to `/api/v1/`. */
export async function request<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
  const { method = "GET", body, signal } = options;
  const headers = new Headers(options.headers);
  const token = launchToken();
  if (token !== null) headers.set("Authorization", `Bearer ${token}`);
  if (method !== "GET") headers.set("Content-Type", "application/json");
  const url = new URL(`api/v1/${path}`, PAGE_ROOT);
  const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) }).catch(() => {
    signal?.throwIfAborted();
    throw noServer();
  });
  if (response.status === 204) return undefined as Answer;
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer as Answer;
  const error = (answer as Partial<ErrorAnswer> | undefined)?.error;
  throw error?.code ? new RequestFailed(error.code, error.message) : noServer();
}
