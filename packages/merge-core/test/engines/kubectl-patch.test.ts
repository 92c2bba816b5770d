import { describe, expect, test } from "vitest";
import type { Root } from "../../src/composition.ts";
import { recognise } from "../../src/engines/registry.ts";
import { merge, refusalOf } from "../support/merge.ts";
import { citedWarnings, fateOf, movedIn, valueAt } from "../support/trace-of.ts";

const POD = `apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  nodeSelector: {kubernetes.io/os: linux}
  initContainers: [{name: fetch}, {name: migrate}, {name: warm}]
  containers:
    - name: app
      env: [{name: A, value: one}, {name: A, value: two}]
      ports: [{containerPort: 53}]
`;
const CRON_JOB = `apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: app, image: old}]}}}}}
`;
const CRON_IMAGE = "/spec/jobTemplate/spec/template/spec/containers/0/image";

describe("a strategic merge", () => {
  const patched = (text: string, base = POD) => merge(base, { engine: "strategic-merge", text, root: "pod-spec" });

  test.each([
    ["initContainers: [{name: warm}, {name: fetch}]", ["init-container-reordered", "init-container-reordered"]],
    ["containers: [{name: app, env: [{name: A, value: x}]}]", ["duplicate-partly-patched"]],
    ["containers: [{name: app, env: [{name: B}, {name: B}]}]", ["duplicate-collapsed"]],
    ["containers: [{name: app, ports: [{containerPort: 53, protocol: UDP}]}]", ["port-overwritten"]],
    ["initContainers: [{name: warm, $patch: replace}]", ["list-replaced"]],
    ["containers: [{name: app, ports: [{containerPort: 53, protocol: TCP}]}]", []],
    ["initContainers: [{name: new}, {name: warm, image: x}]", []],
    ["$setElementOrder/initContainers: [{name: warm}, {name: fetch}]", []],
  ])("warns of %s with %j", async (text, codes) => {
    expect(citedWarnings(await patched(text))).toEqual(codes);
  });

  test("does not call it a move when items make room", async () => {
    const merged = await patched("initContainers: [{name: new}, {name: fetch, $patch: delete}, {name: warm}]");
    expect(valueAt(merged, "/spec/initContainers")).toEqual([{ name: "new" }, { name: "migrate" }, { name: "warm" }]);
    expect(movedIn(merged, "/spec/initContainers")).toEqual([]);
  });

  test.each([
    ["initContainers: []", "[]", "no-effect strategic-merge/empty-list"],
    ["initContainers: [{name: ghost, $patch: delete}]", "ghost", "no-effect strategic-merge/nothing-to-delete"],
    ["initContainers: [{name: warm, $patch: delete}]", "warm", "directive strategic-merge/delete-item"],
    ["affinity: {$patch: replace, x: lost}", "lost", "no-effect strategic-merge/directive-on-absent"],
    ["hostname: first\n---\nhostname: second", "second", "no-effect kubectl/later-document"],
  ])("gives a fate in %j", async (text, value, fate) => {
    expect(fateOf(await patched(text), value)).toBe(fate);
  });

  test.each([
    ["containers:\n  - name: app\n  - image: x", 3, "by `name`"],
    ["nodeSelector:\n  a: b\n  $patch: merge", 3, "leave `$patch` out"],
    ["$retainKeys: [containers]\nhostname: x", 2, "Add `hostname`"],
    ["$setElementOrder/containers: [{name: app}]\ncontainers:\n  - name: other", 3, "missing or out of place"],
  ])("refuses %j at its line", async (text, line, words) => {
    expect(await refusalOf(patched(text))).toMatchObject({ layer: 1, line, message: expect.stringContaining(words) });
  });

  test("reaches a custom kind only through its pod template", async () => {
    const rollout =
      "apiVersion: x.io/v1\nkind: Rollout\nspec: {template: {spec: {containers: [{name: a}, {name: b}]}}}";
    const merged = await patched("containers: [{name: b, image: x}]", rollout);
    expect(valueAt(merged, "/spec/template/spec/containers")).toEqual([{ name: "a" }, { name: "b", image: "x" }]);
    expect(await refusalOf(merge(rollout, { engine: "strategic-merge", text: "{}" }))).toMatchObject({
      layer: 0,
      line: 2,
    });
  });

  test("knows the retired versions that kubectl knows", async () => {
    const layer = { engine: "strategic-merge", text: "spec: {suspend: true}" };
    expect(valueAt(await merge(CRON_JOB.replace("v1", "v1beta1"), layer), "/spec/suspend")).toBe(true);
    expect((await refusalOf(merge(CRON_JOB.replace("v1", "v2alpha1"), layer))).code).toBe("unsupported");
  });
});

