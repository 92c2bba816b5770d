import type { Logger } from "pino";
import { SetupError } from "../settings.ts";
import { type LinkStore, StoreUnavailable } from "../store/link-store.ts";
import type { Metrics } from "./observe.ts";

const CHECK_MS = 2000;
const SWEEP_MS = 10 * 60_000;

/**
 * Migrates the database as soon as it answers, reports its outages and erases expired links.
 * A database that can never work is refused at the first check. Returns the function that ends the watch.
 */
export async function watchStore(store: LinkStore, log: Logger, metrics: Metrics): Promise<() => void> {
  let wasUp = true;
  let sweptAt = 0;
  const report = (error?: unknown): void => {
    const isUp = error === undefined;
    metrics.databaseUp.set(Number(isUp));
    // These queries hold nothing of a user's, so their errors are safe to log.
    const reason = String(error instanceof StoreUnavailable ? error.cause : error);
    if (wasUp && !isUp) log.error({ reason }, "The database is not available. Links will work again once it is");
    if (isUp && !wasUp) log.warn("The database is available again");
    wasUp = isUp;
  };
  const check = async (): Promise<void> => {
    await store.ping();
    if (Date.now() - sweptAt > SWEEP_MS) {
      await store.eraseExpired();
      sweptAt = Date.now();
    }
    report();
  };

  await check().catch((error: unknown) => {
    if (error instanceof SetupError) throw error;
    report(error);
  });
  let checking: Promise<void> | undefined;
  const timer = setInterval(() => {
    checking ??= check()
      .catch(report)
      .finally(() => (checking = undefined));
  }, CHECK_MS);
  return () => clearInterval(timer);
}
