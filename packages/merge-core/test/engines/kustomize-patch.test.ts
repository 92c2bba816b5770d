import { expect, test } from "vitest";
import { compose } from "../../src/compose.ts";
import type { Layer } from "../../src/composition.ts";
import { toJson } from "../../src/tree/json.ts";
import { compositionOf, merge, refusalOf } from "../support/merge.ts";
import { citedWarnings, fateOf, movedIn, valueAt } from "../support/trace-of.ts";

const head = (name = "web") => `apiVersion: v1\nkind: Pod\nmetadata: {name: ${name}}\n`;
const SPEC = `spec:
  overhead: {cpu: 100m}
  initContainers: [{name: fetch}, {name: migrate}, {name: warm}]
  containers: [{name: app, ports: [{containerPort: 53, protocol: TCP}]}]
`;
const POD = head() + SPEC;
const layer = (spec: string, name?: string): Layer => ({ engine: "kustomize", text: `${head(name)}spec: ${spec}` });

async function resultsOf(base: string, ...layers: Layer[]) {
  const results: unknown[] = [];
  await compose(compositionOf(base, ...layers), ({ analysis }) =>
    results.push(analysis && toJson(analysis.merged.result)),
  );
  return results;
}

test("an init container that jumps ahead is marked, and only then", async () => {
  const jumped = await merge(POD, layer("{initContainers: [{name: warm, image: x}]}"));
  expect(movedIn(jumped, "/spec/initContainers")).toEqual([0]);
  expect(citedWarnings(jumped)).toEqual(["init-container-reordered"]);
  const stayed = await merge(POD, layer("{initContainers: [{name: new}, {name: fetch}, {name: migrate, image: x}]}"));
  expect(movedIn(stayed, "/spec/initContainers")).toEqual([]);
  expect(citedWarnings(stayed)).toEqual([]);
});

test("an item without its key empties the list, with a warning", async () => {
  const merged = await merge(POD, layer("{containers: [{image: lost}]}"));
  expect(valueAt(merged, "/spec/containers")).toEqual([]);
  expect(citedWarnings(merged)).toEqual(["list-emptied"]);
  expect(fateOf(merged, "lost")).toBe("no-effect kustomize/keyless");
});

test("a patch to a duplicated item is lost, with a warning", async () => {
  const merged = await merge(POD.replace("migrate", "fetch"), layer("{initContainers: [{name: fetch, image: lost}]}"));
  expect(citedWarnings(merged)).toEqual(["duplicate-collapsed"]);
  expect(fateOf(merged, "lost")).toBe("no-effect kustomize/patched-duplicate");
});

test.each([
  ["{containers: [{name: app, ports: [{containerPort: 53, name: lost}]}]}", "second-key"],
  ["{containers: [{name: app, $patch: replace, image: lost}]}", "replace-on-item"],
  ["{containers: [{name: app, image: x}, {name: app, image: lost}]}", "duplicate-in-patch"],
  ["{initContainers: [{name: lost, $patch: delete}]}", "nothing-to-delete"],
  ["{hostname: first, hostname: lost}", "duplicate-key"],
])("%s says why it had no effect", async (spec, rule) => {
  expect(fateOf(await merge(POD, layer(spec)), "lost")).toBe(`no-effect kustomize/${rule}`);
});

test("a number stays one over a plain word, until another tool has made that JSON", async () => {
  const cpu = async (...layers: Layer[]) =>
    valueAt(await merge(POD, ...layers, layer("{overhead: {cpu: 1}}")), "/spec/overhead/cpu");
  expect(await cpu()).toBe(1);
  expect(await cpu(layer("{hostname: a}"))).toBe(1);
  expect(await cpu({ engine: "kustomize", text: "- {op: add, path: /a, value: b}" })).toBe(1);
  expect(await cpu({ engine: "merge-patch", text: "{}" })).toBe("1");
});

test("each document of a patch goes to the object that it names", async () => {
  const base = `${POD}---\n${head("db")}${SPEC}---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\n`;
  const text = `${head("db")}spec: {hostname: b}\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndata: {a: b}`;
  expect(await resultsOf(base, { engine: "kustomize", text }, layer("{overhead: {cpu: 1}}"))).toMatchObject([
    { spec: { overhead: { cpu: 1 } } },
    { spec: { hostname: "b", overhead: { cpu: "100m" } } },
    { data: { a: "b" } },
  ]);
  expect((await refusalOf(resultsOf(base, layer("{}", "other")))).code).toBe("no-match");
});

test("a target chooses in place of the patch's name", async () => {
  const merged = await merge(POD, { ...layer("{hostname: a}", "other"), target: { kind: "Pod" } });
  expect(toJson(merged.result)).toMatchObject({ metadata: { name: "web" }, spec: { hostname: "a" } });
  expect(fateOf(merged, "other")).toBe("directive kustomize/identity");
});

test("a patch of the pod's spec needs no name, and has merge keys in a custom kind", async () => {
  const base = "apiVersion: x.io/v1\nkind: Rollout\nspec: {template: {spec: {containers: [{name: a}, {name: b}]}}}";
  const merged = await merge(base, { engine: "kustomize", root: "pod-spec", text: "containers: [{name: b}]" });
  expect(valueAt(merged, "/spec/template")).toEqual({ spec: { containers: [{ name: "b" }, { name: "a" }] } });
});

test.each([
  [layer("{}", "other").text, 3, "is `other`, and the base's is `web`"],
  ["spec: {}", 1, "no `kind`"],
  [layer("\n  overhead: none").text, 5, "`overhead` holds a map"],
  [layer("\n  imagePullSecrets: regcred").text, 5, "`imagePullSecrets`"],
  [layer("\n  nodeSelector:\n    a: b\n    a: c").text, 7, "written twice"],
  [`${head()}$patch: delete`, 4, "deletes the whole object"],
  ["[{op: add, path: /a, value: 1}]", 1, "strict JSON"],
])("%j is refused at its line", async (text, line, words) => {
  const refusal = await refusalOf(merge(POD, { engine: "kustomize", text }));
  expect(refusal).toMatchObject({ layer: 1, line, message: expect.stringContaining(words) });
});

test("the base is read with kustomize's YAML library", async () => {
  const merged = await merge(`${head()}x: [yes, 0644, 2001-1-1 10:00:00.50, 2001-01-01, 2001-13-01]`, layer("{}"));
  expect(valueAt(merged, "/x")).toEqual(["yes", 420, "2001-01-01T10:00:00.5Z", "2001-01-01T00:00:00Z", "2001-13-01"]);
});
