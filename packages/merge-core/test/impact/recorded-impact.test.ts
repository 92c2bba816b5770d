import { expect, test } from "vitest";
import { impactOf } from "../../src/impact/impact-of.ts";
import { mergeOne } from "../support/merge.ts";
import { recordedCases } from "../support/recorded-cases.ts";

test.each(recordedCases("impact").map((each) => [each.id, each] as const))("%s", async (_id, each) => {
  const { action, summary, causes, uncertain } = impactOf(await mergeOne(each.composition));
  expect(action, summary).toBe(each.expect.impact);
  expect(uncertain).toBe(false);
  expect(causes.length > 0).toBe(action !== "none");
  expect(
    causes.filter(({ layer }) => layer === 0),
    "causes put down to the base",
  ).toEqual([]);
});
