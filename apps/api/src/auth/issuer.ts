import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify, type JWTVerifyGetKey } from "jose";
import * as oidc from "openid-client";
import type { Logger } from "pino";
import { ApiError } from "../http/api-error.ts";
import { describeFault } from "../operation/log.ts";
import type { SignInSettings } from "../settings.ts";

interface Discovered {
  client: oidc.Configuration;
  keys: JWTVerifyGetKey;
}

/** The OpenID provider. It is discovered on first use, so its outage does not keep a replica from starting. */
export class Issuer {
  private discovery: Promise<Discovered> | undefined;

  constructor(
    private readonly settings: SignInSettings,
    private readonly log: Logger,
  ) {}

  private unavailable(error: unknown): ApiError {
    this.log.error({ ...describeFault(error), reason: String(error) }, "The OpenID provider cannot be reached");
    return new ApiError(503, "issuer-unavailable", "The sign-in service cannot be reached. Try again in a moment.");
  }

  private async discover(): Promise<Discovered> {
    const { issuer, clientId, clientSecret } = this.settings;
    const url = new URL(issuer);
    const execute = url.protocol === "http:" ? [oidc.allowInsecureRequests] : [];
    try {
      const authentication = clientSecret ? oidc.ClientSecretPost(clientSecret) : oidc.None();
      const client = await oidc.discovery(url, clientId, undefined, authentication, { execute, timeout: 10 });
      return { client, keys: createRemoteJWKSet(new URL(client.serverMetadata().jwks_uri ?? "")) };
    } catch (error) {
      this.discovery = undefined;
      throw this.unavailable(error);
    }
  }

  async client(): Promise<oidc.Configuration> {
    return (await (this.discovery ??= this.discover())).client;
  }

  /** The claims of a token that the issuer signed for Podloom and that has not expired. */
  async verify(token: string): Promise<JWTPayload> {
    const { client, keys } = await (this.discovery ??= this.discover());
    const expected = { issuer: client.serverMetadata().issuer, audience: this.settings.clientId };
    try {
      return (await jwtVerify(token, keys, { ...expected, requiredClaims: ["sub", "exp"] })).payload;
    } catch (error) {
      // jose gives its generic code to a failed download of the keys.
      const isOutage =
        !(error instanceof errors.JOSEError) || ["ERR_JOSE_GENERIC", "ERR_JWKS_TIMEOUT"].includes(error.code);
      if (isOutage) throw this.unavailable(error);
      const fault = error instanceof errors.JWTExpired ? "has expired" : "was not issued for this server";
      throw new ApiError(401, "sign-in-required", `The token ${fault}. Get a new one from the issuer.`);
    }
  }
}
