import { Command, InvalidArgumentError } from "commander";
import type { ServeFlags } from "./serve.ts";
import { setting, withStoreOptions } from "./store-options.ts";

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

const commaList = (text: string): string[] =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

const GROUPS = {
  "Serving:": [
    setting("--port <n>", "the port; 0 takes any free one").argParser(wholeNumber(0, 65_535)).default(7878),
    setting("--host <address>", "the address to bind; any but loopback needs sign-in").default("127.0.0.1"),
    setting("--kubeconfig <file>", "your clusters (default: $KUBECONFIG, or ~/.kube/config)"),
    setting("--no-open", "do not open the page in a browser"),
  ],
  "A team's server:": [
    setting("--public-url <url>", "where users reach the server"),
    setting("--oidc-issuer <url>", "the OpenID provider"),
    setting("--oidc-client-id <id>", "Podloom's client, and the audience of bearer tokens"),
    setting("--oidc-client-secret <secret>", "that client's secret, unless it is a public client"),
    setting("--oidc-scopes <scopes>", "the scopes to ask for").default("openid email profile"),
    setting("--oidc-groups-claim <name>", "the claim that lists a user's groups").default("groups"),
    setting("--allowed-groups <list>", "groups that may sign in").argParser(commaList),
    setting("--allowed-domains <list>", "e-mail domains that may sign in; * for anyone").argParser(commaList),
    setting("--session-secret <secret>", "32 or more random characters, the same on every replica"),
    setting("--trusted-proxies <list>", "addresses or ranges whose X-Forwarded-For counts").argParser(commaList),
    setting("--clusters <file>", "the clusters that users may read with their own token"),
  ],
  "Limits and logs:": [
    setting("--links-per-minute <n>", "saves per client; 0 for no limit").argParser(wholeNumber(0, 1e9)).default(60),
    setting("--preview-seconds <n>", "the time that one request may take").argParser(wholeNumber(1, 3600)).default(30),
    setting("--preview-memory <mib>", "the heap that it may use").argParser(wholeNumber(32, 65_536)).default(1024),
    setting("--log-level <level>", "(default: info with sign-in, else warn)").choices([
      "info",
      "warn",
      "error",
      "silent",
    ]),
  ],
};

export const serveCommand = withStoreOptions(new Command("serve"))
  .description("serve the page and the API")
  .argument("[DIR]", "a kustomize overlay to open, and to follow as its files change")
  .action(async (directory: string | undefined, flags: ServeFlags) => {
    const { serve } = await import("./serve.ts");
    await serve(directory, flags);
  });

for (const [heading, options] of Object.entries(GROUPS)) {
  for (const option of options) serveCommand.addOption(option.helpGroup(heading));
}
