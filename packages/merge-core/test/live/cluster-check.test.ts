import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reviewAdmission } from "../../src/engines/admission/review.ts";
import { findingsOf } from "../../src/findings/findings-of.ts";
import { asStored } from "../../src/kubernetes/stored/as-stored.ts";
import { withAdmissionLayer } from "../../src/live/admission-layer.ts";
import { admissionLayer, mergesToCheck, podRequest } from "../../src/live/cluster-check.ts";
import { maskComposition } from "../../src/masking/mask-composition.ts";
import { fromJson, toJson } from "../../src/tree/json.ts";
import { lineOf } from "../../src/tree/origin.ts";
import { compositionOf, mergeOne, refusalOf } from "../support/merge.ts";
import { expectWholeTrace } from "../support/recorded-cases.ts";

const BASE = `apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  template:
    metadata:
      labels: { app: web }
    spec:
      initContainers:
        - { name: a, image: a:1 }
        - { name: b, image: b:1 }
        - { name: c, image: c:1 }
      containers:
        - name: web
          image: web:1
          env:
            - { name: DB_PASSWORD, value: correct-horse-battery }
`;

/** A composition after a check in which `admit` did its work on the Pod. */
async function admitted(admit, workload?) {
  const composition = compositionOf(BASE);
  const [merged] = await mergesToCheck(composition);
  const { origin } = merged.result;
  const stored = (object) => asStored(object, origin.source);
  const pod = toJson(stored(podRequest(merged, "default", undefined, false)));
  admit(pod.spec, pod.metadata);
  const verdict = { kind: "accepted", object: stored(fromJson(pod, origin)), warnings: [] };
  return withAdmissionLayer(composition, admissionLayer("test", [{ merged, workload, pod: verdict }]));
}

const inject = (spec) => spec.initContainers.unshift({ name: "mesh", image: "mesh:1" });
const templateOf = ({ result }) => toJson(result).spec.template;
const findings = (merged) =>
  findingsOf(merged, reviewAdmission(merged).findings).filter(({ code }) => code.startsWith("cluster-"));
const codes = (merged) => findings(merged).map(({ code }) => code);

describe("the admission layer", () => {
  test("leaves out what every cluster does to every pod", async () => {
    const merged = await mergeOne(
      await admitted((spec, metadata) => {
        Object.assign(metadata, { name: "web-x1", uid: "1" });
        spec.serviceAccountName = "default";
        spec.volumes = [{ name: "kube-api-access-x7k2p", projected: { sources: [] } }];
        spec.containers[0].volumeMounts = [{ name: "kube-api-access-x7k2p", mountPath: "/var/run/secrets" }];
      }),
    );
    expect(toJson(merged.result)).toEqual(toJson(merged.base));
    expect(codes(merged)).toEqual(["cluster-accepted"]);
  });

  test("adds, changes and removes, without defaults and with a whole trace", async () => {
    const merged = await mergeOne(
      await admitted((spec, metadata) => {
        inject(spec);
        spec.tolerations.push({ key: "spot", operator: "Exists" });
        spec.volumes = [{ name: "mesh", emptyDir: {} }];
        spec.containers[0].imagePullPolicy = "Always";
        delete spec.containers[0].env;
        metadata.labels.mesh = "on";
      }),
    );
    expect(templateOf(merged)).toEqual({
      metadata: { labels: { app: "web", mesh: "on" } },
      spec: {
        initContainers: ["mesh", "a", "b", "c"].map((name) => ({ name, image: `${name}:1` })),
        containers: [{ name: "web", image: "web:1", imagePullPolicy: "Always" }],
        tolerations: [{ key: "spot", operator: "Exists" }],
        volumes: [{ name: "mesh", emptyDir: {} }],
      },
    });
    expect(merged.applied).toBe(merged.base);
    expectWholeTrace(merged);
  });

  test("gives any list that admission can make", async () => {
    const item = (name) => fc.constantFrom(1, 2).map((tag) => ({ name, image: `${name}:${tag}` }));
    const lists = fc
      .shuffledSubarray(["a", "b", "c", "x", "y"], { minLength: 1 })
      .chain((names) => fc.tuple(...names.map(item)));
    await fc.assert(
      fc.asyncProperty(lists, async (wanted) => {
        const merged = await mergeOne(await admitted((spec) => (spec.initContainers = wanted)));
        expect(templateOf(merged).spec.initContainers).toEqual(wanted);
        expectWholeTrace(merged);
      }),
    );
  });

  test("puts a refusal at its line, though admission shifted the list", async () => {
    const causes = [
      { field: "spec.template.spec.initContainers[1].image", message: "bad image" },
      { field: "spec.template.labels", message: "bad label" },
      { field: "spec.template.spec.containers[0].ports[0].name", message: "bad port" },
    ];
    const merged = await mergeOne(
      await admitted(inject, { kind: "refused", message: "invalid", causes, warnings: [] }),
    );
    expect(
      findings(merged).map(({ severity, origin, path }) => [severity, lineOf(origin), path.slice(2).join(".")]),
    ).toEqual([
      ["error", 11, "spec.initContainers.2.image"],
      ["error", 7, "metadata.labels"],
      ["error", 14, "spec.containers.0"],
      ["info", 4, "spec.initContainers.0"],
    ]);
  });

  test("refuses text that a check did not write", async () => {
    const composition = await admitted(inject);
    composition.layers[0].text = composition.layers[0].text.replace("$is: 0", "$is: 99");
    expect(await refusalOf(mergeOne(composition))).toMatchObject({ code: "invalid-override", layer: 1, line: 4 });
  });
});

