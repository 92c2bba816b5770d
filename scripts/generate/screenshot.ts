// Retakes the README's picture from the built page.
import { chromium } from "@playwright/test";
import { executablePath } from "../../e2e/support/chromium.ts";
import { Workbench } from "../../e2e/support/workbench.ts";
import { startPodloom } from "../local/podloom.ts";

const podloom = await startPodloom();
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, deviceScaleFactor: 1.5 });
  const app = await new Workbench(page).visit(podloom.url);
  await app.editorLine(app.overrides, "git-sync:v").click();
  await app.merged.getByRole("option", { selected: true }).first().waitFor();
  await page.screenshot({ path: process.argv[2] ?? "docs/screenshot.png" });
} finally {
  await browser.close();
  await podloom.stop();
}
