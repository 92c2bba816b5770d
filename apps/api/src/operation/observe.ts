import type { RequestHandler } from "express";
import type { Logger } from "pino";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

const KNOWN_ROUTE = /^\/(?:api\/v1\/(?:preview|derive|links|session|sign-out|cluster)|auth\/(?:sign-in|callback))\b/;

/** One of a fixed few names. A path itself can hold a link's id, and would make metrics without number. */
function routeOf(path: string): string {
  if (path.startsWith("/api/v1/links/")) return "/api/v1/links/:id";
  return KNOWN_ROUTE.exec(path)?.[0] ?? (path.startsWith("/api/") ? "other" : "page");
}

export function createMetrics() {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  return {
    registry,
    requests: new Histogram({
      name: "podloom_request_duration_seconds",
      help: "The time taken to answer a request.",
      labelNames: ["method", "route", "status"],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 30],
      registers,
    }),
    databaseUp: new Gauge({ name: "podloom_database_up", help: "Whether the database last answered.", registers }),
    databaseErrors: new Counter({
      name: "podloom_database_errors_total",
      help: "Requests that failed because of the database.",
      registers,
    }),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;

export const observeRequests =
  (log: Logger, metrics: Metrics): RequestHandler =>
  (request, response, next) => {
    const stop = metrics.requests.startTimer();
    const route = routeOf(request.path);
    response.on("finish", () => {
      const labels = { method: request.method, route, status: response.statusCode };
      log.info({ ...labels, ms: Math.round(stop(labels) * 1000), client: request.ip }, "request");
    });
    next();
  };