describe("a JSON patch", () => {
  const patched = (text: string, root: Root = "pod-spec", base = POD) =>
    merge(base, { engine: "json-patch", text, root });

  test.each([
    ["pod-spec", "/containers/0/image"],
    ["pod", "/spec/containers/0/image"],
    ["workload", CRON_IMAGE],
  ] as const)("starts its paths at the root %s", async (root, path) => {
    expect(valueAt(await patched(`- {op: replace, path: ${path}, value: new}`, root, CRON_JOB), CRON_IMAGE)).toBe(
      "new",
    );
  });

  test.each([
    ["/containers/app/image", "Write `0` for `app`"],
    ["/initContainers/4", "3 items, at the indices 0 to 2"],
    ["/nodeSelector/kubernetes.io/os", "write `kubernetes.io~1os`"],
    ["/spec/hostname", "the pod's `spec` has no `spec`: it holds `nodeSelector`"],
    ["/containers/0/name/x", 'is the text "app"'],
  ])("says what is there in place of %s", async (path, words) => {
    const refusal = await refusalOf(patched(`- op: add\n  value: 1\n  path: ${path}`));
    expect(refusal).toMatchObject({ layer: 1, line: 3, message: expect.stringContaining(words) });
  });

  test("keeps a copy apart from its source", async () => {
    const merged = await patched(`
- {op: add, path: /containers/0/image, value: a}
- {op: copy, from: /containers/0, path: /containers/-}
- {op: replace, path: /containers/1/image, value: b}`);
    expect(valueAt(merged, "/spec/containers")).toMatchObject([{ image: "a" }, { image: "b" }]);
    expect(valueAt({ ...merged, result: merged.base }, "/spec/containers/0/image")).toBeUndefined();
  });

  test("records a move", async () => {
    const merged = await patched("- {op: move, from: /initContainers/2, path: /initContainers/0}");
    expect(movedIn(merged, "/spec/initContainers")).toEqual([0]);
  });

  test.each([
    ["- {op: add, path: /containers/0/env, value: [{name: B}]}", ["add-overwrites"]],
    ["- {op: copy, from: /absent, path: /hostname}", ["null-written"]],
    ["- {op: add, path: /containers/0/env/-, value: {name: B}}", []],
  ])("warns of %s with %j", async (text, codes) => {
    expect(citedWarnings(await patched(text))).toEqual(codes);
  });

  test.each([
    ["double", (index: number) => `- {op: copy, from: /containers, path: /containers/${index}}`],
    ["deepen", () => "- {op: copy, from: /nodeSelector, path: /nodeSelector/inner}"],
  ])("refuses copies that %s without end", async (_how, operation) => {
    const text = Array.from({ length: 200 }, (_, index) => operation(index)).join("\n");
    expect((await refusalOf(patched(text))).code).toBe("limit");
  });

  test("is recognised by its list of operations", () => {
    for (const text of ["# note\n- op: add\n  path: /a", '[{"path": "/a", "op": "remove"}]']) {
      expect(recognise(text)?.engine.id).toBe("json-patch");
    }
    for (const text of ["op: add", "- name: top\n  stop: add"]) expect(recognise(text)).toBeUndefined();
  });
});
