import { expect, test } from "vitest";
import { legacyInitContainers } from "../../src/findings/warnings/legacy-init-containers.ts";
import { child, stringOf } from "../../src/tree/query.ts";
import { merge } from "../support/merge.ts";
import { at, found, patch } from "./found.ts";

const BETA = "pod.beta.kubernetes.io/init-containers";
const ALPHA = "pod.alpha.kubernetes.io/init-containers";
const json = (name: string, image = "a") => `'[{"name": "${name}", "image": "${image}"}]'`;

const annotated = (...annotations: string[]) => `apiVersion: v1
kind: Pod
metadata:
  name: web
  annotations:
${annotations.map((line) => `    ${line}\n`).join("")}spec:
  initContainers: [{name: field, image: a}]
  containers: [{name: app, image: app}]
`;

const legacyOf = async (base: string, ...layers: ReturnType<typeof patch>[]) =>
  legacyInitContainers((await merge(base, ...layers)).result);

test.each([
  ["beta beats the field", [`${BETA}: ${json("beta")}`], ["beta"]],
  ["alpha beats the field", [`${ALPHA}: ${json("alpha")}`], ["alpha"]],
  ["beta beats alpha", [`${ALPHA}: ${json("alpha")}`, `${BETA}: ${json("beta")}`], ["beta"]],
  ["an empty list means none, and still beats alpha", [`${ALPHA}: ${json("alpha")}`, `${BETA}: "[]"`], []],
  ["the text null means none", [`${BETA}: "null"`], []],
])("before 1.8, %s", async (_title, annotations, names) => {
  const legacy = await legacyOf(annotated(...annotations));
  expect(legacy?.old?.map((container) => stringOf(child(container, "name")))).toEqual(names);
  expect(legacy?.current.map((container) => stringOf(child(container, "name")))).toEqual(["field"]);
  expect((await found(annotated(...annotations))).map(({ code }) => code)).toEqual(["legacy-init-containers"]);
});

test.each([
  ['""', "it is empty"],
  ["null", "it is empty"],
  ["'[{name: a}]'", "not valid JSON"],
  [`'{"name": "a"}'`, "not a JSON list"],
])("the value %s was refused before 1.8, and is only a warning now", async (value, fault) => {
  expect(await found(annotated(`${BETA}: ${value}`))).toMatchObject([
    { severity: "warning", code: "legacy-init-containers", message: expect.stringContaining(fault) },
  ]);
});

test("origins lead into the annotation's JSON", async () => {
  const legacy = await legacyOf(
    annotated(`${BETA}: |`, '  [{"name": "a", "image": "a"},', '   {"name": "b", "image": "b"}]'),
  );
  expect(legacy?.old?.map((container) => at(child(container, "name")?.origin))).toEqual(["0:7", "0:8"]);
});

const agreeing = annotated(`${BETA}: ${json("field")}`);
const editField = "spec:\n  initContainers:\n    - name: field\n      image: b\n";
const editAnnotation = `metadata:\n  annotations:\n    ${BETA}: ${json("field", "b")}\n`;

test.each([
  [editField, "1:4", "Before Kubernetes 1.8 the annotation wins"],
  [editAnnotation, "1:3", "the annotation is ignored, so the edit does nothing"],
  ["spec:\n  initContainers:\n    - {name: field, $patch: delete}\n", "1:3", "the annotation wins"],
  ["spec:\n  initContainers: null\n", "1:2", "the annotation wins"],
])("an override that edits only one of the two is marked at its line: %j", async (text, place, words) => {
  const findings = await found(agreeing, patch(text));
  expect(findings.map(({ origin, message }) => [at(origin), message])).toEqual([
    [place, expect.stringContaining(words)],
  ]);
});

test("there is no warning while the two agree", async () => {
  expect(await found(agreeing)).toEqual([]);
  expect(await found(agreeing, patch(editAnnotation + editField))).toEqual([]);
});

test("null for both keys in a patch deletes them, so the field wins", async () => {
  const both = annotated(`${ALPHA}: ${json("alpha")}`, `${BETA}: ${json("beta")}`);
  expect(await legacyOf(both, patch(`metadata: {annotations: {${ALPHA}: null, ${BETA}: null}}`))).toBeUndefined();
  expect((await legacyOf(both, patch(`metadata: {annotations: {${BETA}: null}}`)))?.key).toBe(ALPHA);
});

test("only the template's annotations count in a workload", async () => {
  const annotations = `annotations: {${BETA}: "[]"}`;
  const job = (own: string, template: string) =>
    `{apiVersion: batch/v1, kind: Job, metadata: {${own}}, spec: {template: {metadata: {${template}}}}}`;
  expect(await legacyOf(job(annotations, ""))).toBeUndefined();
  expect((await legacyOf(job("", annotations)))?.old).toEqual([]);
});
