import which from "which";

/** Chromium on PATH if there is one. Otherwise Playwright finds its own. */
export const executablePath = ["chromium", "chromium-browser"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find((path) => path !== null);
