import { expect, test } from "vitest";
import { errorsOf } from "../../src/findings/errors/errors-of.ts";
import { mergeOne } from "../support/merge.ts";
import { recordedCases } from "../support/recorded-cases.ts";

test.each(recordedCases("validity").map((each) => [each.id, each] as const))("%s", async (_id, each) => {
  const named = each.expect.invalid ?? [];
  const fields = errorsOf((await mergeOne(each.composition)).result).map(({ field }) => field);
  expect(fields.length > 0).toBe(named.length > 0);
  if (!named.includes("*")) expect(named).toEqual(expect.arrayContaining(fields));
});
