import { describe, expect, test } from "vitest";
import type { Layer } from "../src/composition.ts";
import { previewAnswer } from "../src/output/answer.ts";
import { reopenStack } from "../src/stack/open-stack.ts";
import { compositionOf, refusalOf } from "./support/merge.ts";

const template = "{metadata: {labels: {app: shop}}, spec: {containers: [{name: app, image: app}]}}";
const workload = (apiVersion: string, kind: string, name: string, spec = `{template: ${template}}`) =>
  `{apiVersion: ${apiVersion}, kind: ${kind}, metadata: {name: ${name}, labels: {tier: ${name}}}, spec: ${spec}}`;
const service = workload("v1", "Service", "web", "{ports: [{port: 80}]}");
const many = [workload("apps/v1", "Deployment", "web"), service, workload("apps/v1", "StatefulSet", "db")].join(
  "\n---\n",
);

const preview = async (base: string, ...layers: Layer[]) =>
  JSON.parse(await previewAnswer(compositionOf(base, ...layers))).workloads;
const replicas = async (layer: Omit<Layer, "engine">) =>
  (await preview(many, { engine: "merge-patch", ...layer })).map(({ result }: never) => Object(result).spec.replicas);

describe("root", () => {
  test.each([
    [workload("apps/v1", "DaemonSet", "a"), "/spec/template"],
    [
      workload("batch/v1", "CronJob", "a", `{jobTemplate: {spec: {template: ${template}}}}`),
      "/spec/jobTemplate/spec/template",
    ],
    [workload("argoproj.io/v1alpha1", "Rollout", "a"), "/spec/template"],
    [workload("v1", "Pod", "a", "{containers: [{name: app, image: app}]}"), ""],
  ])("reaches the pod of %s", async (base, pod) => {
    const [{ provenance }] = await preview(
      base,
      { engine: "strategic-merge", root: "pod-spec", text: "containers:\n  - name: app\n    image: new" },
      { engine: "airflow", root: "pod", text: "kind: Pod\nmetadata:\n  labels: {team: a}" },
    );
    expect(provenance).toContainEqual(
      expect.objectContaining({ path: `${pod}/spec/containers/0/image`, layer: 1, line: 3 }),
    );
    expect(provenance).toContainEqual(
      expect.objectContaining({ path: `${pod}/metadata/labels/team`, layer: 2, line: 3 }),
    );
    expect(provenance.filter(({ path }: never) => String(path).endsWith("/kind"))).toHaveLength(1);
  });

  test("is refused for an object without a pod", async () => {
    expect((await refusalOf(preview(service, { engine: "merge-patch", root: "pod", text: "{}" }))).message).toContain(
      "no pod template",
    );
  });
});

describe("several documents", () => {
  test("a layer applies to every workload by default", async () => {
    expect(await replicas({ text: "spec: {replicas: 2}" })).toEqual([2, 2]);
  });

  test("a text that names a document applies to that one", async () => {
    expect(await replicas({ text: "{kind: StatefulSet, metadata: {name: db}, spec: {replicas: 2}}" })).toEqual([
      undefined,
      2,
    ]);
  });

  test.each([
    { kind: "deployment" },
    { name: "web", namespace: "default" },
    { labelSelector: "tier in (web, api),!old" },
    { labelSelector: "tier!=db" },
  ])("the target %j chooses", async (target) => {
    expect(await replicas({ text: "spec: {replicas: 2}", target })).toEqual([2, undefined]);
  });

  test("a layer that matches nothing is a warning, or refused where its tool refuses it", async () => {
    const text = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: gone}}";
    const [{ findings }] = await preview(many, { engine: "merge-patch", text });
    expect(findings).toContainEqual(
      expect.objectContaining({ code: "no-match", severity: "warning", layer: 1, line: 1 }),
    );
    expect(await refusalOf(preview(many, { engine: "kustomize", text }))).toMatchObject({ code: "no-match", layer: 1 });
  });

  test("one refused workload does not hide the others", async () => {
    const [web, db] = await preview(many, {
      engine: "json-patch",
      text: "- {op: test, path: /metadata/name, value: web}",
    });
    expect(web.result.kind).toBe("Deployment");
    expect(db).toMatchObject({ name: "db", error: { layer: 1, line: 1 } });
  });

  test("a typed list gives its items their kind", async () => {
    const [{ result }] = await preview("{apiVersion: v1, kind: PodList, items: [{metadata: {name: a}}]}");
    expect(result).toEqual({ apiVersion: "v1", kind: "Pod", metadata: { name: "a" } });
  });

  test("a base without a workload is refused", async () => {
    expect(await refusalOf(preview(`${service}\n---\n${service}`))).toMatchObject({ code: "empty-base" });
  });
});

describe("layers", () => {
  const layer = { engine: "merge-patch", text: "spec: {replicas: 2}" };

  test("a disabled one is not read, and keeps its number", async () => {
    const [{ provenance }] = await preview(many, { engine: "merge-patch", text: "[", enabled: false }, layer);
    expect(provenance).toContainEqual(expect.objectContaining({ path: "/spec/replicas", layer: 2 }));
  });

  test.each([
    { engine: "helm" },
    { options: { force: true } },
    { engine: "airflow", options: { initContainers: "zip" } },
    { target: { labelSelector: "a b" } },
  ])("%j is refused", async (settings) => {
    expect(await refusalOf(preview(many, { ...layer, ...settings }))).toMatchObject({
      code: "invalid-option",
      layer: 1,
    });
  });

  test("there are at most 64", async () => {
    expect(await preview(many, ...Array(64).fill(layer))).toHaveLength(2);
    expect(await refusalOf(preview(many, ...Array(65).fill(layer)))).toMatchObject({ code: "limit" });
  });

  test("an edit re-reads only its own text", async () => {
    const before = await reopenStack(compositionOf(many, layer, layer));
    const after = await reopenStack(compositionOf(many, layer, { ...layer, text: "{}" }), before);
    expect(after.documents).toBe(before.documents);
    expect(after.layers[0]).toBe(before.layers[0]);
    expect(after.layers[1]).not.toBe(before.layers[1]);
  });

  test("only Airflow takes an empty base", async () => {
    expect((await preview("", { engine: "airflow", text: "metadata: {name: a}" }))[0].result).toEqual({
      metadata: { name: "a" },
    });
    expect(await refusalOf(preview("# nothing", layer))).toMatchObject({ code: "empty-base", layer: 0 });
  });
});
