import { expect, test } from "vitest";
import { convertLayer, flattenStack } from "../../src/derive/convert.ts";
import { derive, preview } from "../../src/index.ts";
import { compositionOf } from "../support/merge.ts";

const deployment = (name: string, container: string, tier: string) =>
  JSON.stringify({
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name, labels: { tier, role: container } },
    spec: { template: { metadata: { labels: { tier } }, spec: { containers: [{ name: container, image: "a" }] } } },
  });
const FLEET = [
  deployment("a", "app", "web"),
  deployment("b", "app", "web"),
  deployment("c", "job", "web"),
  deployment("d", "app", "db"),
].join("\n---\n");
const PRESET = {
  engine: "pod-preset",
  text: "kind: PodPreset\napiVersion: settings.k8s.io/v1alpha1\nmetadata: {name: p}\nspec:\n  selector: {matchLabels: {tier: web}}\n  env: [{name: A, value: a}]\n",
};

const podSpecs = async (layers) =>
  (await preview(compositionOf(FLEET, ...layers))).workloads.map(({ result }) => result.spec.template.spec);

test.each(["strategic-merge", "json-patch", "kustomize"])(
  "a preset becomes %s layers, one for each group",
  async (engine) => {
    const { layers, unreachable } = await convertLayer(compositionOf(FLEET, PRESET), 0, engine);
    expect(unreachable).toEqual([]);
    expect(layers.length).toBeLessThan(3);
    expect(layers.map((layer) => [layer.engine, layer.target !== undefined])).toEqual(layers.map(() => [engine, true]));
    expect(await podSpecs(layers)).toEqual(await podSpecs([PRESET]));
  },
);

test("a stack is flattened, and what is off stays", async () => {
  const spec = (fields: string) => ({ engine: "merge-patch", root: "pod-spec" as const, text: fields });
  const stack = [spec("hostname: a"), { ...spec("nodeName: n"), enabled: false }, spec("hostname: b\nsubdomain: c")];
  const { layers } = await flattenStack(compositionOf(FLEET, ...stack), "strategic-merge");
  expect(layers).toMatchObject([{ engine: "strategic-merge" }, { enabled: false }]);
  expect(await podSpecs(layers)).toEqual(await podSpecs(stack));
});

test.each([
  ["airflow", "volumes: [{name: v, emptyDir: {}}]", "", "/spec/volumes"],
  ["airflow", "hostNetwork: true", "hostNetwork: false", "/spec/hostNetwork"],
  [
    "pod-preset",
    "initContainers: [{name: i, image: a}]",
    "initContainers: [{name: i, image: b}]",
    "/spec/initContainers/0/image",
  ],
])("%s cannot turn `%s` into `%s`, and names a tool that can", async (engine, from, to, path) => {
  const pod = (field: string) => ({
    text: `apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers: [{name: a, image: a}]\n  ${field}\n`,
  });
  const { unreachable } = await derive({ base: pod(from), desired: pod(to), engine });
  expect(unreachable).toMatchObject([{ path, engine: "strategic-merge" }]);
});
