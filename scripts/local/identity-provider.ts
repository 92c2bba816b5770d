import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from "jose";
import Provider, { type Configuration } from "oidc-provider";
import { generate } from "selfsigned";

const CLIENT_ID = "podloom";
const SCOPES = "openid email profile";

/** The provider's own pages load a font from another host. */
const SIGN_IN_PAGE = `<!doctype html><html lang="en"><title>Sign in</title><link rel="icon" href="data:,">
<form><label>User <input name="user" autofocus></label> <button>Sign in</button></form></html>`;

interface IdentityOptions {
  /** The origins of the Podloom servers that it sends users back to. */
  origins: readonly string[];
  /** Claims by user name. Each user has the verified address NAME@example.com unless these say otherwise. */
  users: Readonly<Record<string, JWTPayload>>;
  tokenSeconds?: number;
  /** Offers no more than the standard requires: HTTP Basic for the client's secret, and claims only at UserInfo. */
  minimal?: boolean;
}

interface LocalIdentityProvider {
  issuer: string;
  /** The file of its self-signed certificate. A browser needs `ignoreHTTPSErrors`. */
  certificateAuthority: string;
  /** Makes `podloom serve` trust it and admit example.com. The public URL is left to set. */
  environment: Record<string, string>;
  /** Makes kube-apiserver trust it. Users are named by their address. */
  apiServerFlags: string[];
  /** A token such as a script would get, with any claims changed. */
  tokenFor(user: string, changes?: JWTPayload): Promise<string>;
  stop(): Promise<void>;
}

/** A real OpenID provider on loopback. It speaks HTTPS, since an API server trusts no other issuer. */
export async function startIdentityProvider(options: IdentityOptions): Promise<LocalIdentityProvider> {
  const { origins, users, tokenSeconds = 3600, minimal = false } = options;
  const directory = mkdtempSync(join(tmpdir(), "podloom-identity-"));
  const certificateAuthority = join(directory, "certificate.pem");
  const tls = await generate([{ name: "commonName", value: "127.0.0.1" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: true },
      { name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] },
    ],
  });
  writeFileSync(certificateAuthority, tls.cert);
  const server = createServer({ cert: tls.cert, key: tls.private });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const clientSecret = randomUUID();
  const claimsOf = (sub: string) => ({
    sub,
    name: sub,
    email: `${sub}@example.com`,
    email_verified: true,
    ...users[sub],
  });
  const authentication = minimal ? "client_secret_basic" : "client_secret_post";
  const configuration: Configuration = {
    clientAuthMethods: [authentication],
    clients: [
      {
        client_id: CLIENT_ID,
        client_secret: clientSecret,
        token_endpoint_auth_method: authentication,
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: origins.map((origin) => `${origin}/auth/callback`),
        post_logout_redirect_uris: origins.map((origin) => `${origin}/`),
      },
    ],
    jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: "1", alg: "RS256" }] },
    cookies: { keys: [randomUUID()] },
    claims: { email: ["email", "email_verified"], profile: ["name", "groups"] },
    conformIdTokenClaims: minimal,
    pkce: { required: () => true },
    issueRefreshToken: () => true,
    findAccount: (_context, accountId) => ({ accountId, claims: () => claimsOf(accountId) }),
    ttl: { IdToken: tokenSeconds, AccessToken: 3600, RefreshToken: 3600, Grant: 3600, Session: 3600, Interaction: 600 },
    features: {
      devInteractions: { enabled: false },
      revocation: { enabled: true },
      rpInitiatedLogout: {
        logoutSource(context, form) {
          context.body = `<!doctype html><title>Sign out</title><link rel="icon" href="data:,">${form}
<button form="op.logoutForm" name="logout" value="yes">Sign out</button>`;
        },
      },
    },
  };
  const provider = new Provider(issuer, configuration);

  const signIn = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const accountId = new URL(request.url ?? "", issuer).searchParams.get("user") ?? "";
    if (!Object.hasOwn(users, accountId)) return void response.setHeader("content-type", "text/html").end(SIGN_IN_PAGE);
    const grant = new provider.Grant({ accountId, clientId: CLIENT_ID });
    grant.addOIDCScope(SCOPES);
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  };
  const protocol = provider.callback();
  server.on("request", (request, response) => {
    const handle = request.url?.startsWith("/interaction/") ? signIn : protocol;
    handle(request, response).catch((error: unknown) => response.writeHead(400).end(String(error)));
  });

  return {
    issuer,
    certificateAuthority,
    environment: {
      NODE_EXTRA_CA_CERTS: certificateAuthority,
      PODLOOM_OIDC_ISSUER: issuer,
      PODLOOM_OIDC_CLIENT_ID: CLIENT_ID,
      PODLOOM_OIDC_CLIENT_SECRET: clientSecret,
      PODLOOM_ALLOWED_DOMAINS: "example.com",
      PODLOOM_SESSION_SECRET: randomUUID(),
    },
    apiServerFlags: [
      `--oidc-issuer-url=${issuer}`,
      `--oidc-client-id=${CLIENT_ID}`,
      `--oidc-ca-file=${certificateAuthority}`,
      "--oidc-username-claim=email",
      "--oidc-groups-claim=groups",
    ],
    tokenFor(user, changes) {
      const exp = Math.floor(Date.now() / 1000) + 3600;
      return new SignJWT({ iss: issuer, aud: CLIENT_ID, exp, ...claimsOf(user), ...changes })
        .setProtectedHeader({ alg: "RS256", kid: "1" })
        .sign(privateKey);
    },
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
