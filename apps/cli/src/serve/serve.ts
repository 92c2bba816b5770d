import { fileURLToPath } from "node:url";
import { type ServerSettings, SetupError, type SignInSettings } from "@podloom/api/settings";
import { startServer } from "@podloom/api/start-server";
import { overlayFolder } from "../overlay/folder.ts";
import { UsageError } from "../usage-error.ts";
import { type StoreFlags, storeSettings } from "./store-options.ts";

export interface ServeFlags extends StoreFlags {
  port: number;
  host: string;
  kubeconfig?: string;
  open: boolean;
  publicUrl?: string;
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcClientSecret?: string;
  oidcScopes: string;
  oidcGroupsClaim: string;
  allowedGroups?: string[];
  allowedDomains?: string[];
  sessionSecret?: string;
  trustedProxies?: string[];
  clusters?: string;
  linksPerMinute: number;
  previewSeconds: number;
  previewMemory: number;
  logLevel?: string;
}

/** Any one of these flags asks for sign-in, so that a half-made set-up is refused instead of left open. */
function signInOf(flags: ServeFlags): SignInSettings | undefined {
  if (!flags.oidcIssuer && !flags.oidcClientId && !flags.allowedGroups && !flags.allowedDomains) return undefined;
  return {
    issuer: flags.oidcIssuer ?? "",
    clientId: flags.oidcClientId ?? "",
    clientSecret: flags.oidcClientSecret,
    scopes: flags.oidcScopes,
    groupsClaim: flags.oidcGroupsClaim,
    allowedGroups: flags.allowedGroups ?? [],
    allowedDomains: flags.allowedDomains ?? [],
    sessionSecret: flags.sessionSecret ?? "",
  };
}

/** The build puts the page and the worker beside this file. */
const built = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

async function settingsOf(flags: ServeFlags): Promise<ServerSettings> {
  const { host, port, publicUrl, kubeconfig, linksPerMinute, previewSeconds } = flags;
  const signIn = signInOf(flags);
  return {
    ...(await storeSettings(flags)),
    host,
    port,
    publicUrl,
    kubeconfig,
    linksPerMinute,
    previewSeconds,
    signIn,
    trustedProxies: flags.trustedProxies ?? [],
    clustersFile: flags.clusters,
    previewMemoryMib: flags.previewMemory,
    logLevel: flags.logLevel ?? (signIn ? "info" : "warn"),
    pageDirectory: built("web"),
    workerFile: built("preview-worker.js"),
  };
}

export async function serve(directory: string | undefined, flags: ServeFlags): Promise<void> {
  const overlayDirectory = directory && overlayFolder(directory);
  // `serve` is the default command, so a misspelt command arrives here too.
  if (directory && !overlayDirectory)
    throw new UsageError(
      `${directory} is neither a command nor a folder with a kustomization. See \`podloom --help\`.`,
    );
  const settings = { ...(await settingsOf(flags)), overlayDirectory };
  const server = await startServer(settings).catch((error: unknown) => {
    if (error instanceof SetupError) throw new UsageError(error.message);
    throw error;
  });
  // A second signal finds no listener, and so ends the process at once.
  const stop = (): void => {
    process.off("SIGTERM", stop).off("SIGINT", stop);
    void server.close().then(() => process.exit(0));
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  console.log(`Podloom is running at ${server.url}`);
  if (flags.open && !settings.signIn) {
    const { default: open } = await import("open");
    await open(server.url).catch(() => console.error("No browser could be opened. Open the URL above yourself."));
  }
}
