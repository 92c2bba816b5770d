import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kubectlEngines } from "../../src/engines/kubectl/index.ts";
import { kustomizeEngines } from "../../src/engines/kustomize/index.ts";
import { fatesOf } from "../../src/provenance/fates.ts";
import { Refusal } from "../../src/refusal.ts";
import { fold } from "../../src/stack/fold.ts";
import { openLayer } from "../../src/stack/open-layer.ts";
import { equal } from "../../src/tree/equal.ts";
import { type MapNode, type Node, unknown, withEntries, withItems } from "../../src/tree/node.ts";
import { stringOf } from "../../src/tree/query.ts";
import { jsonPatches, kinds, workloads } from "../support/arbitraries.ts";
import { merge } from "../support/merge.ts";
import { expectWholeTrace, testRecordedMerges } from "../support/recorded-cases.ts";
import { citedWarnings, valueAt } from "../support/trace-of.ts";

testRecordedMerges("patch-differential");

test.each([
  ["strategic-merge", false],
  ["merge-patch", false],
  ["json-patch", true],
  ["kustomize", false],
  ["kustomize", true],
])(
  "%s accounts for every value of a random patch (operations: %s)",
  async (engine, isList) => {
    const inputs = kinds.chain((kind) =>
      workloads(kind, "messy").chain((base) =>
        fc.tuple(fc.constant(base), isList ? jsonPatches(base) : workloads(kind, "patch")),
      ),
    );
    const traced = fc.asyncProperty(inputs, async ([base, patch]) => {
      const layer = { engine, text: JSON.stringify(patch, null, 1) };
      const merged = await merge(JSON.stringify(base), layer).catch((error) => {
        fc.pre(!(error instanceof Refusal));
        throw error;
      });
      expectWholeTrace(merged);
    });
    await fc.assert(traced, { seed: 1, numRuns: Number(process.env.RUNS ?? 100), endOnFailure: true });
  },
  600_000,
);

describe("starters", () => {
  const pod = "{spec: {containers: [{name: 'no', image: x}, {name: main, image: x, env: []}]}}";
  const object = (apiVersion: string, kind: string, rest: string) =>
    `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: web, namespace: shop}\n${rest}`;
  const bases = [
    object("v1", "Pod", pod.slice(1, -1)),
    object("apps/v1", "Deployment", `spec: {template: ${pod}}`),
    object("batch/v1", "CronJob", `spec: {jobTemplate: {spec: {template: ${pod}}}}`),
    object("argoproj.io/v1alpha1", "Rollout", `spec: {template: ${pod}}`),
    `apiVersion: v1\nkind: Pod\n${pod.slice(1, -1)}`,
  ];
  const starters = [...kubectlEngines, ...kustomizeEngines].flatMap(({ id, starters: own }) =>
    own.map((starter) => [starter.label, id, starter] as const),
  );

  test.each(starters)("%s changes any workload, and loses nothing", async (_label, engine, starter) => {
    for (const base of bases) {
      const layers = starter.layers((await merge(base)).result).map((layer) => ({ ...layer, engine }));
      const merged = await merge(base, ...layers);
      expect(equal(merged.base, merged.result)).toBe(false);
      expect(citedWarnings(merged)).toEqual([]);
      expect(
        [...fatesOf(merged).values()].filter(({ kind }) => ["no-effect", "removed", "overridden"].includes(kind)),
      ).toEqual([]);
      expect(JSON.stringify(valueAt(merged, "")).match(/"image"/g)).toHaveLength(2);
    }
  });
});

describe("unknown values in the base", () => {
  const hide = (node: Node): Node => {
    if (node.kind === "list") return withItems(node, node.items.map(hide));
    if (node.kind === "map")
      return withEntries(node, new Map([...node.entries].map(([key, value]) => [key, hide(value)])));
    return stringOf(node) === "HIDDEN" ? unknown("f()", node.origin) : node;
  };
  const BASE = `apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {hostname: HIDDEN, nodeSelector: HIDDEN, containers: [{name: HIDDEN}, HIDDEN, {name: app, env: HIDDEN}]}`;
  const HIDDEN = "<unknown: f()>";
  const patched = async (engine: string, text: string) => {
    const object = hide((await merge(BASE)).result) as MapNode;
    const merged = fold({ object, alone: true, isWorkload: true }, [
      await openLayer({ engine, text, root: "pod-spec" }, 1),
    ]);
    expectWholeTrace(merged);
    return merged;
  };

  test.each(["strategic-merge", "merge-patch", "kustomize"])(
    "%s replaces one, and cannot see into one",
    async (engine) => {
      const merged = await patched(engine, "{hostname: a, nodeSelector: {a: b}}");
      expect(valueAt(merged, "/spec")).toMatchObject({ hostname: "a", nodeSelector: HIDDEN });
    },
  );

  test.each(["strategic-merge", "kustomize"])("%s keeps items whose key is unknown", async (engine) => {
    const containers = valueAt(
      await patched(engine, "containers: [{name: app, image: x, env: [{name: A}]}]"),
      "/spec/containers",
    );
    expect(containers).toHaveLength(3);
    expect(containers).toEqual(
      expect.arrayContaining([{ name: HIDDEN }, HIDDEN, { name: "app", image: "x", env: HIDDEN }]),
    );
  });

  test("a JSON patch is not refused for what it cannot see", async () => {
    const text =
      "- {op: test, path: /hostname, value: a}\n- {op: add, path: /nodeSelector/a/b, value: c}\n- {op: remove, path: /containers/1/x}";
    expect(valueAt(await patched("json-patch", text), "/spec/nodeSelector")).toBe(HIDDEN);
  });
});
