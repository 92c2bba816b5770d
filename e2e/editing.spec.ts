import { expect, test } from "./support/fixtures.ts";

const IMAGE = "/spec/initContainers/0/image";

test("typing an override updates Merged, and a broken text keeps the last good result", async ({ app, page }) => {
  await app.editorLine(app.overrides, "team: forecasting").click();
  await page.keyboard.press("End");
  await page.keyboard.type("-eu");
  await expect(app.line("/metadata/labels/team")).toHaveText(/backfill\s*team: forecasting-eu/);

  await page.keyboard.insertText(": oops");
  await expect(app.merged.getByRole("alert")).toContainText("line 4");
  await expect(app.overrides.locator(".squiggly-error")).toBeVisible();
  await expect(app.merged.getByRole("listbox", { name: "Last good result" })).toContainText("forecasting-eu");
});

test("a cursor lights up its counterparts and shows the cascade", async ({ app, page }) => {
  await app.editorLine(app.base, "--ref=main").click();
  await expect(app.merged.locator(".removed[aria-selected=true]")).toContainText("--ref=main");

  await app.editorLine(app.base, "memory: 1Gi").click();
  await expect(app.merged.getByRole("option", { selected: true })).toContainText("memory: 1Gi");
  await expect(app.overrides.locator(".counterpart")).toHaveCount(0);

  await app.line(IMAGE).click();
  for (const [pane, text] of [
    [app.base, "v4.4.0"],
    [app.overrides, "v4.5.0"],
  ] as const) {
    const top = async (locator = pane.locator(".counterpart")) => (await locator.boundingBox())?.y;
    await expect.poll(async () => (await top()) === (await top(app.editorLine(pane, text)))).toBe(true);
  }
  await expect(app.inspector.getByRole("listitem")).toHaveText([
    /Wins.*backfill line 8.*v4\.5\.0/,
    /Overridden.*pod_template\.yaml line 9.*v4\.4\.0/,
  ]);

  await page.keyboard.press("ArrowUp");
  await expect(app.inspector.getByRole("heading")).toHaveText("spec.initContainers[0].name");
});

test("layers are disabled and reordered, and one history undoes the stack and the text", async ({ app, page }) => {
  const order = app.names("initContainers");
  await app.choose("Examples", "Strategic merge or merge patch");
  await page.getByRole("switch", { name: "Apply merge" }).click();
  await expect(order).toHaveText(["warm-cache"]);
  await app.paste(app.overrides, "spec: {template: {spec: {initContainers: [{name: only, image: busybox}]}}}");
  await expect(order).toHaveText(["only"]);

  await page.getByRole("button", { name: "Reorder merge" }).press("ArrowUp");
  await expect(order).toHaveText(["warm-cache", "only"]);
  await expect(page.getByRole("button", { name: "Reorder merge, 1 of 2" })).toBeFocused();
  await page
    .getByRole("button", { name: "Reorder merge" })
    .dragTo(page.getByRole("button", { name: "Reorder strategic" }));
  await expect(order).toHaveText(["only"]);

  await app.overrides.locator(".monaco-editor").click();
  for (const before of [["warm-cache", "only"], ["only"], ["warm-cache"], ["warm-cache", "wait-for-db", "migrate"]]) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect(order).toHaveText(before);
  }
  await page.getByRole("button", { name: "Redo" }).click();
  await expect(order).toHaveText(["warm-cache"]);
});

test("completion and hover come from the Kubernetes schema", async ({ app, page }) => {
  await app.paste(app.overrides, "spec:\n  containers: []\n  ");
  await page.keyboard.type("hostNe");
  await expect(page.locator(".suggest-widget")).toContainText("hostNetwork");
  await page.keyboard.press("Escape");
  await app.base.getByText("restartPolicy").hover();
  await expect(app.base.getByText("Restart policy for all containers")).toBeVisible();
});

test("Changes only folds the rest away, and Merged is copied and downloaded", async ({ app, page }) => {
  await page.getByRole("button", { name: "Changes only" }).click();
  await expect(app.line("/spec/restartPolicy")).toHaveCount(0);
  await expect(app.names("initContainers")).toHaveText(["git-sync"]);

  await app.choose("Export", "Copy as JSON");
  await expect(page.getByText("Copied to the clipboard")).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).spec.restartPolicy).toBe("Never");
  const [download] = await Promise.all([page.waitForEvent("download"), app.choose("Export", "Download YAML")]);
  expect(download.suggestedFilename()).toBe("airflow-worker.yaml");
});

test("a UTF-16 file of several workloads opens, and an override can target one", async ({ app, page }) => {
  const pod = (name: string) =>
    `apiVersion: v1\nkind: Pod\nmetadata: {name: ${name}}\nspec: {containers: [{name: a, image: <b>é}]}\n`;
  const text = `\uFEFF${pod("one")}---\n${pod("two")}`.replaceAll("\n", "\r\n");
  await app.drop(app.base, "PODS.YAML", Buffer.from(text, "utf16le"));
  await expect(app.line("/spec/containers/0/image")).toContainText("<b>é");
  await app.drop(app.overrides, "label.yaml", "metadata: {labels: {tier: gold}}");
  await expect(app.line("/metadata/labels/tier")).toBeVisible();

  await page.getByRole("button", { name: "No target" }).click();
  await app.dialog.getByLabel("Fill in from a workload").selectOption("Pod/two");
  await page.keyboard.press("Escape");
  await expect(app.line("/metadata/labels/tier")).toHaveCount(0);
  await app.base.getByRole("combobox", { name: "Workload" }).selectOption("Pod/two");
  await expect(app.line("/metadata/labels/tier")).toBeVisible();
});
