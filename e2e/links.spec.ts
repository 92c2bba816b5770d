import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync, inflateRawSync } from "node:zlib";
import Database from "libsql";
import { DIST, runPodloom, scratchFolder, startPodloom } from "../scripts/local/podloom.ts";
import { expectAccessible } from "./support/axe.ts";
import { createLink } from "./support/create-link.ts";
import { expect, test } from "./support/fixtures.ts";
import { Workbench } from "./support/workbench.ts";

const WITH_CREDENTIALS = `spec:
  containers:
    - name: base
      env:
        - {name: DB_PASSWORD, value: correct-horse-battery}
        - {name: DEMO_PASSWORD, value: shown-on-purpose}
`;

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The built page's files and nothing else. */
async function serveStatically(path: string) {
  const host = createServer(({ url }, response) => {
    const file = url.slice(path.length) || "index.html";
    response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
    readFile(join(DIST, "web", url.startsWith(path) ? file : "outside")).then(
      (content) => response.end(content),
      () => response.writeHead(404).end(),
    );
  });
  return { url: `http://${await listen(host)}${path}`, stop: () => host.close() };
}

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

test("a static host under any path makes and opens self-contained links, and offers no more", async ({
  page,
  server,
  browser,
  guard,
}) => {
  const host = await serveStatically("/tools/podloom/");
  const app = await new Workbench(page).visit(host.url);
  await app.paste(app.overrides, WITH_CREDENTIALS);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(app.dialog).toContainText("It opens for anyone who has it");
  await expect(app.dialog.getByRole("radio")).toHaveCount(0);
  const url = await createLink(app, { Title: "Not correct-horse-battery", Note: "Look at the env" });
  expect(url).toContain(`${host.url}#c=`);
  const { hash } = new URL(url);
  expect(inflateRawSync(Buffer.from(hash.slice(3), "base64url")).toString()).not.toContain("correct-horse");
  await expect(page.getByRole("button", { name: "My links" })).toHaveCount(0);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expect(page.getByRole("menuitem", { name: "Recent" })).toBeVisible();
  await expect(page.getByRole("menuitem", { name: "cluster" })).toHaveCount(0);

  // Pasted into the tab that made it, which loads nothing anew, and then into another Podloom.
  await page.goto(url);
  await expect(page.getByRole("banner")).toContainText("Not __MASKED_1__");
  const context = await browser.newContext();
  await guard.watch(context);
  const reader = await new Workbench(await context.newPage()).visit(`${server.origin}/${hash}`);
  await expect(reader.page.getByRole("main")).toContainText("Look at the env");
  await expect(reader.merged).toContainText("DB_PASSWORD");
  await expect(reader.page).toHaveURL(`${server.origin}/${hash}`);
  await reader.overrides.getByRole("switch").click();
  await expect(reader.page).toHaveURL(`${server.origin}/`);
  await context.close();
  await page.close();
  host.stop();
});

test("an edited link names its parent and shows what changed, and both are in My links", async ({ app, page }) => {
  await page.getByRole("button", { name: "Share" }).click();
  await expect(app.dialog.getByRole("radio", { name: "opens only on this computer" })).toBeChecked();
  await app.dialog.getByLabel("Expires").selectOption("In a week");
  await expectAccessible(page);
  await app.visit(await createLink(app, { Title: "Zebra first", Note: "Before the outage" }));
  await app.overrides.getByLabel("Init containers").selectOption("append");
  await page.getByRole("button", { name: "Share" }).click();
  const child = await createLink(app, { Title: "Zebra second" });

  await page.getByRole("button", { name: "My links" }).click();
  await app.dialog.getByRole("link", { name: "Zebra second" }).click();
  await expect(page).toHaveURL(child);
  await page.getByRole("button", { name: "About this link" }).click();
  await expect(app.dialog).toContainText("Edited from Zebra first");
  const added = (part: string) => app.dialog.getByRole("region", { name: `Changes in ${part}` }).locator("ins");
  await expect(added("Order and settings")).toContainText("initContainers=append");
  await expect(added("Merged").filter({ hasText: "name: git-sync" })).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "My links" }).click();
  await expect(app.dialog.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("OUTAGE zebra");
  await expect(app.dialog.getByRole("link")).toHaveText([/Zebra first.*expires/]);
  await expectAccessible(page);
  await app.dialog.getByRole("button", { name: "Delete Zebra first" }).click();
  await page.keyboard.press("Enter");
  await expect(app.dialog).toContainText("No link has all of these words");
});

test("a link that cannot be opened says why", async ({ page, guard }) => {
  const folder = scratchFolder();
  const frozen = JSON.parse(await readFile(new URL("../apps/api/test/fixtures/link-1.jsonl", import.meta.url), "utf8"));
  const [expired, newer] = ["e".repeat(22), "n".repeat(22)];
  const records = [frozen, { ...frozen, id: expired, expiresAt: new Date(0) }, { ...frozen, id: newer }];
  runPodloom(["links", "import", "--data-dir", folder], folder, records.map((each) => JSON.stringify(each)).join("\n"));
  const database = new Database(join(folder, "podloom.db"));
  database.exec(`update links set version = 2 where id = '${newer}'`);
  database.close();
  const server = await startPodloom(["--data-dir", folder]);
  try {
    const app = await new Workbench(page).visit(`${server.origin}/s/${frozen.id}`);
    await expect(app.names("initContainers")).toHaveText(["git-sync", "git-sync"]);
    await app.draftIsSaved();
    guard.allow(/404|409/);
    for (const [address, says] of Object.entries({
      "s/unknown": "There is no such link",
      [`s/${expired}`]: "This link has expired",
      [`s/${newer}`]: "from a newer Podloom",
      "#c=q1YqSy0qzszPU7Iy": "cut short",
    })) {
      await page.goto(`${server.origin}/${address}`);
      await expect(page.getByRole("main")).toContainText(says);
    }
    await page.getByRole("button", { name: "Go to the editor" }).click();
    await expect(page.getByRole("banner")).toContainText(frozen.title);
    await expect(page).toHaveURL(`${server.origin}/`);
  } finally {
    // A page that is still loading would log the server's going as an error.
    await page.close();
    await server.stop();
  }
});

test("with the database down, the draft stays and can still be shared", async ({ page, guard }) => {
  const hangsUp = createServer().on("connection", (socket) => socket.destroy());
  const server = await startPodloom(["--database-url", `postgres://podloom@${await listen(hangsUp)}/links`]);
  try {
    const app = await new Workbench(page).visit(server.url);
    guard.allow(/503/);
    await page.getByRole("button", { name: "Share" }).click();
    await app.dialog.getByRole("button", { name: "Create link" }).click();
    await expect(app.dialog.getByRole("alert")).toContainText("The database of links is not available");
    await app.dialog.getByRole("radio", { name: "Self-contained" }).check();
    expect(await createLink(app)).toContain("/#c=");
  } finally {
    await page.close();
    await server.stop();
  }
});
