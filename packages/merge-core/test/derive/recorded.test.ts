import { expect, test } from "vitest";
import { deriveText } from "../../src/derive/derive-text.ts";
import { errorsOf } from "../../src/findings/errors/errors-of.ts";
import { writeYaml } from "../../src/formats/yaml/write-yaml.ts";
import { mergeOne } from "../support/merge.ts";
import { recordedCases } from "../support/recorded-cases.ts";

test.each([
  ["airflow", "airflow"],
  ["airflow-python", "airflow"],
  ["strategic-merge", "strategic-merge"],
  ["merge-patch", "merge-patch"],
  ["json-patch", "json-patch"],
  ["kustomize", "kustomize"],
  ["pod-preset", "pod-preset"],
])("finds a way to at least 97%% of the valid recorded %s results", async (group, engine) => {
  const missed = [];
  let count = 0;
  for (const { id, composition, expect: recorded } of recordedCases(group)) {
    if (!recorded.result) continue;
    // The engines' own tests hold this to the recorded result. Unlike that, it keeps every digit of an integer.
    const { result } = await mergeOne(composition);
    if (errorsOf(result).length > 0) continue;
    count++;
    const { options, root } = composition.layers.at(-1) ?? {};
    const { unreachable } = await deriveText({
      base: composition.base,
      desired: { text: writeYaml(result) },
      engine,
      options,
      root,
    });
    if (unreachable.length > 0) missed.push(`${id}: ${unreachable[0]?.field}`);
  }
  expect(count).toBeGreaterThan(20);
  expect(missed.length / count, missed.join("\n")).toBeLessThanOrEqual(0.03);
});
