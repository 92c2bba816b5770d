import { expect, test } from "vitest";
import { proposeFix } from "../../src/editing/fixes/propose-fix.ts";
import { Session } from "../../src/view/session.ts";
import { pod } from "../findings/found.ts";
import { compositionOf } from "../support/merge.ts";

const BASE = pod(`spec:
  initContainers: [{name: first, image: a}, {name: second, image: b}]
  containers:
    - name: base
      image: app
      resources: {requests: {cpu: "1"}}
  volumes: [{name: data, emptyDir: {}}]
`);
const LEGACY = BASE.replace(
  "{name: web}",
  `{name: web, annotations: {pod.beta.kubernetes.io/init-containers: '[{"name": "old", "image": "c"}]'}}`,
);

test.each([
  [
    "requests-lost",
    "airflow",
    "spec:\n  containers:\n    - name: base\n      resources:\n        limits: {cpu: '2'}",
    /requests:\s+cpu: "1"/,
  ],
  [
    "container-renamed",
    "airflow",
    "spec:\n  containers:\n    - name: logs\n      image: logs",
    /- name: base\n\s+- name: logs/,
  ],
  [
    "volume-source",
    "strategic-merge",
    "spec:\n  volumes:\n    - name: data\n      configMap: {name: c}",
    /\$retainKeys/,
  ],
  [
    "init-container-reordered",
    "kustomize",
    pod("spec:\n  initContainers:\n    - name: second\n      image: c"),
    /- name: first\n\s+- name: second/,
  ],
  ["unknown-field", "merge-patch", "spec:\n  hostnam: h", /hostname: h/],
  ["dropped-field", "airflow", "spec:\n  containers: []\n  node_selector: {a: b}", /nodeSelector: \{a: b\}/],
  ["legacy-init-containers", "strategic-merge", "spec:\n  hostname: h", /name: old/],
])("%s under %s is fixed in its layer, whose comment stays", async (code, engine, text, written) => {
  const session = new Session();
  const composition = compositionOf(code.startsWith("legacy") ? LEGACY : BASE, { engine, text: `# Why.\n${text}\n` });
  const before = (await session.update(composition)).workload.findings.map((finding) => finding.code);
  expect(before).toContain(code);
  const { parts, diff, unreachable } = await proposeFix(session.subject, before.indexOf(code), { layer: 1 });
  expect([diff.length > 0, unreachable]).toEqual([true, []]);
  expect(parts.layers[0].text).toMatch(written);
  expect(parts.layers[0].text).toMatch(/^# Why\./);
  const { findings } = (await session.update({ ...composition, ...parts })).workload;
  expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
});
