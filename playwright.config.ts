import { defineConfig } from "@playwright/test";
import { executablePath } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  // Beside the build under test, so that runs against different builds do not share it.
  outputDir: process.env.PODLOOM_DIST ? `${process.env.PODLOOM_DIST}-test-results` : "test-results",
  forbidOnly: process.env.CI !== undefined,
  workers: 1,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath },
  },
});
