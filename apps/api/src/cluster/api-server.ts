import { type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest, type RequestOptions } from "node:https";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import type { Endpoint } from "./access.ts";
import { ClusterError } from "./cluster-error.ts";
import { placeOf, type Reply, transportFailure } from "./failures.ts";
import { type Address, groupPathOf, pathOf, type Resource } from "./resources.ts";

const TIMEOUT_MS = 20_000;
/** A plugin may wait for the user to log in with a browser, so it gets this many time-outs. */
const LOGIN_TIMEOUTS = 6;
const RETRIES = 3;
const LONGEST_RETRY_SECONDS = 10;

export interface Patience {
  /** Cancels whatever is under way. */
  signal?: AbortSignal;
  /** How long one answer may take. */
  timeoutMs?: number;
}

/** `299 - "text"`, with inner quotes and backslashes escaped. */
const warningsOf = ({ headersDistinct }: IncomingMessage): string[] =>
  (headersDistinct.warning ?? []).flatMap((header) =>
    Array.from(header.matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g), ([, quoted = ""]) =>
      Buffer.from(quoted.replace(/\\(.)/g, "$1"), "latin1").toString(),
    ),
  );

/** All that Podloom can ask of a cluster, for the length of one task. Redirects are not followed. */
export class ApiServer {
  #credentials: Promise<RequestOptions> | undefined;
  #renewed = false;
  readonly #signal: AbortSignal;
  readonly #timeoutMs: number;

  constructor(
    readonly endpoint: Endpoint,
    { signal = new AbortController().signal, timeoutMs = TIMEOUT_MS }: Patience = {},
  ) {
    this.#signal = signal;
    this.#timeoutMs = timeoutMs;
  }

  /** A get, or without a name a list. */
  read(address: Address, query: Record<string, string | undefined> = {}): Promise<Reply> {
    const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
    return this.#send("GET", `${pathOf(address)}?${new URLSearchParams(given).toString()}`);
  }

  /** The resources that the server has in a group. */
  discover(resource: Resource): Promise<Reply> {
    return this.#send("GET", groupPathOf(resource));
  }

  /** The one function that sends a write: an update, or without a name a create. Nothing is ever stored. */
  dryRun(address: Address, body: string): Promise<Reply> {
    const method = address.name === undefined ? "POST" : "PUT";
    return this.#send(method, `${pathOf(address)}?dryRun=All&fieldValidation=Strict`, body);
  }

  async #send(method: string, path: string, body?: string): Promise<Reply> {
    const { endpoint } = this;
    for (let retries = 0; ; retries++) {
      const credentials = (this.#credentials ??= this.#authenticate());
      const reply = await this.#exchange(await credentials, method, path, body);
      if (reply.status === 401) {
        if (!this.#renewed && endpoint.forget()) [this.#credentials, this.#renewed] = [undefined, true];
        if (credentials !== this.#credentials) continue;
        const message = `${placeOf(endpoint)} refused the credential, which may have expired. ${endpoint.renewal}`;
        throw new ClusterError("credential-refused", message);
      }
      if (reply.status !== 429) return reply;
      const seconds = /^\d+$/.test(reply.retryAfter ?? "") ? Number(reply.retryAfter) : 1;
      if (retries >= RETRIES || seconds > LONGEST_RETRY_SECONDS) {
        throw new ClusterError(
          "throttled",
          `${placeOf(endpoint)} is too busy. Try again in ${Math.max(seconds, 1)} s.`,
        );
      }
      await sleep(seconds * 1000, undefined, { signal: this.#signal });
    }
  }

  #authenticate(): Promise<RequestOptions> {
    const { endpoint } = this;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        endpoint.forget();
        const message = `The login for \`${endpoint.context}\` did not finish. Log in with kubectl in a terminal, then try again.`;
        reject(new ClusterError("credential-failed", message));
      }, this.#timeoutMs * LOGIN_TIMEOUTS);
      void endpoint
        .authenticate()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async #exchange(credentials: RequestOptions, method: string, path: string, content?: string): Promise<Reply> {
    const { endpoint } = this;
    const url = new URL(endpoint.server + path);
    const deadline = AbortSignal.timeout(this.#timeoutMs);
    const headers = {
      ...(credentials.headers as Record<string, string | string[]> | undefined),
      accept: "application/json",
      "accept-encoding": "gzip",
      "content-type": "application/json",
      "user-agent": "podloom",
    };
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const request = url.protocol === "http:" ? plainRequest : secureRequest;
        const signal = AbortSignal.any([this.#signal, deadline]);
        request(url, { ...credentials, method, headers, signal }, resolve)
          .on("error", reject)
          .end(content);
      });
      const isZipped = response.headers["content-encoding"] === "gzip";
      const body = await text(isZipped ? pipeline(response, createGunzip({ chunkSize: 1 << 18 }), () => {}) : response);
      const status = response.statusCode ?? 0;
      return {
        status,
        body: status < 300 ? body : withoutToken(body, credentials),
        warnings: warningsOf(response).map((warning) => withoutToken(warning, credentials)),
        retryAfter: response.headers["retry-after"],
      };
    } catch (error) {
      this.#signal.throwIfAborted();
      if (!deadline.aborted) throw transportFailure(error as NodeJS.ErrnoException, endpoint);
      const message = `${placeOf(endpoint)} did not answer within ${this.#timeoutMs / 1000} s. Check your network or VPN, then try again.`;
      throw new ClusterError("timeout", message);
    }
  }
}

/** A gateway may repeat the request's headers in its complaint. */
function withoutToken(said: string, { headers }: RequestOptions): string {
  const token = (headers as { Authorization?: string } | undefined)?.Authorization?.replace(/^Bearer /, "");
  return token ? said.replaceAll(token, "…") : said;
}
