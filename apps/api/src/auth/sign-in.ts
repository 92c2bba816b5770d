import { type Request, type Response, Router } from "express";
import { decodeJwt } from "jose";
import * as oidc from "openid-client";
import type { Logger } from "pino";
import type { SignedOut } from "../contract.ts";
import { ApiError } from "../http/api-error.ts";
import type { SignInSettings } from "../settings.ts";
import { admit } from "./admit.ts";
import type { Caller, Identify } from "./caller.ts";
import { Issuer } from "./issuer.ts";
import { SealedCookie } from "./sealed-cookie.ts";
import { bearerOf } from "./tokens.ts";

const SESSION_MS = 12 * 3_600_000;
const ATTEMPT_MS = 10 * 60_000;
/** How long a renewal is reused. A page sends several requests at once, and an issuer may honour only the first. */
const RENEWAL_MS = 10_000;

interface BrowserSession {
  idToken: string;
  refreshToken: string | undefined;
  endsAt: number;
}

interface Attempt {
  verifier: string;
  state: string;
  nonce: string;
  returnTo: string;
}

/** OpenID Connect: the code flow with PKCE for browsers, and bearer tokens for scripts. */
export class SignIn {
  private readonly issuer: Issuer;
  private readonly sessions: SealedCookie<BrowserSession>;
  private readonly attempts: SealedCookie<Attempt>;
  private readonly renewals = new Map<string, Promise<oidc.TokenEndpointResponse | undefined>>();

  constructor(
    private readonly settings: SignInSettings,
    private readonly publicUrl: URL,
    private readonly log: Logger,
  ) {
    this.issuer = new Issuer(settings, log);
    this.sessions = new SealedCookie("session", settings.sessionSecret, publicUrl);
    this.attempts = new SealedCookie("attempt", settings.sessionSecret, publicUrl);
  }

  readonly identify: Identify = (request, response) =>
    this.findCaller(request, response).catch((error: unknown) => {
      if (error instanceof ApiError) return error;
      throw error;
    });

  router(): Router {
    return Router()
      .get("/auth/sign-in", (request, response) => this.begin(request, response))
      .get("/auth/callback", (request, response) => this.finish(request, response))
      .post("/api/v1/sign-out", (request, response) => this.signOut(request, response));
  }

  private async findCaller(request: Request, response: Response): Promise<Caller> {
    const bearer = bearerOf(request);
    if (bearer) return admit(await this.issuer.verify(bearer), bearer, this.settings);
    const session = await this.sessions.read(request);
    const token = session && (await this.currentToken(session, response));
    if (!token) throw new ApiError(401, "sign-in-required", "Sign in, or send a bearer token from the same issuer.");
    // It was verified before it was sealed.
    return admit(decodeJwt(token), token, this.settings);
  }

  private async currentToken(session: BrowserSession, response: Response): Promise<string | undefined> {
    const { idToken, refreshToken, endsAt } = session;
    if ((decodeJwt(idToken).exp ?? 0) * 1000 > Date.now()) return idToken;
    if (!refreshToken) return undefined;
    const client = await this.issuer.client();
    if (!this.renewals.has(refreshToken)) {
      this.renewals.set(
        refreshToken,
        oidc.refreshTokenGrant(client, refreshToken).catch(() => undefined),
      );
      setTimeout(() => this.renewals.delete(refreshToken), RENEWAL_MS).unref();
    }
    const tokens = await this.renewals.get(refreshToken);
    if (!tokens?.id_token) return undefined;
    await this.issuer.verify(tokens.id_token);
    const renewed = { idToken: tokens.id_token, refreshToken: tokens.refresh_token ?? refreshToken, endsAt };
    await this.sessions.write(response, renewed, new Date(endsAt));
    return renewed.idToken;
  }

  /** Only the page's own addresses, so that a crafted link cannot send someone elsewhere. */
  private returnAddress(asked: unknown): string {
    return typeof asked === "string" && /^\/s\/[\w-]{1,64}$/.test(asked) ? asked : "/";
  }

  private async begin(request: Request, response: Response): Promise<void> {
    const client = await this.issuer.client();
    const [verifier, state, nonce] = [oidc.randomPKCECodeVerifier(), oidc.randomState(), oidc.randomNonce()];
    const attempt = { verifier, state, nonce, returnTo: this.returnAddress(request.query.return) };
    await this.attempts.write(response, attempt, new Date(Date.now() + ATTEMPT_MS));
    const url = oidc.buildAuthorizationUrl(client, {
      redirect_uri: `${this.publicUrl.origin}/auth/callback`,
      scope: this.settings.scopes,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      state,
      nonce,
    });
    response.redirect(url.href);
  }

  private async finish(request: Request, response: Response): Promise<void> {
    const failed = (why: string): ApiError =>
      new ApiError(400, "sign-in-failed", `${why} Open ${this.publicUrl.origin}/auth/sign-in to try again.`);
    const attempt = await this.attempts.read(request);
    if (!attempt || attempt.state !== request.query.state) {
      throw failed("This sign-in took too long, or another one was started after it.");
    }
    this.attempts.clear(response);
    const checks = { pkceCodeVerifier: attempt.verifier, expectedState: attempt.state, expectedNonce: attempt.nonce };
    const { id_token: idToken = "", refresh_token: refreshToken } = await oidc
      .authorizationCodeGrant(await this.issuer.client(), new URL(request.originalUrl, this.publicUrl), checks)
      .catch((error: unknown) => {
        const reason = error instanceof Error && "error" in error ? error.error : String(error);
        this.log.warn({ reason }, "A sign-in failed");
        throw failed("The sign-in service did not confirm who you are.");
      });
    admit(await this.issuer.verify(idToken), idToken, this.settings);
    const endsAt = Date.now() + SESSION_MS;
    await this.sessions.write(response, { idToken, refreshToken, endsAt }, new Date(endsAt));
    response.redirect(attempt.returnTo);
  }

  /** The cookie goes whatever the issuer's state is. */
  private async signOut(request: Request, response: Response): Promise<void> {
    const session = await this.sessions.read(request);
    this.sessions.clear(response);
    const client = await this.issuer.client().catch(() => undefined);
    if (client?.serverMetadata().revocation_endpoint && session?.refreshToken) {
      await oidc.tokenRevocation(client, session.refreshToken).catch(() => this.log.warn("A revocation failed"));
    }
    const home = this.publicUrl.href;
    const url = client?.serverMetadata().end_session_endpoint
      ? oidc.buildEndSessionUrl(client, { post_logout_redirect_uri: home }).href
      : home;
    response.json({ url } satisfies SignedOut);
  }
}
