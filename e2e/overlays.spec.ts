import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, startPodloom } from "../scripts/local/podloom.ts";
import { expectAccessible } from "./support/axe.ts";
import { createLink } from "./support/create-link.ts";
import { expect, test } from "./support/fixtures.ts";
import { Workbench } from "./support/workbench.ts";

const THREADS = "/spec/template/spec/containers/0/args/1";

function shop(): string {
  const folder = join(scratchFolder(), "shop");
  cpSync(new URL("../docs/examples/shop", import.meta.url), folder, { recursive: true });
  return folder;
}

test("open a folder, follow a field to its patch, switch a component off, and share", async ({
  app,
  page,
  browser,
  guard,
}) => {
  const folder = shop();
  writeFileSync(join(folder, "base/db.env"), "DB_LOGIN=plain-words\n");
  appendFileSync(join(folder, "base/kustomization.yaml"), "secretGenerator:\n  - name: db\n    envs: [db.env]\n");
  await app.openOverlay(folder, "overlays/production");
  await expect(app.names("containers")).toHaveText(["web", "exporter"]);

  await app.line(THREADS).click();
  await app.inspector.getByRole("button", { name: "overlays/production/threads.yaml line 10" }).click();
  await expect(app.editorLine(app.overrides, "--threads=8")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("switch", { name: "Apply components components/metrics" }).click();
  await expect(app.names("containers")).toHaveText(["web"]);
  await expect(app.verdict).toContainText("rolls 1 pod");

  await page.getByRole("button", { name: "Share" }).click();
  await expect(app.dialog).toContainText("left out: base/db.env");
  const [sent, url] = await Promise.all([page.waitForRequest("**/api/v1/links"), createLink(app)]);
  expect(sent.postData()).not.toMatch(/plain-words|DB_LOGIN/);

  const context = await browser.newContext();
  await guard.watch(context);
  const reader = await new Workbench(await context.newPage()).visit(url);
  await expect(reader.names("containers")).toHaveText(["web"]);
  await expect(reader.line(THREADS)).toContainText("threads.yaml");
  await context.close();
});

test("a file is edited, a new one added, and both are downloaded", async ({ app, page }) => {
  await app.openOverlay(shop(), "overlays/staging");
  await app.paste(app.overrides, "resources: [../../base]\npatches:\n  - path: scale.yaml\n");
  await app.overrides.getByRole("button", { name: "Add it" }).click();
  await app.overrides.getByRole("combobox", { name: "File" }).selectOption("overlays/staging/scale.yaml (changed)");
  await app.paste(app.overrides, "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 4}}");
  await expect(app.line("/spec/replicas")).toContainText(/scale\.yaml.*4/);

  const downloading = page.waitForEvent("download");
  await app.overrides.getByRole("button", { name: "Download 2 changed files" }).click();
  const zip = readFileSync(await (await downloading).path(), "latin1");
  expect(new Set(zip.match(/overlays\/\w+\/\w+\.yaml/g))).toEqual(
    new Set(["overlays/staging/kustomization.yaml", "overlays/staging/scale.yaml"]),
  );
});

test("two overlays are compared, and a new hash is the cause of a rollout", async ({ app }) => {
  await app.openOverlay(shop(), "overlays/production");
  await app.base.getByRole("button", { name: "Compare…" }).click();
  await app.dialog.getByRole("button", { name: "overlays/staging" }).click();
  await expect(app.dialog).toContainText("1 workload with differences, 1 without");
  await expect(app.dialog.getByRole("row", { name: "args" })).toContainText(/base\/web\.yaml:21.*threads\.yaml:10/);
  await expect(app.dialog.getByRole("row", { name: "configMapRef" })).toContainText("it differs in LOG_LEVEL");
});

test("podloom serve DIR follows the files, and gives them only for the launch token", async ({ page }) => {
  const overlay = join(shop(), "overlays/production");
  const server = await startPodloom([overlay]);
  try {
    const app = await new Workbench(page).visit(server.url);
    await page.getByRole("switch", { name: "Apply components components/metrics" }).click();
    const patch = join(overlay, "threads.yaml");
    writeFileSync(patch, readFileSync(patch, "utf8").replace("=8", "=16"));
    await expect(app.line(THREADS)).toContainText("--threads=16");
    await expect(app.names("containers")).toHaveText(["web"]);
    expect((await fetch(`${server.origin}/api/v1/overlay`)).status).toBe(401);
  } finally {
    await page.close();
    // A page that is still loading would log the server's going as an error.
    await page.close();
    await server.stop();
  }
});
