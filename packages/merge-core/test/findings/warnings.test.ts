import { describe, expect, test } from "vitest";
import { FINDING_CATALOGUE } from "../../src/catalogue/finding-catalogue.ts";
import { at, found, marks, patch, pod } from "./found.ts";

const base = pod(`spec:
  initContainers:
    - {name: wait, image: wait}
    - {name: migrate, image: migrate}
  containers:
    - name: app
      image: app
      env:
        - {name: HOST, value: db}
        - {name: URL, value: "http://$(HOST)"}
      resources:
        requests: {cpu: 100m, memory: 64Mi}
`);

const inApp = (fields: string, name = "app") => `spec:\n  containers:\n    - name: ${name}\n      ${fields}\n`;
const preset = (spec: string) =>
  patch(`apiVersion: settings.k8s.io/v1alpha1\nkind: PodPreset\nmetadata: {name: db}\nspec:\n${spec}\n`, "pod-preset");
const insertEnv = (index: number | "-", entry: string) =>
  patch(`- op: add\n  path: /spec/containers/0/env/${index}\n  value: ${entry}\n`, "json-patch");

describe("a warning stands at the line that brought it in, with a remedy", () => {
  test.each([
    [
      "no-effect 1:2",
      patch('spec:\n  schedulerName: ""\n  containers: []\n', "airflow"),
      pod("spec: {schedulerName: own, containers: [{name: a, image: a}]}"),
    ],
    ["container-renamed 1:3", patch(inApp("image: other", "sidecar"), "airflow")],
    ["init-container-reordered 1:3", patch("spec:\n  initContainers:\n    - name: migrate\n    - name: wait\n")],
    ["init-container-reordered 1:6", patch(pod("spec:\n  initContainers:\n    - name: migrate\n"), "kustomize")],
    ["requests-lost 1:4", patch(inApp("resources: {limits: {cpu: '1'}}"), "airflow")],
    ["env-order 1:4", patch(inApp('env: [{name: DSN, value: "$(URL)/x"}]'))],
    ["env-order 1:4", patch(inApp("env: [{name: URL}, {name: HOST}]"))],
    ["env-loses 1:3", insertEnv(0, "{name: HOST, value: other}")],
    [
      "leaked-directive 1:3",
      patch("spec:\n  nodeSelector:\n    $patch: replace\n", "merge-patch"),
      "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\nspec: {}\n",
    ],
    [
      "annotation-respelled 1:3",
      patch("- op: add\n  path: /metadata/annotations/build\n  value: 12345678\n", "kustomize"),
    ],
    ["quoted-boolean 1:4", patch(inApp('stdin: "false"'), "airflow")],
    ["milli-bytes 1:4", patch(inApp("resources: {requests: {memory: 512m}}"))],
    ["milli-bytes 1:2", patch("spec:\n  volumes: [{name: a, emptyDir: {sizeLimit: 100m}}]\n")],
    ["preset-conflict 1:5", preset("  env: [{name: HOST, value: other}]")],
    ["restart-policy-dropped 1:4", patch(inApp("restartPolicy: Always"))],
    ["no-match 1:1", { ...patch("spec: {hostname: a}"), target: { name: "other" } }],
  ])("%s", async (mark, layer, workload = base) => {
    const [code, place] = mark.split(" ");
    const finding = (await found(workload, layer)).find((each) => each.code === code);
    expect(at(finding?.origin)).toBe(place);
    expect(finding).toMatchObject({ severity: "warning", remedy: expect.stringMatching(/\w/) });
    expect(FINDING_CATALOGUE).toContainEqual(expect.objectContaining({ code, severity: "warning" }));
  });
});

test("an ordinary override raises nothing", async () => {
  expect(await marks(base)).toEqual([]);
  expect(await marks(base, patch(inApp("image: app:2\n      resources: {limits: {cpu: 500m}}")))).toEqual([]);
});

test("what the base already had is put down to the base", async () => {
  expect(await marks(base.replace("64Mi", "64m"), patch(inApp("image: app:2")))).toEqual(["warning milli-bytes 0:15"]);
});

test("a cancelled preset raises one warning, which points at both entries", async () => {
  const findings = await found(base, preset("  env: [{name: HOST, value: other}]"));
  expect(
    findings.filter(({ severity }) => severity === "warning").map(({ code, related }) => [code, at(related)]),
  ).toEqual([["preset-conflict", "0:12"]]);
});

test("a preset that passes one of several workloads by is no fault", async () => {
  const selective = preset("  selector: {matchLabels: {app: db}}\n  env: [{name: A, value: a}]");
  expect(await marks(base, selective)).toEqual(["warning no-effect 1:1"]);
  const selected = base.replace("{name: web}", "{name: db, labels: {app: db}}");
  expect(await marks(`${base}---\n${selected}`, selective)).toEqual(["info no-effect 1:1"]);
});

describe("env", () => {
  const withEnv = (...entries: string[]) =>
    pod(
      `spec:\n  containers:\n    - name: a\n      image: a\n      env:\n${entries.map((entry) => `        - ${entry}\n`).join("")}`,
    );

  test("shadowing on purpose is only info", async () => {
    expect(await marks(base, patch(inApp("env: [{name: HOST, value: other}]"), "airflow"))).toEqual([
      "info env-shadowed 1:4",
    ]);
    expect(await marks(withEnv("{name: P, value: a}", '{name: P, value: "$(P):b"}'))).toEqual([
      "info env-shadowed 0:10",
    ]);
  });

  test("two values for a name in one text are a warning", async () => {
    expect(await marks(withEnv("{name: P, value: a}", "{name: P, value: b}"))).toEqual(["warning env-shadowed 0:10"]);
  });

  test("an escaped reference, and one to a name from elsewhere, are left alone", async () => {
    expect(await marks(withEnv('{name: A, value: "$$(B) $(HOME)"}', "{name: B, value: b}"))).toEqual([]);
  });
});
