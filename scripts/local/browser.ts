import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";

/** Chromium on PATH. Without one, Playwright uses its own. */
function systemChromium(): string | undefined {
  return ["chromium", "chromium-browser"].map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

const succeeds = (command: string, ...args: string[]): boolean =>
  spawnSync(command, args, { stdio: "inherit" }).status === 0;

function installSystemPackage(): boolean {
  const apt = (...args: string[]): boolean =>
    process.getuid?.() === 0 ? succeeds("apt-get", ...args) : succeeds("sudo", "apt-get", ...args);
  return apt("update", "-qq") && apt("install", "-y", "-qq", "--no-install-recommends", "chromium");
}

export function installBrowser(): void {
  if (systemChromium() || existsSync(chromium.executablePath())) return;
  if (succeeds("playwright", "install", "chromium") || installSystemPackage()) return;
  throw new Error("The browser tests need Chromium, and it could not be installed. Put `chromium` on PATH.");
}
