import { describe, expect, test } from "vitest";
import { findEngine } from "../../../src/engines/registry.ts";
import { errorsOf } from "../../../src/findings/errors/errors-of.ts";
import { traceWarnings } from "../../../src/findings/warnings/trace-warnings.ts";
import { podOf } from "../../../src/kubernetes/workload.ts";
import { lineOf } from "../../../src/tree/origin.ts";
import { nodeAt, valueOf } from "../../../src/tree/query.ts";
import { merge, refusalOf } from "../../support/merge.ts";

const POD = `apiVersion: v1
kind: Pod
metadata: {name: worker, creationTimestamp: null, labels: {app: worker}}
spec:
  hostNetwork: true
  containers:
    - name: base
      image: airflow:3
      resources: {requests: {cpu: 1}}
      securityContext: {runAsNonRoot: True}
`;
const DEPLOYMENT = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web:1}]}
`;
const inBase = (fields: string) => `spec: {containers: [{name: base, ${fields}}]}`;

test.each([
  ["spec: {containers: [{name: proxy}]}", "container-renamed", "renamed `base` to `proxy`"],
  [inBase("resources: {limits: {cpu: 2}}"), "requests-lost", "`requests.cpu`"],
  [inBase("securityContext: {runAsUser: 1}"), "security-context-lost", "`runAsNonRoot`"],
  [inBase('tty: "false"'), "quoted-boolean", "as the boolean true"],
  [inBase("command: run.sh"), "not-a-list", "its letters"],
  [inBase("lifecycle: none"), "not-a-map", "an empty one"],
  ["metadata: worker", "not-a-map", "an empty one"],
  [inBase("image: 3.10"), "value-respelled", '`3.10` as the text "3.1"'],
  [inBase("working_dir: /tmp"), "dropped-field", "spelled `workingDir`"],
  [inBase("image: null"), "no-effect", "cannot delete"],
  ["spec: {containers: [], hostNetwork: false}", "no-effect", "`false` as not set"],
])("%s warns of %s", async (text, code, words) => {
  const warnings = traceWarnings(await merge(POD, { engine: "airflow", text }));
  expect(warnings).toEqual([expect.objectContaining({ code, message: expect.stringContaining(words) })]);
});

test.each(["", "spec: {containers: [], hostPID: false, nodeName: null}", inBase("resources: {requests: {cpu: 2}}")])(
  "%j is no cause for a warning",
  async (text) => expect(traceWarnings(await merge(POD, { engine: "airflow", text }))).toEqual([]),
);

test("what Airflow drops from the base is its doing, at the base's line", async () => {
  const merged = await merge(`${POD}  node_name: a\n`, { engine: "airflow", text: "" });
  const spec = nodeAt(merged.result, ["spec"]);
  const removals = spec?.kind === "map" ? spec.removals : [];
  expect(removals.map(({ at, by, node }) => [at, by.source.layer, lineOf(node.origin)])).toEqual([
    ["node_name", 1, 11],
  ]);
});

test("after another tool, Airflow sees values and not their spellings", async () => {
  const layers = [
    { engine: "merge-patch", text: "metadata: {labels: {a: 1.0}}" },
    { engine: "airflow", text: "metadata: {labels: {b: 1.0}}" },
  ];
  const { result } = await merge(POD, ...layers);
  expect(["a", "b"].map((key) => valueOf(nodeAt(result, ["metadata", "labels", key])))).toEqual(["1", "1.0"]);
});

test("a Deployment is refused, with the root that would take it", async () => {
  const { message } = await refusalOf(merge(DEPLOYMENT, { engine: "airflow", text: "" }));
  expect(message).toContain("root to `pod`");
});

describe.each(findEngine("airflow")?.starters ?? [])("the starter $label", (starter) => {
  test.each([POD, DEPLOYMENT])("applies to workload %#", async (base) => {
    const layers = starter.layers((await merge(base)).base).map((layer) => ({ ...layer, engine: "airflow" }));
    const { result, stages } = await merge(base, ...layers);
    expect(stages.filter(({ before, after }) => before !== after)).toHaveLength(layers.length);
    if (base === POD) expect(errorsOf(result)).toEqual([]);
    const isOperator = starter.label === "KubernetesPodOperator";
    expect(valueOf(nodeAt(podOf(result), ["spec", "restartPolicy"]))).toBe(isOperator ? "Never" : undefined);
  });
});
