import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { createApp } from "./app.ts";
import { randomToken } from "./auth/tokens.ts";
import { createLog } from "./operation/log.ts";
import { createMetrics } from "./operation/observe.ts";
import { watchStore } from "./operation/watch-store.ts";
import { Workers } from "./preview/workers.ts";
import { checkSettings, type ServerSettings, SetupError } from "./settings.ts";
import { LinkStore } from "./store/link-store.ts";

/** Within the 30 seconds that Kubernetes gives a pod by default. */
const DRAIN_MS = 20_000;
const IDLE_SWEEP_MS = 50;

interface RunningServer {
  /** Where it listens. */
  origin: string;
  /** What a person opens. On loopback, its fragment holds the launch token. */
  url: string;
  /** Answers the requests under way, then lets go of everything. */
  close(): Promise<void>;
}

async function listen(server: Server, { host, port }: ServerSettings): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EADDRINUSE") {
      throw new SetupError(
        `Port ${port} is already in use. Choose another with --port, or any free one with --port 0.`,
      );
    }
    throw new SetupError(`Podloom cannot listen on ${host}, port ${port}. ${String(error)}`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

async function drain(server: Server): Promise<void> {
  server.prependListener("request", (_request, response) => response.setHeader("Connection", "close"));
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  checkSettings(settings);
  const [log, metrics, launchToken] = [createLog(settings.logLevel), createMetrics(), randomToken()];
  const store = new LinkStore(settings);
  const stopWatching = await watchStore(store, log, metrics);
  const workers = new Workers(settings);
  // Connections outlast a load balancer's usual 60 idle seconds, and headers have room for a session's cookies.
  const server = createServer({ keepAliveTimeout: 65_000, maxHeaderSize: 64 * 1024 });
  const close = async (): Promise<void> => {
    await drain(server);
    stopWatching();
    await Promise.all([workers.close(), store.close()]);
    log.info("Stopped");
  };
  try {
    server.on("request", createApp({ settings, store, workers, log, metrics, launchToken }));
    const origin = await listen(server, settings);
    log.info({ origin }, "Listening");
    const { href } = new URL(settings.publicUrl || origin);
    const fragment = `#token=${launchToken}${settings.overlayDirectory ? "&overlay" : ""}`;
    return { origin, url: settings.signIn ? href : href + fragment, close };
  } catch (error) {
    await close();
    throw error;
  }
}
