import { describe, expect, test } from "vitest";
import { compositionOf } from "../../support/merge.ts";
import { reviewAll, reviewed } from "./reviewed.ts";

const init = (image: string, more = "") => `init_container {\nname = "init"\nimage = ${image}\n${more}\n}`;
const spec = (blocks: string) => `spec {\n${blocks}\ncontainer {\nname = "app"\nimage = "app"\n}\n}`;
const pod = (blocks: string, settings = "") =>
  `resource "kubernetes_pod_v1" "a" {\nmetadata {\nname = "a"\n}\n${spec(blocks)}\n${settings}\n}\n`;
const deployment = (blocks: string) =>
  `resource "kubernetes_deployment" "a" {\nmetadata {\nname = "a"\n}\nspec {\nselector {\nmatch_labels = { a = "b" }\n}\n` +
  `template {\nmetadata {\nlabels = { a = "b" }\n}\n${spec(blocks)}\n}\n}\n}\n`;

test("provider 1.x replaced a Deployment for a new init container, and 3.x updates it", async () => {
  const planWith = async (provider: string) =>
    (await reviewed(deployment(""), { engine: "terraform", text: deployment(init('"a"')), options: { provider } }))
      .plan;
  expect([await planWith("1.x"), await planWith("3.x")]).toMatchObject([{ action: "replace" }, { action: "update" }]);
});

test("a layer of another tool is planned as if the HCL were edited, and marked at its own line", async () => {
  const patch = "spec:\n  initContainers:\n    - name: init\n      image: b\n";
  const { plan, marks } = await reviewed(pod(init('"a"')), { engine: "strategic-merge", text: patch });
  expect(plan).toMatchObject({ action: "replace", forcedBy: [{ attribute: "spec[0].init_container[0].image" }] });
  expect(marks).toEqual(["terraform-forces-replacement 1:4"]);
});

test("an init container inherits a sidecar's restart policy by position", async () => {
  const sidecar = init('"a"', 'restart_policy = "Always"');
  const first = init('"b"').replace('"init"', '"first"');
  const { findings, result } = await reviewed(deployment(sidecar), deployment(`${first}\n${sidecar}`));
  expect(findings.map(({ code }) => code)).toContain("terraform-inherits-by-position");
  expect(result.spec.template.spec.initContainers[0]).toMatchObject({ name: "first", restartPolicy: "Always" });
});

describe("meta-arguments", () => {
  const edited = (settings: string) => reviewed(pod(init('"a"'), settings), pod(init('"b"'), settings));

  test("ignore_changes holds an edit back", async () => {
    const { plan, result } = await edited("lifecycle {\nignore_changes = [spec[0].init_container[0].image]\n}");
    expect([plan?.action, result.spec.initContainers[0].image]).toEqual(["no-op", "a"]);
  });

  test.each([
    ["prevent_destroy", "terraform-prevent-destroy"],
    ["create_before_destroy", "terraform-apply-fails"],
  ])("%s makes a replacement fail", async (setting, code) => {
    const { findings } = await edited(`lifecycle {\n${setting} = true\n}`);
    expect(findings.map((finding) => finding.code)).toContain(code);
  });

  test("a lower count destroys the last instance only", async () => {
    const counted = (count: number) => pod("", `count = ${count}`).replace('name = "a"', 'name = "a-${count.index}"');
    const instances = await reviewAll(compositionOf(counted(2), { engine: "terraform", text: counted(1) }));
    expect(instances.map(({ plan }) => plan?.action)).toEqual(["no-op", "replace"]);
    expect(instances[1].plan.summary).toContain("not create it again");
  });

  test("an unknown for_each makes the verdict uncertain", async () => {
    expect((await edited("for_each = data.x.y.z")).plan?.uncertain).toBeTruthy();
  });
});

test("an edit to an unknown value is an uncertain replacement", async () => {
  const { plan } = await reviewed(pod(init('"a"')), pod(init("data.image.latest.name")));
  expect(plan).toMatchObject({ action: "replace", uncertain: expect.anything() });
});
