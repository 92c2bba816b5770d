import { compose } from "@podloom/merge-core/compose";
import { reportFinding } from "@podloom/merge-core/findings/report";
import { withAdmissionLayer } from "@podloom/merge-core/live/admission-layer";
import { toJson } from "@podloom/merge-core/tree/json";
import { expect, test } from "vitest";
import { expectWholeTrace } from "../../../../packages/merge-core/test/support/recorded-cases.ts";
import { create, manifestsIn } from "../../../../scripts/demo/populate.ts";
import { kubeconfigAccess } from "../../src/cluster/router.ts";
import { routesOn } from "./support.ts";

const JOB = `apiVersion: batch/v1
kind: Job
metadata: { name: once }
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: app
`;

const podSpec = (text) => ({ engine: "strategic-merge", root: "pod-spec", text });
const names = (containers) => containers.map(({ name }) => name);

export function dryRunSuite(shared) {
  const routes = () => routesOn(kubeconfigAccess(shared.cluster.kubeconfig));
  const live = async (kind, name, namespace = "shop") =>
    (await (await routes())("workload", { context: "admin", kind, namespace, name })).text;

  /** Does what the page does: asks, adds the layer, and merges again. */
  async function check(text, layers = [], request = {}) {
    const asked = { version: 1, base: { text }, layers };
    const answer = await (
      await routes()
    )("dry-run", {}, { body: { context: "admin", composition: asked, ...request } });
    if (!answer.layer) return answer;
    const composition = withAdmissionLayer(asked, answer.layer);
    const workloads = [];
    await compose(composition, ({ document, analysis: { merged, findings } }) => {
      if (document.alone) expectWholeTrace(merged);
      const said = findings.filter(({ code }) => /^cluster-(?!admission)/.test(code)).map(reportFinding);
      const changes = findings.filter(({ code }) => code === "cluster-admission").map(({ message }) => message);
      workloads.push({ result: toJson(merged.result), said, changes });
    });
    return { ...workloads[0], workloads, composition };
  }

  test("shows the injected container and the LimitRange's defaults, and stores nothing", async () => {
    const web = await live("Deployment", "web");
    const { result, said, changes, composition } = await check(web, [
      podSpec("initContainers: [{ name: migrate, image: other }]"),
    ]);
    const resources = { limits: { memory: "256Mi" }, requests: { cpu: "50m", memory: "64Mi" } };
    const [migrate, ...injected] = result.spec.template.spec.initContainers;
    expect(migrate).toMatchObject({ image: "other", resources });
    expect(injected).toEqual([{ name: "mesh-init", image: "registry.example.com/mesh/init:1.4.2", resources }]);
    expect(said).toMatchObject([{ code: "cluster-accepted" }]);
    expect(changes).toContain("At admission, init container `mesh-init` was added.");
    expect((await check(web, composition.layers)).composition).toEqual(composition);
    expect(await live("Deployment", "web")).toBe(web);
  });

  test("changes nothing where admission does nothing", async () => {
    for (const text of [
      JOB,
      await live("Pod", "worker", "airflow"),
      await live("DaemonSet", "log-agent", "monitoring"),
    ]) {
      const { composition, said } = await check(text, [], { namespace: "default" });
      expect(composition.layers[0].text).not.toMatch(/^pod:/m);
      expect(said).toMatchObject([{ code: "cluster-accepted" }]);
    }
  });

  test("takes each workload of a fleet, or the chosen one", async () => {
    const { text } = await (await routes())("manifests", { context: "admin", namespace: "shop" });
    const isInjected = ({ result }) => JSON.stringify(result).includes('"name":"mesh-init"');
    const { workloads } = await check(text);
    expect(workloads.map(isInjected)).toEqual([true, true, true, true, true]);
    expect(workloads[3].result.spec.template.spec.volumes).toBeUndefined();
    expect((await check(text, [], { workload: 1 })).workloads.map(isInjected)).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
    expect(await check(text, [], { workload: 5 })).toMatchObject({ status: 400 });
  });

  test("sends Airflow's pod, which may have no kind or name", async () => {
    const layer = { engine: "airflow", text: "spec: { containers: [{ name: base, image: airflow }] }" };
    const { result, said } = await check("", [layer]);
    expect([names(result.spec.initContainers), said.map(({ code }) => code)]).toEqual([
      ["mesh-init"],
      ["cluster-accepted"],
    ]);
  });

  test.each([
    ["an invalid value", "containers:\n- name: app\n  imagePullPolicy: Often", "cluster-refusal", /Often/, 1, 3],
    ["an unknown field", "containers:\n- name: app\n  comand: [x]", "cluster-refusal", /unknown field "comand"/, 1, 3],
    ["a wrong type", "containers:\n- name: app\n  args: x", "cluster-refusal", /`args` must be/, 1, 3],
    [
      "what only a Pod is refused",
      "containers:\n- name: app\n  resources: { limits: { memory: 5Gi } }",
      "cluster-refusal",
      /the Pod: maximum memory/,
      0,
      7,
    ],
    ["a warning", "nodeSelector:\n  beta.kubernetes.io/os: linux", "cluster-warning", /use "kubernetes.io\/os"/, 1, 2],
  ])("tells %s once, at its line", async (_name, patch, code, message, layer, line) => {
    const { said } = await check(JOB, [podSpec(patch)]);
    expect(said.filter(({ severity }) => severity !== "info")).toMatchObject([
      { code, message: expect.stringMatching(message), layer, line },
    ]);
  });

  test("updates what exists, so an immutable field is refused", async () => {
    const { said } = await check(await live("StatefulSet", "postgres"), [
      { engine: "merge-patch", text: "spec: { serviceName: other }" },
    ]);
    expect(said).toMatchObject([
      { code: "cluster-refusal", field: "spec", message: expect.stringContaining("Forbidden") },
    ]);
  });

  test("keeps the env values that a refusal prints out of the layer", async () => {
    const job = `${JOB}          env: [{ name: DB_PASSWORD, value: stored-password }]\n`;
    const pod = {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "once" },
      spec: manifestsIn(job)[0].spec.template.spec,
    };
    for (const manifest of [manifestsIn(job)[0], pod]) {
      await create(shared.cluster, { ...manifest, metadata: { name: "once", namespace: "airflow" } }, "test");
      const layer = podSpec("containers: [{ name: app, env: [{ name: DB_PASSWORD, value: new-password }] }]");
      const { said, composition } = await check(await live(manifest.kind, "once", "airflow"), [layer]);
      expect(said).toMatchObject([
        { code: "cluster-refusal", message: expect.stringMatching(/immutable|may not change/) },
      ]);
      expect(composition.layers[1].text).not.toContain("-password");
    }
  });

  test("tells of a namespace that does not exist", async () => {
    expect((await check(JOB, [], { namespace: "gone" })).said).toMatchObject([
      { message: expect.stringContaining('"gone" not found') },
    ]);
  });

  test("names the verbs that a user lacks", async () => {
    const web = await live("Deployment", "web");
    const { status, error } = await check(web, [], { context: "reader" });
    expect([status, error.message]).toEqual([
      403,
      expect.stringMatching(/`update` on `deployments.apps`.*`create` on `pods`/),
    ]);
    expect((await check(web, [], { context: "deployer" })).said).toMatchObject([
      { code: "cluster-unchecked", message: expect.stringContaining("`create` on `pods`") },
      { code: "cluster-accepted", message: "`deployer` accepts the workload in a dry run." },
    ]);
  });

  test("refuses a mask and a Secret", async () => {
    const masked = await check(JOB, [podSpec("hostname: __MASKED_1__")]);
    expect(masked).toMatchObject({ status: 422, error: { code: "unknown-value", layer: 1, line: 1 } });
    const secret = "{ apiVersion: v1, kind: Secret, metadata: { name: web } }";
    expect(await check(secret)).toMatchObject({ status: 422, error: { code: "unsupported" } });
    expect((await check(`${JOB}---\n${secret}`)).said).toMatchObject([{ code: "cluster-accepted" }]);
  });
}
