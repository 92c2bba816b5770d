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

/** In the body where the issuer offers that, as some misread the encoding of Basic, which is the standard's default. */
const bySecret =
  (secret: string): oidc.ClientAuth =>
  (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    (takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...request);
  };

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
      const authentication = clientSecret ? bySecret(clientSecret) : oidc.None();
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

  /** What admits and names a user, where the ID token leaves it to the UserInfo endpoint, as the standard lets it. */
  async profile(accessToken: string, claims: JWTPayload): Promise<JWTPayload> {
    const { allowedGroups, groupsClaim } = this.settings;
    const wanted = ["name", "email", "email_verified", ...(allowedGroups.length > 0 ? [groupsClaim] : [])];
    const missing = wanted.filter((name) => claims[name] === undefined);
    const client = await this.client();
    if (missing.length === 0 || !client.serverMetadata().userinfo_endpoint) return {};
    try {
      const answer = await oidc.fetchUserInfo(client, accessToken, claims.sub ?? "");
      return Object.fromEntries(missing.map((name) => [name, answer[name]]));
    } catch (error) {
      this.log.warn(describeFault(error), "The UserInfo endpoint failed, so only the ID token's claims count");
      return {};
    }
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
