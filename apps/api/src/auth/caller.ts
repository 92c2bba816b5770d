import type { Request, RequestHandler, Response } from "express";
import type { Session } from "../contract.ts";
import type { ApiError } from "../http/api-error.ts";

export interface Caller {
  /** Owns links. */
  id: string;
  user: Session["user"];
  /** What the issuer gave this user, and so what a cluster gets. */
  token?: string;
}

/** Finds who sent a request, or else the refusal that a route which needs to know should give. */
export type Identify = (request: Request, response: Response) => Caller | ApiError | Promise<Caller | ApiError>;

const identities = new WeakMap<object, Caller | ApiError>();

export const identifyWith =
  (identify: Identify): RequestHandler =>
  async (request, response, next) => {
    identities.set(request, await identify(request, response));
    next();
  };

export function callerOf(request: Request): Caller | undefined {
  const identity = identities.get(request);
  return identity instanceof Error ? undefined : identity;
}

export function requireCaller(request: object): Caller {
  const identity = identities.get(request) ?? new Error("The request has not been identified.");
  if (identity instanceof Error) throw identity;
  return identity;
}

export const callersOnly: RequestHandler = (request, _response, next) => {
  requireCaller(request);
  next();
};
