import { expect, test, vi } from "vitest";
import { create, manifestsIn } from "../../../../scripts/demo/populate.ts";
import { kubeconfigAccess } from "../../src/cluster/router.ts";
import { routesOn } from "./support.ts";

const ROLLOUTS = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: rollouts.argoproj.io }
spec:
  group: argoproj.io
  scope: Namespaced
  names: { kind: Rollout, plural: rollouts }
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } }
`;

const titles = (rows) => rows.map(({ kind, name }) => `${kind}/${name}`);
const SHOP = [
  "Deployment/catalog",
  "Deployment/checkout",
  "Deployment/web",
  "StatefulSet/postgres",
  "CronJob/nightly-report",
];

export function readSuite(shared) {
  const ask = async (context, route, query = {}, options = {}) =>
    (await routesOn(kubeconfigAccess(shared.cluster.kubeconfig)))(route, { context, ...query }, options);

  test("namespaces, and rows for every kind", async () => {
    expect((await ask("admin", "namespaces")).namespaces).toEqual(expect.arrayContaining(["airflow", "shop"]));
    const { rows, problems } = await ask("admin", "workloads");
    expect(problems).toEqual([]);
    expect(titles(rows).toSorted()).toEqual([...SHOP, "DaemonSet/log-agent", "Pod/worker"].toSorted());
    const images = ["registry.example.com/shop/web:2.4.1"];
    expect(rows).toContainEqual({
      kind: "Deployment",
      namespace: "shop",
      name: "web",
      replicas: 5,
      ready: 5,
      images,
      initContainers: ["migrate"],
      madeByWorkload: false,
    });
    expect(rows.filter((row) => row.images.length === 0)).toEqual([]);
  });

  test("pages and label selectors", async () => {
    const query = { namespace: "shop", limit: 2 };
    const first = await ask("admin", "workloads", query);
    const second = await ask("admin", "workloads", { ...query, continue: first.continue });
    expect([first.rows.length, first.remaining, titles(second.rows), second.continue]).toEqual([
      4,
      1,
      ["Deployment/web"],
      undefined,
    ]);
    expect(titles((await ask("admin", "workloads", { selector: "app in (web, postgres)" })).rows)).toEqual([
      "Deployment/web",
      "StatefulSet/postgres",
    ]);
    expect(await ask("admin", "workloads", { selector: "app in" })).toMatchObject({ status: 400 });
  });

  test("a user who may read one namespace", async () => {
    const { rows, problems } = await ask("reader", "workloads", { namespace: "shop" });
    expect([titles(rows), problems]).toEqual([SHOP, []]);
    expect(await ask("reader", "namespaces")).toMatchObject({ status: 403, error: { code: "forbidden" } });
    expect((await ask("reader", "workloads")).error.message).toContain("Name a namespace");
    const { error } = await ask("reader", "workload", { kind: "Pod", namespace: "airflow", name: "worker" });
    expect(error.message).toContain("`get` on `pods` in the namespace `airflow`");
  });

  test("a forbidden kind does not hide the others", async () => {
    const { rows, problems } = await ask("deployer", "workloads", { namespace: "shop" });
    expect(titles(rows)).toEqual(SHOP.slice(0, 3));
    expect(problems).toContainEqual({
      kind: "Pod",
      code: "forbidden",
      message: expect.stringContaining("`list` on `pods`"),
    });
  });

  test("a manifest is whole and exact, and a fleet leaves out what its workloads made", async () => {
    const owner = '{"apiVersion":"apps/v1","kind":"DaemonSet","name":"log-agent","uid":"1","controller":true}';
    const spec =
      '{"terminationGracePeriodSeconds":9007199254740993,"containers":[{"name":"a","image":"a","args":["yes","<é😀>\\u0085\\u007f"]}]}';
    const pod = `{"metadata":{"name":"made","ownerReferences":[${owner}]},"spec":${spec}}`;
    expect((await shared.cluster.send("POST", "/api/v1/namespaces/monitoring/pods", pod)).status).toBe(201);
    const made = { kind: "Pod", namespace: "monitoring", name: "made" };
    for (const format of ["yaml", "json"]) {
      const { text } = await ask("admin", "workload", { ...made, format });
      expect(text).toMatch(/9007199254740993/);
      const [{ metadata, spec: read }] = manifestsIn(text);
      expect([metadata.managedFields.length, read.containers[0].args]).toEqual([1, ["yes", "<é😀>\u0085\u007f"]]);
    }
    const fleet = await ask("admin", "manifests", { namespace: "monitoring" });
    expect(manifestsIn(fleet.text)).toMatchObject([{ apiVersion: "apps/v1", kind: "DaemonSet" }]);
    expect((await ask("admin", "workloads", { namespace: "monitoring", kinds: "Pod" })).rows).toMatchObject([
      { madeByWorkload: true },
    ]);
    expect(await ask("admin", "workload", { ...made, name: "gone" })).toMatchObject({
      status: 404,
      error: { code: "not-found" },
    });
  });

  test("Argo Rollouts are listed and checked once they are served", async () => {
    await create(shared.cluster, manifestsIn(ROLLOUTS)[0], "test");
    const spec = { replicas: 2, template: { spec: { containers: [{ name: "a", image: "a" }] } } };
    const rollout = {
      apiVersion: "argoproj.io/v1alpha1",
      kind: "Rollout",
      metadata: { name: "canary", namespace: "default" },
      spec,
    };
    await vi.waitFor(() => create(shared.cluster, rollout, "test"), { timeout: 30_000, interval: 200 });
    expect((await ask("admin", "workloads", { namespace: "default" })).rows).toMatchObject([
      { kind: "Rollout", replicas: 2, images: ["a"] },
    ]);
    expect((await ask("reader", "workloads", { namespace: "shop" })).problems).toMatchObject([{ kind: "Rollout" }]);
    const composition = { version: 1, base: await ask("admin", "manifests", { namespace: "default" }) };
    const { layer } = await ask("admin", "dry-run", {}, { body: { context: "admin", composition } });
    expect(layer.text).toContain("accepts the workload and its Pod");
  });
}
