import { expect, test } from "vitest";
import { findEngine, recognise } from "../../src/engines/registry.ts";
import { toJson } from "../../src/tree/json.ts";
import { lineOf } from "../../src/tree/origin.ts";
import { nodeAt } from "../../src/tree/query.ts";
import { merge, refusalOf } from "../support/merge.ts";
import { testRecordedMerges } from "../support/recorded-cases.ts";

testRecordedMerges("pod-preset");

const deployment = (annotations = "{}") => `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, labels: {tier: own}}
spec:
  template:
    metadata: {labels: {tier: web}, annotations: ${annotations}}
    spec:
      containers:
        - {name: app, env: [{name: MODE, value: a}]}
`;
const preset = (spec: string, namespace = "shop") => ({
  engine: "pod-preset",
  text: `kind: PodPreset\nmetadata: {name: db, namespace: ${namespace}}\nspec: {${spec}}\n`,
});
const ENV = "env: [{name: DB}]";

test.each([
  ["{}", preset(`selector: {matchLabels: {tier: web}}, ${ENV}`), "`db` matches"],
  [
    "{}",
    preset(`selector: {matchLabels: {tier: own}}, ${ENV}`),
    "needs `tier` to be `own`, and the pod has `tier: web`",
  ],
  ["{}", preset(ENV, "default"), "the pod is in `shop`"],
  ['{podpreset.admission.kubernetes.io/exclude: "true"}', preset(ENV), "opts out"],
])("a preset says whether it matched a workload's pods: %#", async (annotations, layer, words) => {
  const { stages } = await merge(deployment(annotations), layer);
  const remarks = stages[0]?.notes.filter(({ kind }) => kind === "remark");
  expect(remarks?.map(({ rule }) => rule.text)).toEqual([expect.stringContaining(words)]);
});

test("a conflict points at both sides", async () => {
  const { base, result, stages } = await merge(deployment(), preset("env: [{name: DB}, {name: MODE, value: b}]"));
  expect(toJson(result)).toEqual(toJson(base));
  const conflicts = stages[0]?.notes.filter(({ rule }) => rule.warning?.code === "preset-conflict");
  const sides = conflicts?.flatMap(({ node, related }) => (related ? [node.origin, related.origin] : []));
  expect(sides?.map((origin) => [origin.source.layer, lineOf(origin)])).toEqual([
    [1, 3],
    [0, 9],
  ]);
});

// Observed on kube-apiserver 1.18.8.
test.each([
  ["1024Mi", "1024Mi", false],
  ["1Gi", "1024Mi", true],
  ["8192Mi", "8Gi", true],
  ["1000M", "1000M", false],
  ["1536Mi", "1.5Gi", true],
])("a Pod's size limit %s against a preset's %s is identical: %s", async (own, offered, applies) => {
  const volumes = (size: string) => `volumes: [{name: v, emptyDir: {sizeLimit: ${size}}}]`;
  const { result } = await merge(`kind: Pod\nspec: {${volumes(own)}}`, preset(volumes(offered), "default"));
  expect(nodeAt(result, ["metadata", "annotations"]) !== undefined).toBe(applies);
});

test.each([
  ["env: [{name: PORT, value: 5432}]", "Quote it"],
  ["env: [{value: a}]", "needs a `name`"],
  ["envFrom: [{}]", "`configMapRef` or a `secretRef`"],
  ["volumes: [{name: a}, {name: a}]", "two entries"],
])("the server refuses a preset with %s", async (spec, words) => {
  expect(await refusalOf(merge(deployment(), preset(spec)))).toMatchObject({
    line: 3,
    message: expect.stringContaining(words),
  });
});

test("the starter is recognised, and matches the workload that it was made for", async () => {
  const { base } = await merge(deployment());
  const text = findEngine("pod-preset")?.starters[0]?.layers(base)[0]?.text ?? "";
  expect(recognise(text)?.engine.id).toBe("pod-preset");
  const { result } = await merge(deployment(), { engine: "pod-preset", text });
  expect(nodeAt(result, ["spec", "template", "spec", "containers", 0, "env", 1])).toBeDefined();
});
