import { LIMITS } from "@podloom/merge-core/limits";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type RequestHandler, Router } from "express";
import type { Logger } from "pino";
import { callerOf, callersOnly, identifyWith, requireCaller } from "./auth/caller.ts";
import { identifyByLaunchToken } from "./auth/launch-token.ts";
import { SignIn } from "./auth/sign-in.ts";
import { clusterRouter, kubeconfigAccess, userTokenAccess } from "./cluster/router.ts";
import type { Session } from "./contract.ts";
import { answerErrors } from "./http/answer-errors.ts";
import { ApiError } from "./http/api-error.ts";
import { bodyOf, checkHost, checkWrite, readBody, securityHeaders } from "./http/guards.ts";
import { openApiDocument } from "./http/openapi.ts";
import { pageRouter } from "./http/page.ts";
import { linksRouter } from "./links/router.ts";
import { describeFault } from "./operation/log.ts";
import { type Metrics, observeRequests } from "./operation/observe.ts";
import { overlayRouter } from "./overlay/router.ts";
import type { Workers } from "./preview/workers.ts";
import { type ServerSettings, SetupError } from "./settings.ts";
import { type LinkStore, StoreUnavailable } from "./store/link-store.ts";

interface AppParts {
  settings: ServerSettings;
  store: LinkStore;
  workers: Workers;
  log: Logger;
  metrics: Metrics;
  launchToken: string;
}

/** Kubelets and Prometheus call by address, so these come before the check of `Host`. */
function probeRouter({ store, metrics }: AppParts): Router {
  return Router()
    .get("/healthz", (_request, response) => void response.type("text").send("ok\n"))
    .get("/readyz", (_request, response) => {
      if (!store.migrated) throw new ApiError(503, "store-unavailable", "The database has not been migrated yet.");
      response.type("text").send("ok\n");
    })
    .get("/metrics", async (_request, response) => {
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
}

const explainStoreErrors =
  ({ log, metrics }: AppParts): ErrorRequestHandler =>
  (error: unknown, _request, _response, next) => {
    if (!(error instanceof StoreUnavailable || error instanceof SetupError)) return next(error);
    metrics.databaseErrors.inc();
    log.error(describeFault(error.cause ?? error), error.message);
    next(new ApiError(503, "store-unavailable", `${error.message} Try again later.`));
  };

function apiRouter(parts: AppParts, publicUrl: URL | undefined): Router {
  const { settings, store, workers } = parts;
  const isTeam = settings.signIn !== undefined;
  const hasClusters = !isTeam || Boolean(settings.clustersFile);
  const clusters = isTeam
    ? userTokenAccess(settings.clustersFile, (request) => callerOf(request)?.token)
    : kubeconfigAccess(settings.kubeconfig);
  const router = Router();
  router.get("/session", (request, response) => {
    const caller = callerOf(request);
    const library = caller !== undefined;
    const features = { links: library || !isTeam, library, cluster: library && hasClusters };
    response.json({ mode: isTeam ? "team" : "loopback", user: caller?.user ?? null, features } satisfies Session);
  });
  router.get("/openapi.json", (_request, response) => void response.json(openApiDocument()));
  if (isTeam) router.use(callersOnly);
  router.post("/preview", readBody, async (request, response) => {
    response.type("json").send(await workers.run("preview", bodyOf(request)));
  });
  router.post("/derive", readBody, async (request, response) => {
    response.json(await workers.run("derive", bodyOf(request)));
  });
  const { linksPerMinute } = settings;
  router.use("/links", linksRouter({ store, workers, publicUrl, linksPerMinute }), explainStoreErrors(parts));
  router.use("/cluster", callersOnly, express.json({ limit: LIMITS.requestBytes }), clusterRouter(clusters));
  if (settings.overlayDirectory) router.use("/overlay", callersOnly, overlayRouter(settings.overlayDirectory));
  return router;
}

const signInFirst: RequestHandler = (request, response, next) => {
  try {
    requireCaller(request);
    next();
  } catch {
    response.redirect(`/auth/sign-in?return=${encodeURIComponent(request.path)}`);
  }
};

const neverCached: RequestHandler = (_request, response, next) => {
  response.set("Cache-Control", "no-store");
  next();
};

export function createApp(parts: AppParts): Express {
  const { settings, log, metrics, launchToken } = parts;
  const publicUrl = settings.publicUrl ? new URL(settings.publicUrl) : undefined;
  const signIn = settings.signIn && publicUrl && new SignIn(settings.signIn, publicUrl, log);
  const identify = identifyWith(signIn?.identify ?? identifyByLaunchToken(launchToken));

  const app = express().set("etag", false).set("trust proxy", settings.trustedProxies);
  app.use(securityHeaders(publicUrl), probeRouter(parts));
  app.use(observeRequests(log, metrics), checkHost(publicUrl), checkWrite(publicUrl));
  app.use(["/api", "/auth"], neverCached);
  if (signIn) app.use(signIn.router()).get(/^\/s\/[\w-]+$/, identify, signInFirst);
  app.use("/api/v1", identify, apiRouter(parts, publicUrl));
  // The page holds no data, and merges in the browser. So it needs no sign-in, and a link in a fragment stays there.
  app.use(compression(), pageRouter(settings.pageDirectory));
  app.use(() => {
    throw new ApiError(404, "not-found", "There is no such route. See /api/v1/openapi.json.");
  });
  return app.use(answerErrors(log));
}
