import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { removeScratchFolders, runPodloom, scratchFolder } from "../../../scripts/local/podloom.ts";

afterAll(removeScratchFolders);

function shop() {
  const folder = scratchFolder();
  cpSync(new URL("../../../docs/examples/shop", import.meta.url), folder, { recursive: true });
  return folder;
}

test("blame names each file, under a layer of another tool, and only workloads are printed", () => {
  const args = ["preview", "overlays/production", "--layer", "merge-patch=-", "-o", "blame"];
  const { stdout, stderr, status } = runPodloom(args, shop(), "spec: {replicas: 2}");
  expect(status).toBe(0);
  expect(stdout).toMatch(/--threads=8 +# overlays\/production\/threads\.yaml:10/);
  expect(stdout).toMatch(/replicas: 2 +# stdin:1/);
  expect(stdout).not.toContain("Service");
  expect(stderr).toContain("Only the overlay's workloads are shown");
});

test("a symbolic link to a file outside the kustomization's folder is refused", () => {
  const folder = shop();
  symlinkSync("../../base/worker.yaml", join(folder, "overlays/staging/linked.yaml"));
  writeFileSync(join(folder, "overlays/staging/kustomization.yaml"), "resources:\n  - linked.yaml\n");
  const { stderr, status } = runPodloom(["preview", "overlays/staging"], folder);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^overlays\/staging\/kustomization\.yaml:2: .*symbolic link/),
  ]);
});

test("a folder of several overlays lists them", () => {
  const { stderr, status } = runPodloom(["preview", "overlays"], shop());
  expect([status, stderr]).toEqual([2, expect.stringContaining("overlays/production, overlays/staging")]);
});

test("compare --exit-code tells whether anything differs", () => {
  const statusOf = (to: string) => runPodloom(["compare", "overlays/staging", to, "--exit-code"], shop()).status;
  expect([statusOf("overlays/staging"), statusOf("overlays/production")]).toEqual([0, 1]);
});

test("serve refuses a folder that is no overlay", () => {
  const { stderr, status } = runPodloom(["serve", "overlays"], shop());
  expect([status, stderr]).toEqual([2, expect.stringContaining("kustomization")]);
});
