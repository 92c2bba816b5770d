import { deployment, fleetOf, podPatch, SERVICE } from "../packages/merge-core/test/fleet/workloads.ts";
import { deployments } from "../scripts/bench/inputs.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { Fleet } from "./support/fleet.ts";

const sidecar = (cpu: string) =>
  `containers:\n  - { name: log, image: log:1, resources: { requests: { cpu: ${cpu} } } }`;

test("a file's workloads are summed up, grouped, sorted, filtered and opened", async ({ app, page }) => {
  const fleet = new Fleet(page);
  await expect(fleet.pane).toBeHidden();
  const odd = deployment("odd", { spec: { initContainers: [{ name: "log", image: "log:0" }] } });
  const base = [deployment("cart", { replicas: 3 }), SERVICE, deployment("<b>shop</b>", { replicas: 5 }), odd];
  await app.open(fleetOf(base, podPatch(sidecar("250m"))));
  await fleet.sumsUpAs("2 changed · 1 would be refused · rolls 8 pods · +2 CPU");
  await expect(fleet.names).toHaveText(["odd", "cart", "<b>shop</b>"]);
  await expect(fleet.row("cart")).toContainText(/Changed.*rolls 3 pods.*\+750m CPU/);
  await expectAccessible(page);

  await fleet.table.getByText("2 workloads").click();
  await expect(fleet.names).toHaveText(["odd"]);
  await fleet.table.getByRole("button", { name: "Impact" }).click();
  await expect(fleet.names).toHaveText(["<b>shop</b>", "cart", "odd"]);
  await fleet.pane.getByLabel("Outcome").selectOption("Refused");
  await fleet.row("odd").click();
  await expect(fleet.names).toHaveText(["odd"]);
  await expect(app.line("/metadata/name")).toContainText("odd");
  await expect(app.verdict).toContainText("1 error");

  await fleet.pane.getByLabel("Outcome").selectOption("Any outcome");
  await fleet.pane.getByRole("searchbox").fill("CART");
  await page.keyboard.press("Enter");
  await expect(app.line("/metadata/name")).toContainText("cart");

  await app.paste(app.overrides, "containers: [");
  await expect(fleet.pane.getByRole("alert")).toBeVisible();
  await expect(fleet.names).toHaveText(["cart"]);
  await app.paste(app.overrides, sidecar("1"));
  await fleet.sumsUpAs(/\+8 CPU$/);
  await expect(fleet.pane.getByRole("alert")).toBeHidden();
});

test("a large base opens one workload at a time, and an edit to it loses none of the others", async ({ app, page }) => {
  const fleet = new Fleet(page);
  const text = `${deployments(700, 1)}---\n${deployment("last")}`;
  await app.open(fleetOf([text], { engine: "merge-patch", text: "metadata: { labels: { a: b } }" }));
  await fleet.sumsUpAs("701 changed");
  expect(await fleet.names.count()).toBeLessThan(30);

  await fleet.table.press("End");
  await page.keyboard.press("Enter");
  await expect(app.line("/metadata/name")).toContainText("last");
  await expect(app.base).toContainText("701 of 701");
  await expect(app.base.locator(".line-numbers").last()).toHaveText(String(text.split("\n").length));

  await app.base.getByRole("button", { name: "Previous workload" }).click();
  await expect(app.editorLine(app.base, "-699").first()).toBeVisible();
  await app.paste(app.base, `---\n${deployment("edited")}`);
  await expect(app.line("/metadata/name")).toContainText("edited");
  await expect(fleet.names.nth(-2)).toHaveText("edited");

  await app.draftIsSaved();
  await page.reload();
  await expect(app.line("/metadata/name")).toContainText("edited");
  await expect(app.editorLine(app.base, "edited").first()).toBeVisible();
  await fleet.sumsUpAs("701 changed");
});

test("typing does not wait for the table, which can be stopped and run again", async ({ app, page, context }) => {
  const fleet = new Fleet(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await context.route(/background\.worker/, (route) => released.then(() => route.continue()));
  await app.open(fleetOf([deployment("a"), deployment("b")], podPatch("hostname: one")));
  await app.paste(app.overrides, "hostname: two");
  await expect(app.line("/spec/template/spec/hostname")).toContainText("two");
  await expect(fleet.pane.getByRole("progressbar")).toBeVisible();

  await fleet.pane.getByRole("button", { name: "Stop" }).click();
  release();
  await expect(fleet.summary).toContainText("Stopped");
  await fleet.pane.getByRole("button", { name: "Run again" }).click();
  await fleet.sumsUpAs("2 changed · rolls 4 pods");
});
