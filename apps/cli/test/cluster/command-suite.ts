// Run by the API's real-cluster test, so that one cluster and one audit log serve both.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { manifestsIn } from "../../../../scripts/demo/populate.ts";
import { COMMAND, startPodloom } from "../../../../scripts/local/podloom.ts";
import { clientOf } from "../../../api/test/cluster/support.ts";

export function commandSuite(shared) {
  const preview = (flags, input = "") =>
    new Promise((resolve) => {
      const { directory, kubeconfig } = shared.cluster;
      const env = { HOME: directory, KUBECONFIG: kubeconfig };
      const done = (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr });
      execFile(process.execPath, [COMMAND, "preview", ...flags.split(" ")], { env }, done).stdin.end(input);
    });

  test.each([
    ["deploy/web", ["web"]],
    ["StatefulSets.v1.apps/postgres --context reader", ["postgres"]],
    ["po/worker -n airflow", ["worker"]],
    ["cronjobs.batch,sts", ["nightly-report", "postgres"]],
    ["all -A -l app=log-agent", ["log-agent"]],
  ])("--workload %s", async (flags, names) => {
    const { status, stdout } = await preview(`--workload ${flags}`);
    expect([status, manifestsIn(stdout).map(({ metadata }) => metadata.name)]).toEqual([0, names]);
  });

  test("-o blame names the field managers, and overriding their fields warns", async () => {
    const flags = "--workload deploy/checkout -o blame --layer merge-patch=-";
    const { stdout, stderr } = await preview(flags, "spec: { replicas: 9 }");
    expect(stdout).toMatch(/image: postgres:17.2 +#.*argocd-controller/);
    expect(stderr).toContain("Argo CD");
  });

  test("says which kinds it had to leave out", async () => {
    const { stdout, stderr } = await preview("--workload all --context deployer");
    expect(manifestsIn(stdout)).toHaveLength(3);
    expect(stderr).toContain("Left out every StatefulSet");
  });

  test("--dry-run puts admission's changes in the template, and fails on a refusal", async () => {
    const flags = "--workload deploy/web --dry-run --layer strategic-merge=- --root pod-spec";
    const { status, stdout } = await preview(flags, "initContainers: [{ name: migrate, image: other }]");
    const { initContainers } = manifestsIn(stdout)[0].spec.template.spec;
    expect([status, initContainers]).toMatchObject([0, [{ image: "other" }, { name: "mesh-init" }]]);
    expect(await preview(flags, "hostNetwork: true")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("violates PodSecurity"),
    });
  });

  test("--dry-run reports a refused override at its line", async () => {
    const flags = "--workload deploy/web --dry-run --layer json-patch=-";
    const { status, stderr } = await preview(flags, "- { op: remove, path: /spec/nothing }");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^stdin:1\b.*nothing/)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ["secret/web", "not a kind of workload"],
    ["deploy/gone", "There is no Deployment `gone`"],
    ["all -n default", "There is no workload"],
    ["deploy/web -A", "choose among many"],
    ["deploy/web --kubeconfig no-such-file", "no kubeconfig at no-such-file"],
    ["deploy/web --context reader --dry-run", "`update` on `deployments.apps`"],
  ])("--workload %s is refused in one line", async (flags, message) => {
    const { status, stderr } = await preview(`--workload ${flags}`);
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
  });

  test("the server wants the launch token, and shows no credential in an answer or a log", async () => {
    const podloom = await startPodloom(["--kubeconfig", shared.cluster.kubeconfig, "--log-level", "info"]);
    onTestFinished(() => podloom.stop());
    const base = `${podloom.origin}/api/v1/cluster`;
    const call = clientOf(base, { authorization: `Bearer ${podloom.token}` });
    const query = { context: "admin", kind: "Deployment", namespace: "shop", name: "web" };
    const body = { context: "admin", composition: { version: 1, base: await call("workload", query) } };
    const reads = ["contexts", "namespaces", "workloads", "manifests", "workload"].map((route) => [route, query]);
    const answers = [];
    for (const request of [...reads, ["dry-run", {}, { body }]]) {
      expect((await clientOf(base)(...request)).status).toBe(401);
      answers.push(await call(...request));
    }
    answers.push(await call("namespaces", { context: "reader" }));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 200, 403]);
    await podloom.stop();
    expect(podloom.output()).toContain("/api/v1/cluster");
    for (const { user } of JSON.parse(readFileSync(shared.cluster.kubeconfig, "utf8")).users) {
      expect(JSON.stringify(answers) + podloom.output()).not.toContain(user.token);
    }
  });
}
