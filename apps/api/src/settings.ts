import { BlockList, isIP } from "node:net";

export interface StoreSettings {
  /** Holds the SQLite file. */
  dataDirectory: string;
  /** PostgreSQL, in place of SQLite. */
  databaseUrl?: string;
}

export interface SignInSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  scopes: string;
  groupsClaim: string;
  allowedGroups: readonly string[];
  /** `*` admits everyone whom the issuer knows. */
  allowedDomains: readonly string[];
  /** Seals the cookies. Every replica needs the same. */
  sessionSecret: string;
}

export interface ServerSettings extends StoreSettings {
  host: string;
  port: number;
  publicUrl?: string;
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: readonly string[];
  signIn?: SignInSettings;
  kubeconfig?: string;
  clustersFile?: string;
  /** The one overlay that the page may read from this machine. */
  overlayDirectory?: string;
  /** 0 lifts the limit. */
  linksPerMinute: number;
  previewSeconds: number;
  previewMemoryMib: number;
  logLevel: string;
  pageDirectory: string;
  /** The built form of preview/preview-worker.ts. */
  workerFile: string;
}

/** A fault that the operator can mend. Its message is all that needs printing. */
export class SetupError extends Error {}

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, "$1");
  const family = isIP(address);
  return family === 0 ? address === "localhost" : LOOPBACK.check(address, family === 4 ? "ipv4" : "ipv6");
}

const SIGN_IN_FLAGS =
  "Set --oidc-issuer, --oidc-client-id, --public-url, --session-secret, and --allowed-groups or --allowed-domains";
const SHORTEST_SECRET = 32;

function secureUrl(flag: string, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url.hostname))) return url;
  throw new SetupError(`${flag} must be an https:// URL. Plain http:// is accepted only on loopback.`);
}

function checkSignIn(signIn: SignInSettings, { publicUrl, kubeconfig, overlayDirectory }: ServerSettings): void {
  if (overlayDirectory) throw new SetupError("A server with sign-in serves no folder. Open the folder in the page.");
  const missing = [
    !signIn.issuer && "--oidc-issuer",
    !signIn.clientId && "--oidc-client-id",
    !publicUrl && "--public-url",
    signIn.sessionSecret.length < SHORTEST_SECRET && `--session-secret (at least ${SHORTEST_SECRET} random characters)`,
    signIn.allowedGroups.length + signIn.allowedDomains.length === 0 && "--allowed-groups or --allowed-domains",
  ].filter(Boolean);
  if (missing.length > 0) throw new SetupError(`Sign-in also needs ${missing.join(", ")}.`);
  secureUrl("--oidc-issuer", signIn.issuer);
  if (kubeconfig) {
    throw new SetupError("With sign-in, Podloom never lends a kubeconfig's credentials. Use --clusters instead.");
  }
}

function checkProxy(range: string): void {
  const [, address = "", bits] = /^([^/]*)(?:\/([1-9]\d*))?$/.exec(range) ?? [];
  if (isIP(address) !== 0 && Number(bits ?? 0) <= (isIP(address) === 4 ? 32 : 128)) return;
  throw new SetupError(`--trusted-proxies takes addresses and ranges, such as 10.0.0.0/8. "${range}" is neither.`);
}

/** Refuses any set-up that would serve other machines without sign-in. */
export function checkSettings(settings: ServerSettings): void {
  const { host, signIn, clustersFile } = settings;
  const publicUrl = settings.publicUrl ? secureUrl("--public-url", settings.publicUrl) : undefined;
  if (publicUrl && publicUrl.href !== `${publicUrl.origin}/`) {
    throw new SetupError("--public-url must have no path. Give Podloom a host name of its own.");
  }
  settings.trustedProxies.forEach(checkProxy);
  if (signIn) return checkSignIn(signIn, settings);
  const exposed = [host, publicUrl?.hostname].find((name) => name !== undefined && !isLoopback(name));
  if (exposed !== undefined) {
    throw new SetupError(`"${exposed}" is not a loopback address, so Podloom needs sign-in there. ${SIGN_IN_FLAGS}.`);
  }
  if (clustersFile) throw new SetupError(`--clusters needs sign-in. ${SIGN_IN_FLAGS}, or use --kubeconfig.`);
}
