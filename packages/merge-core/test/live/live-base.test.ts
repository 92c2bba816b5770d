import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bookkeepingPaths } from "../../src/live/bookkeeping.ts";
import { managerWarnings } from "../../src/live/manager-warnings.ts";
import { describeManager, managersAt } from "../../src/live/managers.ts";
import { snapshotChanges } from "../../src/live/snapshot-changes.ts";
import { lineOf } from "../../src/tree/origin.ts";
import { parsePointer, toPointer } from "../../src/tree/path.ts";
import { nodeAt } from "../../src/tree/query.ts";
import { merge } from "../support/merge.ts";

const web = readFileSync(new URL("fixtures/web.yaml", import.meta.url), "utf8");
const podSpec = (text) => ({ engine: "strategic-merge", root: "pod-spec", text });
const NEW_IMAGE = "initContainers:\n- name: migrate\n  image: other";
const owners = ({ base, result }, pointer) =>
  managersAt(base, nodeAt(result, parsePointer(pointer)).origin).map(describeManager);
const warnings = async (base, ...layers) => managerWarnings(await merge(base, ...layers));

describe("managers", () => {
  test("a field names its manager and the time, wherever a layer has moved it", async () => {
    const merged = await merge(web, podSpec("initContainers: [{ name: first, image: a }]"));
    expect(owners(merged, "/spec/template/spec/initContainers/0/image")).toEqual([]);
    expect(owners(merged, "/spec/template/spec/initContainers/1/args/1")).toEqual([
      expect.stringMatching(/^helm, 20\d\d-/),
    ]);
    expect(owners(merged, "/spec/template/spec/containers/0/ports/0/name")).toHaveLength(1);
    expect(owners(merged, "/spec/replicas")).toEqual([
      expect.stringMatching(/^kube-controller-manager \(an autoscaler\)/),
    ]);
    expect(owners(merged, "/metadata/name")).toEqual([]);
  });

  test("the items of a custom kind's list have their own managers", async () => {
    const entry = (manager, name) => ({
      manager,
      fieldsV1: { "f:spec": { "f:steps": { [`k:{"id":"${name}"}`]: { "f:id": {} } } } },
    });
    const metadata = { managedFields: [entry("one", "a"), entry("two", "b")] };
    const merged = await merge(
      JSON.stringify({
        apiVersion: "example.com/v1",
        kind: "Flow",
        metadata,
        spec: { steps: [{ id: "b" }, { id: "a" }] },
      }),
    );
    expect([owners(merged, "/spec/steps/0/id"), owners(merged, "/spec/steps/1/id")]).toEqual([["two"], ["one"]]);
  });
});

describe("overriding what another tool keeps in sync", () => {
  test("is a warning at the override's line", async () => {
    const [warning, ...others] = await warnings(web, podSpec(NEW_IMAGE));
    expect(others).toEqual([]);
    expect(warning.field).toBe("spec.template.spec.initContainers[0].image");
    expect(warning.message).toMatch(/init container `migrate`.*Helm/);
    expect([warning.origin.source.layer, lineOf(warning.origin)]).toEqual([1, 3]);
  });

  test.each([
    ["a removal", web, podSpec("initContainers: [{ name: migrate, $patch: delete }]"), /removed.*Helm/],
    ["replicas", web, { engine: "merge-patch", text: "spec: { replicas: 1 }" }, /an autoscaler/],
    ["Argo CD", web.replace("manager: helm", "manager: argocd-controller"), podSpec(NEW_IMAGE), /Argo CD/],
    ["Flux", web.replace("manager: helm", "manager: kustomize-controller"), podSpec(NEW_IMAGE), /Flux/],
    [
      "an operator",
      web
        .replace("manager: helm", "manager: shop-operator")
        .replace(
          "\nmetadata:\n",
          "\nmetadata:\n  ownerReferences: [{ apiVersion: example.com/v1, kind: Shop, name: main, controller: true }]\n",
        ),
      podSpec(NEW_IMAGE),
      /operator `shop-operator`/,
    ],
  ])("%s", async (_name, base, layer, message) => {
    expect((await warnings(base, layer)).map((each) => each.message)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["a new field", web, podSpec("hostname: shop")],
    ["the same amount", web, podSpec("containers: [{ name: web, resources: { requests: { cpu: '0.25' } } }]")],
    ["a field that a person set", web.replace("manager: helm", "manager: kubectl-edit"), podSpec(NEW_IMAGE)],
    [
      "a layer that acts at pod creation",
      web,
      { engine: "airflow", root: "pod", text: "spec: { containers: [{ name: web, image: other }] }" },
    ],
    [
      "the manager's own apply",
      web,
      {
        engine: "server-side-apply",
        options: { fieldManager: "helm", force: true },
        text: "{ apiVersion: apps/v1, kind: Deployment, metadata: { name: web }, spec: { revisionHistoryLimit: 2 } }",
      },
    ],
  ])("%s is no cause for one", async (_name, base, layer) => {
    expect(await warnings(base, layer)).toEqual([]);
  });
});

test("status and the server's metadata are bookkeeping", async () => {
  const folded = bookkeepingPaths((await merge(web)).base).map(toPointer);
  const metadata = ["creationTimestamp", "generation", "managedFields", "resourceVersion", "uid"];
  expect(folded.toSorted()).toEqual([...metadata.map((key) => `/metadata/${key}`), "/status"]);
});

describe("two snapshots", () => {
  test("do not differ by status or bookkeeping", () => {
    const later = web
      .replace("readyReplicas: 5", "readyReplicas: 4")
      .replace(/resourceVersion: .*/, 'resourceVersion: "999"')
      .replace("\n  annotations:\n", '\n  annotations:\n    deployment.kubernetes.io/revision: "2"\n');
    expect(snapshotChanges(web, later)).toEqual([]);
  });

  test("tell what changed and who has it", () => {
    expect(snapshotChanges(web, web.replace("value: info", "value: debug"))).toMatchObject([
      {
        workload: "Deployment/web",
        path: "/spec/template/spec/containers/0/env/0/value",
        before: "info",
        after: "debug",
        managers: [{ name: "helm" }],
      },
    ]);
  });

  test("tell which workloads came and went", () => {
    expect(snapshotChanges(web, web.replace("\n  name: web\n", "\n  name: api\n"))).toMatchObject([
      { workload: "Deployment/web", summary: "it was deleted" },
      { workload: "Deployment/api", summary: "it was created" },
    ]);
  });
});
