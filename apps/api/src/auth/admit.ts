import type { JWTPayload } from "jose";
import { ApiError } from "../http/api-error.ts";
import type { SignInSettings } from "../settings.ts";
import type { Caller } from "./caller.ts";

const textOf = (claim: unknown): string | undefined => (typeof claim === "string" && claim ? claim : undefined);

/** Lets in a member of an allowed group, or the holder of a verified address in an allowed domain. */
export function admit(claims: JWTPayload, token: string, settings: SignInSettings): Caller {
  const { allowedGroups, allowedDomains, groupsClaim } = settings;
  const email = textOf(claims.email);
  const name = textOf(claims.name) ?? textOf(claims.preferred_username) ?? email ?? String(claims.sub);
  // Some issuers let users type any address.
  const domain = claims.email_verified === true ? /@([^@]+)$/.exec(email ?? "")?.[1]?.toLowerCase() : undefined;
  const groups = [claims[groupsClaim]].flat();
  const isAllowed =
    allowedGroups.some((group) => groups.includes(group)) ||
    allowedDomains.some((allowed) => allowed === "*" || allowed.toLowerCase() === domain);
  if (!isAllowed) {
    const message = `${email ?? name} is in no group or verified e-mail domain that may use this Podloom. Ask its operator.`;
    throw new ApiError(403, "forbidden", message);
  }
  return { id: `${claims.iss} ${claims.sub}`, user: { name, email: email ?? null }, token };
}
