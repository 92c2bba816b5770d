import { describeTools } from "../packages/merge-core/src/view/tools.ts";
import { expect, test } from "./support/fixtures.ts";

test("every engine starts a new override that merges", async ({ app, page }) => {
  await app.choose("Examples", "kustomize reorders");
  await app.choose("More for production", "Remove");
  for (const { id, starters } of describeTools().filter(({ internal }) => !internal)) {
    await test.step(id, async () => {
      await expect(app.verdict).toContainText("no change");
      await page.getByRole("button", { name: "New override" }).click();
      await page.getByRole("menu").getByText(starters[0]!.label).first().click();
      await expect(app.overrides.getByRole("combobox", { name: "Tool of" })).toHaveValue(id);
      await app.overrides.locator(".margin-won, .fate-repeated").first().waitFor({ state: "attached" });
      await expect(app.verdict).toContainText("Valid");
      await page.getByRole("button", { name: "Undo" }).click();
    });
  }
});

test("airflow: older providers duplicate an init container, which is an error at its line", async ({ app }) => {
  await app.overrides.getByLabel("Init containers").selectOption("append");
  await expect(app.names("initContainers")).toHaveText(["git-sync", "git-sync"]);
  await app.verdict.getByRole("button", { name: "1 error" }).click();
  await expect(app.inspector.getByRole("listitem")).toContainText([/spec\.initContainers\[1\]\.name.*backfill line 7/]);
  await expect(app.overrides.locator(".squiggly-error")).toBeVisible();

  await app.choose("Examples", "A DAG file");
  await expect(app.line("/spec/containers/0/image")).toContainText("trainer:2.4.1");
  await app.overrides.getByRole("combobox", { name: "Task" }).selectOption("publish");
  await expect(app.line("/spec/nodeSelector/pool")).toContainText("spot");
});

test("kustomize and strategic-merge: a move is shown, and Compare tools switches the tool", async ({ app, page }) => {
  await app.choose("Examples", "kustomize reorders");
  await expect(app.merged).toContainText("moved by production");
  await page.getByRole("button", { name: "Compare tools" }).click();
  await expect(app.dialog.getByRole("row", { name: /initContainers / })).toContainText("migrate, wait-for-db");
  await app.dialog.getByRole("button", { name: "Use kubectl patch (strategic)" }).click();
  await expect(app.names("initContainers")).toHaveText(["wait-for-db", "migrate"]);

  await app.paste(app.overrides, "- {op: replace, path: /spec/replicas, value: 7}");
  await page.getByRole("button", { name: "Switch tool" }).click();
  await expect(app.line("/spec/replicas")).toContainText("7");
});

test("pod-preset: notes say what matched, and point at both sides of a conflict", async ({ app }) => {
  await app.choose("Examples", "One conflict cancels");
  const notes = app.overrides.getByRole("region", { name: "Notes" });
  await expect(notes).toContainText("The preset proxy matches");
  await notes.getByRole("button", { name: "report.yaml line" }).click();
  await expect(app.base.getByRole("textbox", { name: "Text of" })).toBeFocused();
});

test("apply and server-side-apply: defaults are marked, and only one deletes what was injected", async ({ app }) => {
  await app.choose("Examples", "kubectl apply deletes");
  await expect(app.merged.locator(".removed", { hasText: "name: mesh-init" })).toBeVisible();
  await expect(app.line("/spec/template/spec/dnsPolicy")).toContainText("default");
  await app.overrides.getByRole("combobox", { name: "Tool of" }).selectOption("server-side-apply");
  await expect(app.names("initContainers")).toHaveText(["mesh-init"]);
});

test("terraform: the plan stands beside Kubernetes' impact, and the result exports as HCL", async ({ app }) => {
  await app.choose("Examples", "destroys a Pod");
  await expect(app.inspector.getByRole("heading")).toHaveText([/Kubernetes In place/, /Terraform Replace/]);
  await expect(app.inspector).toContainText("# forces replacement");
  await app.choose("Export", /HCL/);
  await expect(app.dialog).toContainText('resource "kubernetes_pod_v1"');
});

test("the Pod tab shows what raises the request, and a click selects it", async ({ app }) => {
  await app.choose("Examples", "An init container raises");
  const row = app.inspector.getByRole("row", { name: "build-index" });
  await expect(row.getByLabel("Raises the whole pod's request")).toHaveCount(2);
  await app.inspector.getByRole("button", { name: "proxy" }).click();
  await expect(app.merged.getByRole("option", { selected: true })).toContainText("proxy");
  await expect(app.editorLine(app.overrides, "envoyproxy")).toBeVisible();
});
