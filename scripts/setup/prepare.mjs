import { run } from "./run.mjs";
import { whenChanged } from "./stamp.mjs";

/** The last line of pnpm that runs on Node 20. */
const PNPM = "pnpm@10.34.11";

function install() {
  whenChanged(["pnpm-lock.yaml"], "node_modules/.podloom-installed", () => {
    // Scripts are off because no dependency needs one, and the root's `prepare` would call us again.
    const flags = ["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--config.confirmModulesPurge=false"];
    run("npx", ["--yes", PNPM, "install", ...flags]);
  });
}

export function installAndBuild() {
  install();
  const inputs = ["apps", "packages", "package.json", "pnpm-lock.yaml", "scripts/build.mjs"];
  whenChanged(inputs, "dist/.built", () => run("node", ["scripts/build.mjs"]));
}
