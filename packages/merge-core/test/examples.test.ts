import { describe, expect, test } from "vitest";
import { dagFile, gitSyncByName, sidecarOnBase } from "../src/examples/airflow.ts";
import { applyDeletesInjected } from "../src/examples/apply.ts";
import { hungryInitContainer, legacyAnnotation } from "../src/examples/findings.ts";
import { EXAMPLE_GROUPS } from "../src/examples/index.ts";
import { kustomizeReorders, strategicOrMerge } from "../src/examples/patches.ts";
import { presetConflict, presetReachesInit } from "../src/examples/pod-preset.ts";
import { terraformDeployment, terraformPod } from "../src/examples/terraform.ts";
import type { Layer } from "../src/composition.ts";
import type { Example } from "../src/examples/example.ts";
import { Session } from "../src/view/session.ts";

/** Opens an example, with the change to its last layer that its story suggests. */
async function open({ composition }: Example, change: (layer: Layer) => Partial<Layer> = () => ({})) {
  const last = composition.layers.at(-1)!;
  const session = new Session();
  const view = await session.update({
    ...composition,
    layers: composition.layers.with(-1, { ...last, ...change(last) }),
  });
  expect(view.refusal).toBeUndefined();
  const workload = view.workload!;
  const { spec } = JSON.parse(session.output("json")!);
  return {
    ...workload,
    session,
    choices: view.choices,
    pod: spec.template?.spec ?? spec,
    order: workload.startup!.containers.map(({ name }) => name),
    codes: workload.findings.map(({ code }) => code),
  };
}

test.each(EXAMPLE_GROUPS.flatMap(({ examples }) => examples))(
  "$title is valid and selects a field that exists",
  async (example) => {
    const { verdict, session } = await open(example);
    expect(verdict.validity).toBe("valid");
    const field = example.composition.view?.field;
    if (field) expect(session.explain(field)).toBeDefined();
  },
);

describe("each example tells its story", () => {
  test("git-sync is merged by name, and duplicated by older providers", async () => {
    const { pod } = await open(gitSyncByName);
    expect(pod.initContainers).toMatchObject([
      { image: expect.stringContaining("v4.5.0"), volumeMounts: [{ name: "dags" }] },
    ]);
    const appended = await open(gitSyncByName, () => ({ options: { initContainers: "append" } }));
    expect(appended.order).toEqual(["git-sync", "git-sync", "base"]);
    expect(appended.verdict.validity).toBe("invalid");
  });

  test("a sidecar takes the place of base until it has a placeholder", async () => {
    expect((await open(sidecarOnBase)).order).toEqual(["git-sync", "log-shipper"]);
    const mended = await open(sidecarOnBase, ({ text }) => ({
      text: text.replace("    - ", "    - name: base\n    - "),
    }));
    expect(mended.order).toEqual(["git-sync", "base", "log-shipper"]);
  });

  test("the DAG offers two tasks, and the first loses the requests", async () => {
    const { choices, codes } = await open(dagFile);
    expect(choices[1]?.task?.map(({ value }) => value)).toEqual(["train", "publish"]);
    expect(codes).toContain("requests-lost");
    expect((await open(dagFile, () => ({ options: { task: "publish" } }))).pod.nodeSelector).toEqual({ pool: "spot" });
  });

  test("a strategic merge puts the new init container first, and a merge patch leaves only that one", async () => {
    expect((await open(strategicOrMerge)).order).toEqual(["warm-cache", "wait-for-db", "migrate", "app"]);
    expect((await open(strategicOrMerge, () => ({ enabled: true }))).order).toEqual(["warm-cache", "app"]);
  });

  test("kustomize reorders what kubectl leaves alone", async () => {
    expect((await open(kustomizeReorders)).order).toEqual(["migrate", "wait-for-db", "app"]);
    const byKubectl = await open(kustomizeReorders, () => ({ engine: "strategic-merge" }));
    expect(byKubectl.order).toEqual(["wait-for-db", "migrate", "app"]);
  });

  test("apply deletes the injected container that server-side apply keeps", async () => {
    expect((await open(applyDeletesInjected)).order).toEqual(["app"]);
    const serverSide = await open(applyDeletesInjected, () => ({ engine: "server-side-apply" }));
    expect(serverSide.order).toEqual(["mesh-init", "app"]);
  });

  test("a preset reaches the init container", async () => {
    const { pod } = await open(presetReachesInit);
    expect(pod.initContainers).toMatchObject([{ env: [{}, { name: "HTTPS_PROXY" }], volumeMounts: [{ name: "ca" }] }]);
  });

  test("one conflict cancels both presets", async () => {
    expect((await open(presetConflict)).pod.containers[0].env).toBeUndefined();
    const agreed = await open(presetConflict, ({ text }) => ({ text: text.replace("Europe/Berlin", "UTC") }));
    expect(agreed.pod.containers[0].env).toHaveLength(2);
  });

  test("Terraform replaces the Pod and updates the Deployment", async () => {
    expect(await open(terraformPod)).toMatchObject({ impact: { action: "in-place" }, plan: { action: "replace" } });
    expect(await open(terraformDeployment)).toMatchObject({
      impact: { action: "rollout" },
      plan: { action: "update" },
    });
  });

  test("an init container sets the pod's memory request", async () => {
    const { after } = (await open(hungryInitContainer)).resources;
    expect(after).toMatchObject({ memoryBytes: (4096 + 128) * 2 ** 20, memory: { setBy: "init-container" } });
  });

  test("the legacy annotation wins before 1.8 and is ignored since", async () => {
    expect((await open(legacyAnnotation)).legacyInit).toMatchObject({
      before18: [{ name: "fix-owner" }, { image: "example.com/wiki:1.0" }],
      since18: [{ image: "example.com/wiki:2.0" }],
    });
  });
});
