import { type Remote, wrap } from "comlink";
import type { Background } from "./background.worker.ts";

let started: { remote: Remote<Background>; failed: Promise<never> } | undefined;

/** Starts the worker unless it runs already. */
export function startBackground() {
  if (started) return started;
  const worker = new Worker(new URL("./background.worker.ts", import.meta.url), { type: "module" });
  const failed = new Promise<never>((_, reject) =>
    worker.addEventListener("error", () => reject(new Error("A worker did not load. Reload the page."))),
  );
  failed.catch(() => undefined);
  return (started = { remote: wrap<Background>(worker), failed });
}

/** A worker that failed to load never answers, so the failure does. */
export function inBackground<Answer>(ask: (remote: Remote<Background>) => Promise<Answer>): Promise<Answer> {
  const { remote, failed } = startBackground();
  return Promise.race([ask(remote), failed]);
}
