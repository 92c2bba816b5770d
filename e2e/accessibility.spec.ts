import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no serious violation in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await expect(app.editorLine(app.overrides, "forecasting")).toBeVisible();
    await expectAccessible(page);
    for (const example of ["An init container raises", "destroys a Pod", "One conflict cancels"]) {
      await app.choose("Examples", example);
      await expect(page.getByRole("banner")).toContainText(example);
      await expectAccessible(page);
    }
    await page.getByRole("button", { name: "Share" }).click();
    await expect(app.dialog).toContainText("Nothing here looks like a credential");
    await expectAccessible(page);
  });
}

test("the keyboard reaches every pane and leaves an editor", async ({ app, page }) => {
  const overrideText = app.overrides.getByRole("textbox", { name: "Text of" });
  await overrideText.waitFor({ state: "attached" });
  const stops = [
    app.base.getByRole("textbox", { name: "Text of" }),
    overrideText,
    app.merged.getByRole("listbox"),
    app.inspector.getByRole("tab", { selected: true }),
  ];
  for (const stop of stops) {
    await page.keyboard.press("F6");
    await expect(stop).toBeFocused();
  }
  await page.keyboard.press("End");
  await expect(app.inspector.getByRole("table", { name: "How the pod starts" })).toBeVisible();

  for (const key of ["F6", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("separator", { name: "Resize Base" })).toBeFocused();
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("a phone gets the panes stacked, the result first", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Merged", "Overrides", "Base"]);
  await expect(app.line("/spec/initContainers/0/image")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});