describe("after an edit", () => {
  test.each([
    ["an image", "web:1", "web:2"],
    ["an env value", "battery", "staple"],
    ["a field outside the template", "\nspec:\n", "\nspec:\n  replicas: 2\n"],
  ])("of %s, the answer is stale and changes nothing", async (_name, from, to) => {
    const merged = await mergeOne({ ...(await admitted(inject)), base: { text: BASE.replace(from, to) } });
    expect(toJson(merged.result)).toEqual(toJson(merged.base));
    expect(codes(merged)).toEqual(["cluster-check-stale"]);
    expectWholeTrace(merged);
  });

  test("of a comment or the status, it still holds", async () => {
    const merged = await mergeOne({
      ...(await admitted(inject)),
      base: { text: `# note\n${BASE}status: { replicas: 1 }` },
    });
    expect(codes(merged)).toEqual(["cluster-accepted", "cluster-admission"]);
  });

  test("in a later layer, it is stale", async () => {
    const composition = await admitted(inject);
    composition.layers.push({ engine: "merge-patch", text: "spec: { replicas: 2 }" });
    expect(codes(await mergeOne(composition))).toEqual(["cluster-check-stale"]);
  });
});

test("a check takes at most 500 workloads", async () => {
  const fleet = compositionOf("---\nkind: Pod\n".repeat(501));
  expect(await refusalOf(mergesToCheck(fleet))).toMatchObject({ code: "limit" });
  expect(await mergesToCheck(fleet, 500)).toHaveLength(1);
});

test("a shared link keeps the answer, and no hash of a masked value", async () => {
  const composition = await admitted(inject);
  const [, hash] = /secret: (\S+)/.exec(composition.layers[0].text);
  const shared = (await maskComposition(composition)).composition;
  expect(JSON.stringify(shared)).not.toMatch(new RegExp(`battery|${hash}`));
  const merged = await mergeOne(shared);
  expect(templateOf(merged).spec.initContainers[0].name).toBe("mesh");
  expect(codes(merged)).toEqual(["cluster-accepted", "cluster-admission"]);
  expect(await refusalOf(mergesToCheck(shared))).toMatchObject({ code: "unknown-value", layer: 0, line: 17 });
});

test("a shared link masks what admission injected and what the server quoted", async () => {
  const causes = [{ field: "spec", message: 'Invalid value: "correct-horse-battery"' }];
  const composition = await admitted(
    (spec) => spec.containers[0].env.push({ name: "MESH_TOKEN", value: "injected-credential" }),
    { kind: "refused", message: "invalid", causes, warnings: [] },
  );
  expect(composition.layers[0].text).toMatch(/injected-credential.*Invalid value: ..…/s);
  expect(JSON.stringify((await maskComposition(composition)).composition)).not.toMatch(/injected-credential|battery/);
});
