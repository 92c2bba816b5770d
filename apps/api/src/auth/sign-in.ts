import { type Request, type Response, Router } from "express";
import { decodeJwt, type JWTPayload } from "jose";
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
const STATE = /^[\w-]{43}$/;

interface BrowserSession {
  idToken: string;
  /** Claims that the ID token lacks. */
  profile: JWTPayload;
  refreshToken?: string;
  endsAt: number;
}

interface Attempt {
  verifier: string;
  nonce: string;
  returnTo: string;
}

/** OpenID Connect: the code flow with PKCE for browsers, and bearer tokens for scripts. */
export class SignIn {
  private readonly issuer: Issuer;
  private readonly sessions: SealedCookie<BrowserSession>;
  private readonly renewals = new Map<string, Promise<BrowserSession | undefined>>();

  constructor(
    private readonly settings: SignInSettings,
    private readonly publicUrl: URL,
    private readonly log: Logger,
  ) {
    this.issuer = new Issuer(settings, log);
    this.sessions = new SealedCookie("session", settings.sessionSecret, publicUrl);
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
    const session = await this.currentSession(request, response);
    if (!session) throw new ApiError(401, "sign-in-required", "Sign in, or send a bearer token from the same issuer.");
    return this.callerOf(session);
  }

  /** Throws for a user who is not allowed in. The token was verified before it was sealed. */
  private callerOf({ idToken, profile }: BrowserSession): Caller {
    return admit({ ...profile, ...decodeJwt(idToken) }, idToken, this.settings);
  }

  private async sessionOf(
    tokens: oidc.TokenEndpointResponse,
    { endsAt, refreshToken }: Pick<BrowserSession, "endsAt" | "refreshToken">,
  ): Promise<BrowserSession> {
    const { id_token: idToken = "", access_token: accessToken } = tokens;
    const profile = await this.issuer.profile(accessToken, await this.issuer.verify(idToken));
    return { idToken, profile, refreshToken: tokens.refresh_token ?? refreshToken, endsAt };
  }

  private async currentSession(request: Request, response: Response): Promise<BrowserSession | undefined> {
    const session = await this.sessions.read(request);
    if (!session || (decodeJwt(session.idToken).exp ?? 0) * 1000 > Date.now()) return session;
    const { refreshToken } = session;
    if (!refreshToken) return undefined;
    const client = await this.issuer.client();
    if (!this.renewals.has(refreshToken)) {
      const renewal = oidc.refreshTokenGrant(client, refreshToken).then((tokens) => this.sessionOf(tokens, session));
      this.renewals.set(
        refreshToken,
        renewal.catch(() => undefined),
      );
      setTimeout(() => this.renewals.delete(refreshToken), RENEWAL_MS).unref();
    }
    const renewed = await this.renewals.get(refreshToken);
    if (renewed) await this.sessions.write(response, renewed, new Date(renewed.endsAt));
    return renewed;
  }

  /** Only the page's own addresses, so that a crafted link cannot send someone elsewhere. */
  private returnAddress(asked: unknown): string {
    return typeof asked === "string" && /^\/s\/[\w-]{1,64}$/.test(asked) ? asked : "/";
  }

  /** One for each sign-in, so that links opened in several tabs all arrive. Its key depends on the state too. */
  private attemptCookie(state: string): SealedCookie<Attempt> {
    return new SealedCookie(`attempt-${state}`, this.settings.sessionSecret, this.publicUrl);
  }

  private async begin(request: Request, response: Response): Promise<void> {
    const client = await this.issuer.client();
    const [verifier, state, nonce] = [oidc.randomPKCECodeVerifier(), oidc.randomState(), oidc.randomNonce()];
    const attempt = { verifier, nonce, returnTo: this.returnAddress(request.query.return) };
    await this.attemptCookie(state).write(response, attempt, new Date(Date.now() + ATTEMPT_MS));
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
    const { state } = request.query;
    const attempt = typeof state === "string" && STATE.test(state) && (await this.attemptCookie(state).read(request));
    if (!attempt) throw failed("This sign-in took too long, or was started in another browser.");
    this.attemptCookie(state).clear(response);
    const checks = { pkceCodeVerifier: attempt.verifier, expectedState: state, expectedNonce: attempt.nonce };
    const tokens = await oidc
      .authorizationCodeGrant(await this.issuer.client(), new URL(request.originalUrl, this.publicUrl), checks)
      .catch((error: unknown) => {
        const reason = error instanceof Error && "error" in error ? error.error : String(error);
        this.log.warn({ reason }, "A sign-in failed");
        throw failed("The sign-in service did not confirm who you are.");
      });
    const session = await this.sessionOf(tokens, { endsAt: Date.now() + SESSION_MS });
    this.callerOf(session);
    await this.sessions.write(response, session, new Date(session.endsAt));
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
    // No `id_token_hint`: that token opens clusters, and a URL stays in the browser's history.
    const url = client?.serverMetadata().end_session_endpoint
      ? oidc.buildEndSessionUrl(client, { post_logout_redirect_uri: home }).href
      : home;
    response.json({ url } satisfies SignedOut);
  }
}
