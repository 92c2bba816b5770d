import type { Composition, Layer } from "../packages/merge-core/src/composition.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import type { Workbench } from "./support/workbench.ts";

const POD = `apiVersion: v1
kind: Pod
metadata:
  name: worker
spec:
  containers:
    - name: base
      image: app:1
      resources:
        requests:
          cpu: 500m
`;
const on = (...layers: Layer[]): Composition => ({ version: 1, base: { text: POD }, layers });

const SPEC = `spec:
  initContainers:
    - name: fetch
      image: busybox
      volumeMounts:
        - name: shared
          mountPath: /out
  containers:
    - name: base
      volumeMounts:
        - name: shared
          mountPath: /in
  volumes:
    - name: shared
      emptyDir: {}
`;
const IDENTITY = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: worker\n";

async function editByForms(app: Workbench, engine?: string): Promise<void> {
  await app.showTab("Pod");
  await app.inspector.getByRole("button", { name: "Edit the pod" }).click();
  if (engine) await app.inspector.getByLabel("Write into").selectOption(engine);
}

for (const [engine, text] of Object.entries({ airflow: SPEC, kustomize: IDENTITY + SPEC })) {
  test(`${engine}: an init container with a shared volume, by forms alone`, async ({ app, page }) => {
    const { inspector } = app;
    await app.open(on());
    await editByForms(app, engine);
    await inspector.getByRole("button", { name: "Add an init container" }).click();
    await page.keyboard.type("fetch");
    await inspector.getByLabel("Image").fill("busybox");
    await inspector.getByRole("button", { name: "Add mount" }).click();
    await inspector.getByLabel("Mount path").fill("/out");
    await inspector.getByRole("button", { name: "base", exact: true }).click();
    await inspector.getByRole("button", { name: "Add mount" }).click();
    await inspector.getByLabel("Mount path").fill("/in");
    await expect(app.line("/spec/containers/0/volumeMounts/0/mountPath")).toContainText("/in");
    await expect.poll(() => app.textOf(app.overrides)).toBe(text);
    await expect(app.verdict).toContainText("Valid");
    if (engine === "airflow") await expectAccessible(page);
  });
}

test("containers are reordered and made sidecars by keyboard, and undo takes each step back", async ({ app, page }) => {
  await app.open(
    on({
      engine: "strategic-merge",
      text: "spec:\n  initContainers:\n    - {name: a, image: a}\n    - {name: b, image: b}\n",
    }),
  );
  await editByForms(app);
  await app.inspector.getByRole("button", { name: /^Reorder a\b/ }).press("ArrowDown");
  await expect(app.names("initContainers")).toHaveText(["b", "a"]);
  await app.inspector.getByLabel("Role of a").selectOption("Sidecar");
  await expect(app.line("/spec/initContainers/1/restartPolicy")).toContainText("Always");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(app.line("/spec/initContainers/1/restartPolicy")).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(app.names("initContainers")).toHaveText(["a", "b"]);
});

test("an edit of the result keeps the layer's comments, and a later layer that beats it is named", async ({
  app,
  page,
}) => {
  const commented = "# For the batch pool.\nspec:\n  hostname: a # Any name.\n  subdomain:   'kept'\n";
  await app.open(
    on(
      { engine: "merge-patch", text: commented },
      { name: "pin", engine: "merge-patch", text: "spec: {nodeName: one}" },
    ),
  );
  await app.merged.getByRole("button", { name: "Edit", exact: true }).click();
  const append = async (line: string, typed: string) => {
    await app.editorLine(app.merged, line).click();
    await page.keyboard.press("End");
    await page.keyboard.type(typed);
  };
  await append("hostname", "bc");
  await expect.poll(() => app.textOf(app.overrides)).toBe(commented.replace("a #", "abc #"));
  await append("nodeName", "x");
  await expect(app.merged).toContainText("pin comes later and decides spec.nodeName");
});

test("a fix shows its diff first, and a layer converts to another tool", async ({ app }) => {
  const limits = "spec:\n  containers:\n    - name: base\n      resources:\n        limits:\n          cpu: '1'\n";
  await app.open(on({ engine: "airflow", text: limits }));
  await app.showTab("Findings");
  await app.inspector.getByRole("button", { name: "Fix: Keep the requests" }).click();
  await expect(app.dialog).toContainText("cpu: 500m");
  await app.dialog.getByRole("button", { name: "Apply the fix" }).click();
  await expect(app.inspector).toContainText("No findings");

  await app.overrides.getByRole("button", { name: "Convert" }).click();
  await app.dialog.getByRole("combobox", { name: "To", exact: true }).selectOption("json-patch");
  await expect(app.dialog).toContainText("path: /spec/containers/0/resources/limits");
  await app.dialog.getByRole("button", { name: "Convert", exact: true }).click();
  await app.choose("Export", "kubectl patch command");
  await expect(app.dialog).toContainText("kubectl patch pod worker --type=json");
});
