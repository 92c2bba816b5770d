import { describe, expect, test } from "vitest";
import { at, found, marks, patch, pod } from "./found.ts";

const base = pod(`spec:
  initContainers: [{name: migrate, image: migrate}]
  containers:
    - name: app
      image: app
      volumeMounts: [{name: cache, mountPath: /cache}]
  volumes: [{name: cache, emptyDir: {}}]
`);
const inApp = (field: string) => patch(`spec:\n  containers:\n    - name: app\n      ${field}\n`);

test.each([
  ["unknown-field", "imagePullPolicy", inApp("imagePullPolcy: Always")],
  ["unsupported-value", "IfNotPresent", inApp("imagePullPolicy: ifNotPresent")],
  ["missing-volume", "cache", inApp("volumeMounts: [{name: cahce, mountPath: /other}]")],
])("%s suggests %s", async (code, suggestion, layer) => {
  const findings = await found(base, layer);
  expect(findings).toMatchObject([{ code, suggestion, remedy: `Did you mean \`${suggestion}\`?` }]);
  expect(at(findings[0]?.origin)).toBe("1:4");
});

describe("blame", () => {
  test("falls on the line that removed a mounted volume", async () => {
    const layer = patch("spec:\n  volumes:\n    - {name: cache, $patch: delete}\n");
    expect(await marks(base, layer)).toEqual(["error missing-volume 1:3"]);
  });

  test("falls on the later of two containers of one name", async () => {
    const layer = patch("spec:\n  containers:\n    - {name: migrate, image: a}\n");
    expect(await marks(base, layer)).toEqual(["error duplicate-container 1:3"]);
  });

  const annotated = base.replace(
    "{name: web}",
    "{name: web, annotations: {container.apparmor.security.beta.kubernetes.io/migrate: runtime/default}}",
  );
  const withoutInit = patch("spec: {initContainers: null}");

  test("falls on the layer that made an earlier line wrong", async () => {
    const findings = await found(annotated, inApp("image: a"), withoutInit, inApp("image: b"));
    expect(findings.map(({ code, origin, related }) => [code, at(origin), at(related)])).toEqual([
      ["missing-reference", "2:null", "0:3"],
    ]);
  });

  test("stays with the base for an error that a layer only uncovered", async () => {
    const broken = base.replace("name: migrate", "name: Migrate").concat("  hostnme: a\n");
    expect(await marks(broken, patch("spec: {hostnme: null}", "merge-patch"))).toEqual(["error invalid-name 0:5"]);
  });
});

test("a custom kind gets no error", async () => {
  const rollout = "apiVersion: example.com/v1\nkind: Deployment\nmetadata: {name: a}\nspec: {replicas: many}\n";
  expect(await marks(rollout)).toEqual([]);
});

test("an unknown value raises no error", async () => {
  const masked = base
    .replace("{name: cache, emptyDir", "{name: __MASKED_1__, emptyDir")
    .replace("name: app", "name: __MASKED_2__");
  expect(await marks(masked)).toEqual([]);
});
