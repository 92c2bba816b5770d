import { expect, test } from "./support/fixtures.ts";
import { Workbench } from "./support/workbench.ts";

const TEAM = "/metadata/labels/team";

async function setTeam(app: Workbench, team: string) {
  await app.paste(app.overrides, `metadata: {labels: {team: ${team}}}`);
  await expect(app.line(TEAM)).toContainText(team);
  await app.draftIsSaved();
}

test("a draft survives a reload, and stays under Recent when an example is opened", async ({ app, page }) => {
  await setTeam(app, "mine");
  await page.reload();
  await expect(app.line(TEAM)).toContainText("mine");

  await app.choose("Examples", "A sidecar lands on base");
  await expect(app.names("containers")).toHaveText(["log-shipper"]);
  await app.choose("Open", "Recent drafts");
  await expect(app.dialog.getByRole("listitem")).toHaveCount(1);
  await app.dialog.getByRole("button", { name: /^Override git-sync by name/ }).click();
  await expect(app.line(TEAM)).toContainText("mine");
});

test("a duplicated tab gets a draft of its own", async ({ app, page, context }) => {
  await setTeam(app, "first");
  // A window opened by a script inherits the session's storage, as a duplicated tab does.
  const [opened] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.href))]);
  const duplicate = new Workbench(opened);
  await expect(duplicate.line(TEAM)).toContainText("first");
  await setTeam(duplicate, "second");

  await Promise.all([page.reload(), opened.reload()]);
  await expect(app.line(TEAM)).toContainText("first");
  await expect(duplicate.line(TEAM)).toContainText("second");
});
