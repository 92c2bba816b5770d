import type { RequestOptions } from "node:https";
import type { Request } from "express";
import { ClusterError } from "./cluster-error.ts";
import type { ContextList } from "./contract.ts";

/** One cluster, as one user. */
export interface Endpoint {
  readonly context: string;
  readonly server: string;
  /** For manifests that name none. */
  readonly namespace: string;
  /** What to do about a credential that the cluster refuses, in one sentence. */
  readonly renewal: string;
  /** The trust and credentials of a request. They go to the server and nowhere else. */
  authenticate(): Promise<RequestOptions>;
  /** Drops a cached credential, and tells whether the next one may be different. */
  forget(): boolean;
}

/** Which clusters there are, and who Podloom is to them. Neither function contacts one. */
export interface ClusterAccess<Caller = Request> {
  contexts(): Promise<ContextList>;
  endpoint(context: string, caller: Caller): Promise<Endpoint>;
}

export const unknownContext = (name: string, known: readonly { name: string }[]): ClusterError =>
  new ClusterError(
    "unknown-context",
    `There is no context \`${name}\`. Choose one of: ${known.map((each) => each.name).join(", ")}.`,
  );
