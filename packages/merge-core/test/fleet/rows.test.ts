import { describe, expect, test } from "vitest";
import { groupedLines, sortRows } from "../../src/fleet/arrange.ts";
import { describeGroup, fleetSummary, groupRows } from "../../src/fleet/summary.ts";
import { writeFleetMarkdown } from "../../src/output/markdown.ts";
import { writeTable } from "../../src/output/table.ts";
import { batchesOf, rowsOf } from "./support.ts";
import { deployment, fleetOf, podPatch, SERVICE } from "./workloads.ts";

const namesOf = (rows) => rows.map(({ name }) => name);
const outcomesOf = (rows) => Object.fromEntries(rows.map(({ name, outcome }) => [name, outcome]));

const PRESET = {
  engine: "pod-preset",
  text: `apiVersion: settings.k8s.io/v1alpha1
kind: PodPreset
metadata: { name: proxy }
spec:
  selector: { matchLabels: { tier: web } }
  env:
    - { name: PROXY, value: squid }
`,
};
const labels = { tier: "web" };
const SIDECAR = podPatch("containers:\n  - { name: log, image: log:1, resources: { requests: { cpu: 250m } } }");

describe("a workload's outcome", () => {
  test("a target or a name in the text leaves the others not matched, and a Service gets no row", async () => {
    const base = [deployment("a"), SERVICE, deployment("b"), deployment("c", { replicas: 7 })];
    const scale = (name) => ({ engine: "merge-patch", text: "spec: { replicas: 7 }", target: { name } });
    const rows = await rowsOf(fleetOf(base, scale("a"), scale("c")));
    expect(outcomesOf(rows)).toEqual({ a: "changed", b: "not-matched", c: "unchanged" });
    expect(rows[0]).toMatchObject({ workload: 0, cpuMillis: 500, impact: { action: "in-place" } });
  });

  test("a preset that passes a pod by is not matched, and one that conflicts is a warning", async () => {
    const clash = deployment("clash", { labels, env: [{ name: "PROXY", value: "none" }] });
    const rows = await rowsOf(fleetOf([deployment("web", { labels }), deployment("db"), clash], PRESET));
    expect(outcomesOf(rows)).toEqual({ web: "changed", db: "not-matched", clash: "unchanged" });
    expect(fleetSummary(rows)).toEqual(["1 changed", "1 unchanged", "1 not matched", "1 with warnings"]);
    expect(groupRows(rows).map(namesOf)).toEqual([["clash"], ["web"], ["db"]]);
    expect(describeGroup([rows[2]])).toContain("PROXY");
  });

  test("the tool's refusal of one workload does not hide the others", async () => {
    const base = [deployment("with", { spec: { hostname: "h" } }), deployment("without")];
    const rows = await rowsOf(
      fleetOf(base, { engine: "json-patch", text: "- { op: remove, path: /spec/template/spec/hostname }" }),
    );
    expect(rows).toMatchObject([{ outcome: "changed" }, { outcome: "refused", error: { layer: 1, line: 1 } }]);
  });

  test("an error counts when the override caused it, even on a line of the base", async () => {
    const mounting = (mount) => ({
      volumes: [{ name: "data", emptyDir: {} }],
      initContainers: [{ name: "init", image: "init:1", volumeMounts: [{ name: mount, mountPath: "/data" }] }],
    });
    const base = [deployment("uses", { spec: mounting("data") }), deployment("broken", { spec: mounting("other") })];
    const rows = await rowsOf(fleetOf(base, podPatch("volumes: [{ name: data, $patch: delete }]")));
    expect(rows).toMatchObject([
      { outcome: "refused", findings: [{ severity: "error" }] },
      { outcome: "changed", findings: [] },
    ]);
  });
});

describe("many workloads", () => {
  const base = [
    deployment("web-10", { replicas: 3 }),
    deployment("web-9", { replicas: 5 }),
    deployment("odd", { spec: { initContainers: [{ name: "log", image: "log:0" }] } }),
  ];

  test("the totals count replicas, and leave out what would be refused", async () => {
    const rows = await rowsOf(fleetOf(base, SIDECAR));
    expect(fleetSummary(rows)).toEqual(["2 changed", "1 would be refused", "rolls 8 pods", "+2 CPU"]);
  });

  test("the same lines make the same change, whatever a container is called", async () => {
    const named = ["a", "b"].map((name) => deployment(name, { labels, container: name }));
    const groups = groupRows(await rowsOf(fleetOf(named, PRESET)));
    expect(groups.map(namesOf)).toEqual([["a", "b"]]);
    expect(describeGroup(groups[0])).toMatch(/^such as: /);
  });

  test("a patch that adds a container to one workload and changes it in others sets that one apart", async () => {
    const documents = [deployment("a"), deployment("b"), deployment("odd", { container: "main" })];
    const rows = await rowsOf(fleetOf(documents, podPatch("containers:\n  - name: app\n    image: app:2")));
    expect(groupRows(rows).map(namesOf)).toEqual([["odd"], ["a", "b"]]);
  });

  test("sorting and folding", async () => {
    const rows = await rowsOf(fleetOf(base, SIDECAR));
    const sorted = (by, reversed = false) => namesOf(sortRows(rows, { by, reversed }));
    expect(sorted("workload")).toEqual(["odd", "web-9", "web-10"]);
    expect(sorted("impact")).toEqual(["web-9", "web-10", "odd"]);
    expect(sorted("outcome", true)).toEqual(["web-10", "web-9", "odd"]);
    const lines = groupedLines(rows, new Set([rows[0].likeness]));
    expect(lines.map((line) => line.row?.name ?? line.group.length)).toEqual([1, "odd", 2]);
  });

  test("the table and the Markdown put the refused one first", async () => {
    const composition = fleetOf(base, SIDECAR);
    const rows = await rowsOf(composition);
    const [summary, , , first, second] = writeTable(rows).split("\n");
    expect(summary).toBe("2 changed · 1 would be refused · rolls 8 pods · +2 CPU");
    expect(first).toMatch(/Deployment\/odd +refused/);
    expect(second).toMatch(/Deployment\/web-10 +changed +rolls 3 pods +\+750m CPU/);
    expect(writeFleetMarkdown(rows, [], composition)).toMatch(
      /^### 3 workloads.*\*\*1 refused.*`Deployment\/odd`.*\*\*2 changed/s,
    );
  });
});

describe("a survey", () => {
  test("hands over its rows whenever it is due, with rising progress", async () => {
    const batches = await batchesOf(fleetOf([deployment("a"), SERVICE, deployment("b")], SIDECAR), () => true);
    expect(batches.map(({ rows }) => namesOf(rows))).toEqual([["a"], [], ["b"], []]);
    const progress = batches.map((batch) => batch.progress);
    expect(progress).toEqual([...new Set(progress)].toSorted((a, b) => a - b));
    expect(batches.map(({ end }) => end !== undefined)).toEqual([false, false, false, true]);
  });

  test("ends with what is wrong with the composition as a whole", async () => {
    const [broken] = await batchesOf(fleetOf([deployment("a"), deployment("b"), "a: [\n"]));
    expect(broken).toMatchObject({ rows: [{ name: "a" }, { name: "b" }], end: { refusal: { code: "syntax" } } });
    const [missed] = await batchesOf(fleetOf([deployment("a"), SERVICE], { ...SIDECAR, target: { name: "gone" } }));
    expect(missed.end.findings).toMatchObject([{ code: "no-match" }]);
  });
});
