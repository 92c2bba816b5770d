import { fileURLToPath } from "node:url";
// One real API server for all of these. The last test reads its audit log, so it covers what every one of them sent.
import { readFileSync } from "node:fs";
import type { Page, Request } from "@playwright/test";
import { type DemoCluster, startDemoCluster, unsafeRequests } from "../scripts/demo/demo-cluster.ts";
import { type RunningPodloom, startPodloom } from "../scripts/local/podloom.ts";
import { lacks } from "../scripts/local/programs.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { Fleet } from "./support/fleet.ts";
import { Workbench } from "./support/workbench.ts";

const POD = "/spec/template/spec";
const NEW_IMAGE = "spec: { template: { spec: {\n  initContainers: [{ name: migrate, image: migrate:2 }] } } }";

async function listAs(app: Workbench, context: string): Promise<void> {
  await app.choose("Open", "From a cluster");
  await app.dialog.getByRole("button", { name: new RegExp(`^${context}`) }).click();
}

async function pick({ dialog, page, base }: Workbench, search: string): Promise<void> {
  await expect(dialog.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type(search);
  await expect(dialog.getByRole("status", { name: "Listed" })).toHaveText("1 workload");
  await page.keyboard.press("Enter");
  await expect(base).toContainText("Read from");
}

async function override(app: Workbench, text: string): Promise<void> {
  await app.choose("New override", /strategic/i);
  await app.paste(app.overrides, text);
}

const checkButton = (page: Page) => page.getByRole("button", { name: "Check with the cluster" });
const checkStatus = (page: Page) => page.getByRole("status", { name: "Cluster check" });

test("without a kubeconfig the picker says what to do, and the page goes on working", async ({ app, page, guard }) => {
  guard.allow(/status of 404/);
  await app.choose("Open", "From a cluster");
  await expect(app.dialog.getByRole("alert")).toContainText("kubeconfig");
  await page.keyboard.press("Escape");
  await expect(app.verdict).toBeVisible();
});

test.describe("with a real API server", () => {
  test.skip(lacks("cluster"), "needs etcd and kube-apiserver");
  test.describe.configure({ mode: "serial" });

  let cluster: DemoCluster;
  let podloom: RunningPodloom;
  test.beforeAll(async () => {
    test.setTimeout(240_000);
    cluster = await startDemoCluster({ users: ["nobody"] });
    podloom = await startPodloom(["--kubeconfig", cluster.kubeconfig, "--log-level", "info"]);
  });
  test.afterAll(async () => {
    await podloom.stop();
    await cluster.stop();
  });

  const visit = (page: Page) => new Workbench(page).visit(podloom.url);

  test("pick a Deployment, override its init container, see the owners, check, and share", async ({ page }) => {
    const answers: Promise<string>[] = [];
    const keepAnswer = (request: Request) => {
      if (request.url().includes("/api/")) answers.push(request.response().then((response) => response?.text() ?? ""));
    };
    page.on("requestfinished", keepAnswer);
    const app = await visit(page);
    await app.choose("Open", "From a cluster");
    await expect(app.dialog.getByRole("button", { name: /^admin/ })).toBeFocused();
    expect(cluster.audit()).toEqual([]);
    await page.keyboard.press("Enter");
    await expect(app.dialog.getByRole("row", { name: /^web / })).toContainText(
      /Deployment.*5\/5.*web:2\.4\.1.*migrate/,
    );
    await expectAccessible(page);
    await pick(app, "deployment/web");
    await expect(app.editorLine(app.base, "replicas: 5").first()).toBeVisible();
    await expect(app.editorLine(app.base, "fieldsV1")).toHaveCount(0);

    await app.line("/spec/replicas").click();
    await expect(app.inspector).toContainText("kube-controller-manager");
    await override(app, NEW_IMAGE);
    await expect(app.line(`${POD}/initContainers/0/image`)).toContainText("migrate:2");
    await app.showTab("Findings");
    await expect(app.inspector).toContainText("Helm manages that");

    await app.choose("Export", "kubectl patch command");
    await expect(app.dialog).toContainText("kubectl patch deployment web --namespace=shop --context=admin");
    await page.keyboard.press("Escape");

    await checkButton(page).click();
    await expect(checkStatus(page)).toContainText("admin accepts the workload and its Pod");
    await expect(app.names("initContainers")).toHaveText(["migrate", "mesh-init"]);
    await expect(app.line(`${POD}/initContainers/1/image`)).toHaveClass(/layer-cluster/);
    await expect(app.line(`${POD}/initContainers/0/resources/limits/memory`)).toContainText("Cluster admission");
    await expectAccessible(page);

    await page.getByRole("button", { name: "Share" }).click();
    await app.dialog.getByRole("button", { name: "Create link" }).click();
    const link = await app.dialog.getByRole("textbox", { name: "Link", exact: true }).inputValue();
    await page.keyboard.press("Escape");

    await app.paste(app.overrides, "spec: { template: { spec: {\n\n  restartPolicy: Never } } }");
    await expect(checkStatus(page)).toContainText("Stale");
    await expect(app.names("initContainers")).toHaveText(["migrate"]);
    await checkStatus(page).getByRole("button", { name: "Check again" }).click();
    await expect(checkStatus(page)).toContainText("The cluster refuses");
    const refusal = app.inspector.getByRole("listitem").filter({ hasText: "cluster-refusal" });
    await expect(refusal).toContainText(/restartPolicy.*line 3/);

    // An answer that is still being read when the test ends would fail it.
    page.off("requestfinished", keepAnswer);
    expect(answers).not.toEqual([]);
    const stored = await (await fetch(link.replace("/s/", "/api/v1/links/"))).text();
    const seen = [...(await Promise.all(answers)), stored, podloom.output()].join();
    const { users } = JSON.parse(readFileSync(cluster.kubeconfig, "utf8")) as { users: { user: { token: string } }[] };
    for (const { user } of users) expect(seen).not.toContain(user.token);

    // The link's reader sees the cluster's answer, and the cluster hears nothing of it.
    const requests = cluster.audit().length;
    await app.visit(link);
    await expect(app.names("initContainers")).toHaveText(["migrate", "mesh-init"]);
    await expect(app.base).not.toContainText("Read from");
    expect(cluster.audit()).toHaveLength(requests);
  });

  test("a user who may read one namespace types its name, and is told which verb a check needs", async ({
    page,
    guard,
  }) => {
    guard.allow(/status of 403/);
    const app = await visit(page);
    await listAs(app, "nobody");
    await expect(app.dialog.getByRole("alert")).toContainText("list");
    await app.dialog.getByLabel("Context").selectOption("reader");
    const namespace = app.dialog.getByRole("textbox", { name: "Namespace" });
    await namespace.fill("airflow");
    await namespace.press("Enter");
    await expect(app.dialog.getByRole("alert")).toContainText("airflow");
    await namespace.fill("shop");
    await app.dialog.getByRole("searchbox").focus();
    await pick(app, "deployment/web");
    await override(app, NEW_IMAGE);
    await app.line(`${POD}/containers/0/image`).click();
    await expect(app.inspector).toContainText(/helm/i);

    await checkButton(page).click();
    await expect(checkStatus(page)).toContainText(/update on deployments\.apps.*create on pods/);
    await expect(app.line(`${POD}/initContainers/0/image`)).toContainText("migrate:2");
  });

  test("Refresh shows what changed, and who changed it", async ({ page }) => {
    const app = await visit(page);
    await listAs(app, "admin");
    await pick(app, "deployment/catalog");
    const refresh = app.base.getByRole("button", { name: "Refresh" });
    await refresh.click();
    await expect(page.getByText("Nothing has changed")).toBeVisible();

    const path = "/apis/apps/v1/namespaces/shop/deployments/catalog?fieldManager=night-shift";
    await cluster.send("PATCH", path, '{"spec":{"replicas":11}}', "application/merge-patch+json");
    await refresh.click();
    await expect(app.dialog.getByRole("row").last()).toContainText(/catalog.*replicas.*2.*11.*night-shift/);
    await expect(app.line("/spec/replicas")).toContainText("11");
    await app.dialog.getByRole("button", { name: "Keep the earlier base" }).click();
    await expect(app.line("/spec/replicas")).not.toContainText("11");
  });

  test("a namespace and a whole cluster open as a fleet", async ({ page }) => {
    const [app, fleet] = [await visit(page), new Fleet(page)];
    await listAs(app, "admin");
    await app.dialog.getByRole("button", { name: "Open all 5 as a fleet" }).click();
    await fleet.sumsUpAs(/^5 workloads/);
    await override(app, "metadata: { labels: { owner: platform } }");
    await fleet.sumsUpAs("5 changed");

    await fleet.row("postgres").click();
    await checkButton(page).click();
    await expect(app.names("initContainers").last()).toHaveText("mesh-init");
    await fleet.row("web").click();
    await expect(checkStatus(page)).toBeEmpty();

    await app.choose("Open", "From a cluster");
    await app.dialog.getByRole("combobox", { name: "Namespace" }).selectOption("All namespaces");
    await app.dialog.getByRole("button", { name: "Open all 7 as a fleet" }).click();
    await fleet.sumsUpAs("7 changed");
  });

  test("an overlay is compared with a live namespace", async ({ page }) => {
    const app = await visit(page);
    await app.openOverlay(fileURLToPath(new URL("../docs/examples/shop", import.meta.url)), "overlays/staging");
    await app.base.getByRole("button", { name: "Compare…" }).click();
    await app.dialog.getByRole("button", { name: "A live namespace" }).click();
    await app.dialog.getByRole("button", { name: /^admin/ }).click();
    await app.dialog.getByRole("button", { name: "Compare", exact: true }).click();
    await expect(app.dialog.getByRole("region", { name: "Deployment/web" })).toContainText(
      "staging/kustomization.yaml:5",
    );
    await expect(app.dialog.getByRole("region", { name: "postgres" })).toContainText("only in shop");
  });

  test("the audit log has only gets, lists, access reviews and dry runs, and no Secret", () => {
    const events = cluster.audit();
    expect(new Set(events.map(({ verb }) => verb))).toEqual(new Set(["get", "list", "create", "update"]));
    expect(unsafeRequests(events)).toEqual([]);
  });
});
