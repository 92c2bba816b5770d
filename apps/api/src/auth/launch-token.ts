import { ApiError } from "../http/api-error.ts";
import type { Caller, Identify } from "./caller.ts";
import { bearerOf, digest, hasDigest } from "./tokens.ts";

/** Whoever started the server. Every link that is saved on loopback is theirs. */
export const LOCAL_USER: Caller = { id: "local", user: null };

/** Any program on the machine can reach loopback. Only the person who saw the printed URL has the token. */
export function identifyByLaunchToken(token: string): Identify {
  const expected = digest(token);
  const refusal = new ApiError(
    401,
    "token-required",
    "This needs the token of this launch. Open the URL that `podloom serve` printed.",
  );
  return (request) => (hasDigest(bearerOf(request), expected) ? LOCAL_USER : refusal);
}
