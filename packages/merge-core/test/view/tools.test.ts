import { expect, test } from "vitest";
import type { Layer } from "../../src/composition.ts";
import { checkout } from "../../src/examples/patches.ts";
import { presetReachesInit } from "../../src/examples/pod-preset.ts";
import { Session } from "../../src/view/session.ts";
import { describeTools } from "../../src/view/tools.ts";
import { compositionOf } from "../support/merge.ts";

const hintFor = async (layer: Layer) => (await new Session().update(compositionOf(checkout.text, layer))).hints[1];

const OPERATIONS = "- op: replace\n  path: /spec/replicas\n  value: 5\n";

test("a text for another tool gets an offer to switch, unless its own tool reads it too", async () => {
  const preset = presetReachesInit.composition.layers[0]!.text;
  expect(await hintFor({ engine: "merge-patch", text: preset })).toMatchObject({ suggestedEngine: "pod-preset" });
  expect(await hintFor({ engine: "merge-patch", text: OPERATIONS })).toMatchObject({ suggestedEngine: "json-patch" });
  const target = { kind: "Deployment" };
  expect((await hintFor({ engine: "kustomize", text: OPERATIONS, target }))?.suggestedEngine).toBeUndefined();
});

test.each([
  ["workload", "apps.v1.Deployment"],
  ["pod", "core.v1.Pod"],
  ["pod-spec", "core.v1.PodSpec"],
] as const)("a layer written against the %s completes from %s", async (root, schemaType) => {
  expect(await hintFor({ engine: "merge-patch", text: "{}", root })).toMatchObject({ schemaType });
});

const starters = describeTools().flatMap(({ id, starters }) => starters.map(({ label }) => ({ id, label })));
const bases = [checkout, presetReachesInit.composition.base];

test.each(starters)("the starter $label merges into a Deployment and a Pod", async ({ id, label }) => {
  for (const { text } of bases) {
    const session = new Session();
    await session.update(compositionOf(text));
    const layers = session.starterLayers(id, label);
    expect(layers).not.toEqual([]);
    const { refusal, hints } = await session.update(compositionOf(text, ...layers));
    expect(refusal).toBeUndefined();
    expect(hints.filter(({ suggestedEngine }) => suggestedEngine)).toEqual([]);
  }
});
