import type { ClusterErrorCode, ClusterProblem } from "./contract.ts";

/** A cluster's 401 is not passed on as one, because to the page that status means its own sign-in. */
const STATUSES: Record<ClusterErrorCode, number> = {
  "bad-request": 400,
  "no-kubeconfig": 404,
  "bad-kubeconfig": 500,
  "unknown-context": 404,
  "credential-failed": 502,
  "credential-refused": 502,
  "bad-certificate": 502,
  unreachable: 502,
  timeout: 504,
  forbidden: 403,
  "not-found": 404,
  "list-expired": 410,
  throttled: 429,
  "cluster-error": 502,
};

/** A failure that the user can act on. It never keeps a `cause`, whose text could hold a credential. */
export class ClusterError extends Error {
  constructor(
    readonly code: ClusterErrorCode,
    message: string,
  ) {
    super(message);
  }

  get status(): number {
    return STATUSES[this.code];
  }

  toJSON(): ClusterProblem {
    return { code: this.code, message: this.message };
  }
}
