import { expect, test } from "vitest";
import { resourcesOf } from "../../src/resources/resources-of.ts";
import { mergeOne } from "../support/merge.ts";
import { recordedCases } from "../support/recorded-cases.ts";

test.each(recordedCases("resources").map((each) => [each.id, each] as const))("%s", async (_id, each) => {
  const { result } = await mergeOne(each.composition);
  expect(resourcesOf(result)).toMatchObject({ ...each.expect.resources, uncertain: false });
});
