import type { Page } from "@playwright/test";
import getPort from "get-port";
import { startIdentityProvider } from "../scripts/local/identity-provider.ts";
import { startPodloom } from "../scripts/local/podloom.ts";
import { createLink } from "./support/create-link.ts";
import { expect, test } from "./support/fixtures.ts";
import { Workbench } from "./support/workbench.ts";

test.use({ ignoreHTTPSErrors: true });

let origin, provider, podloom;
test.beforeAll(async () => {
  const port = String(await getPort({ host: "127.0.0.1" }));
  origin = `http://127.0.0.1:${port}`;
  provider = await startIdentityProvider({ origins: [origin], users: { author: {}, reader: {} } });
  podloom = await startPodloom(["--port", port, "--public-url", origin], provider.environment);
});
test.afterAll(() => Promise.all([podloom?.stop(), provider?.stop()]));

async function signInAs(page: Page, user: string): Promise<void> {
  await page.getByLabel("User").fill(user);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: `Signed in as ${user}` })).toBeVisible();
}

test("one user signs in and saves a link, and another signs in on the way to it", async ({ page, browser, guard }) => {
  const author = await new Workbench(page).visit(origin);
  await author.overrides.getByLabel("Init containers").selectOption("append");
  await author.draftIsSaved();
  await page.getByRole("button", { name: "Share" }).click();
  await author.dialog.getByRole("button", { name: "Sign in" }).click();
  await signInAs(page, "author");
  await expect(author.overrides.getByLabel("Init containers")).toHaveValue("append");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(author.dialog.getByRole("radio", { name: "can sign in here" })).toBeChecked();
  const url = await createLink(author, { Title: "Twice git-sync" });

  const context = await browser.newContext();
  await guard.watch(context);
  const reader = new Workbench(await context.newPage());
  await reader.page.goto(url);
  await signInAs(reader.page, "reader");
  await expect(reader.page).toHaveURL(url);
  await expect(reader.overrides.getByLabel("Init containers")).toHaveValue("append");
  await reader.page.getByRole("button", { name: "About this link" }).click();
  await expect(reader.dialog).toContainText("author · Saved");
  await reader.page.keyboard.press("Escape");
  await reader.page.getByRole("button", { name: "My links" }).click();
  await expect(reader.dialog).toContainText("No links yet");
  await reader.page.keyboard.press("Escape");

  await reader.choose("Signed in as reader", "Sign out");
  await reader.page.waitForURL(`${provider.issuer}/**`);
  await reader.page.getByRole("button", { name: "Sign out" }).click();
  await expect(reader.page.getByRole("banner").getByRole("button", { name: "Sign in" })).toBeVisible();
  await reader.page.goto(url);
  await expect(reader.page.getByLabel("User")).toBeVisible();
  await context.close();

  guard.allow(/401/);
  await page.context().clearCookies();
  await page.getByRole("button", { name: "My links" }).click();
  await expect(author.dialog.getByRole("alert")).toContainText("Your session has ended");
});
