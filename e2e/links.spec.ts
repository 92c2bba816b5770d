import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { DIST } from "../scripts/local/podloom.ts";
import { Workbench } from "./support/workbench.ts";

const WITH_CREDENTIALS = `spec:
  containers:
    - name: base
      env:
        - {name: DB_PASSWORD, value: correct-horse-battery}
        - {name: DEMO_PASSWORD, value: shown-on-purpose}
`;

test("a link is masked before it is sent, and opens in a fresh browser", async ({
  app,
  page,
  browser,
  guard,
  server,
}) => {
  expect(page.url()).toBe(`${server.origin}/`);
  await app.paste(app.overrides, WITH_CREDENTIALS);
  await app.overrides.getByLabel("Init containers").selectOption("append");
  await app.line("/spec/containers/0/env/0/name").click();

  await page.getByRole("button", { name: "Share" }).click();
  await app.dialog.getByRole("checkbox", { name: "line 6" }).uncheck();
  const [sent] = await Promise.all([
    page.waitForRequest("**/api/v1/links"),
    app.dialog.getByRole("button", { name: "Create link" }).click(),
  ]);
  expect(sent.postData()).not.toContain("correct-horse");
  const url = await app.dialog.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  expect(url).toMatch(/\/s\/[\w-]+$/);

  const context = await browser.newContext();
  await guard.watch(context);
  const reader = await new Workbench(await context.newPage()).visit(url);
  await expect(reader.overrides.getByLabel("Init containers")).toHaveValue("append");
  await expect(reader.inspector.getByRole("heading")).toHaveText("spec.containers[0].env[0].name");
  await expect(reader.merged).toContainText("shown-on-purpose");
  await expect(reader.merged).not.toContainText("correct-horse");

  // An edit makes it a draft, which a reload must not trade for the link.
  await reader.overrides.getByRole("switch").click();
  await expect(reader.page).toHaveURL(`${server.origin}/`);

  guard.allow(/404/);
  await app.dialog.getByRole("button", { name: "Delete link" }).click();
  await expect(app.dialog).toContainText("The link is deleted");
  await reader.page.goto(url);
  await expect(reader.page.getByRole("main")).toContainText("This link has been deleted");
  await context.close();
});

test("a link is readable with under 250 kB of compressed script", async ({ page, server, request }) => {
  const text = "kind: Pod\napiVersion: v1\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a}]}";
  const composition = { version: 1, base: { text }, layers: [{ engine: "airflow", text: "metadata: {name: b}" }] };
  const saved = await request.post(`${server.origin}/api/v1/links`, { data: { composition } });
  let bytes = 0;
  // Scripts past the budget never arrive.
  await page.context().route("**/assets/*.js", async (route) => {
    const file = await readFile(join(DIST, "web/assets", route.request().url().split("/").at(-1)!));
    bytes += gzipSync(file).length;
    if (bytes < 250_000) await route.continue();
  });
  const reader = await new Workbench(page).visit((await saved.json()).url);
  await expect(reader.line("/metadata/name")).toContainText("name: b");
  await expect(page.locator(".monaco-editor")).toHaveCount(0);
});

test("the page works from a static host, under any path", async ({ page, server, guard }) => {
  const root = `${server.origin}/tools/podloom/`;
  await page.context().route(`${server.origin}/**`, async (route) => {
    const url = route.request().url();
    if (!url.startsWith(root) || url.includes("/api/")) return route.fulfill({ status: 404, body: "Not found" });
    return route.fulfill({ path: join(DIST, "web", url.slice(root.length) || "index.html") });
  });
  const app = await new Workbench(page).visit(root);
  await app.paste(app.overrides, "metadata: {name: static}");
  await expect(app.line("/metadata/name")).toContainText("static");

  guard.allow(/404/);
  await page.getByRole("button", { name: "Share" }).click();
  await app.dialog.getByRole("button", { name: "Create link" }).click();
  await expect(app.dialog.getByRole("alert")).toContainText("No Podloom server answered");
});
