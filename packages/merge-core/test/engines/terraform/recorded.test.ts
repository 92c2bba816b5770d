import { describe, expect, test } from "vitest";
import { expectWholeTrace, recordedCases, testRecordedMerges } from "../../support/recorded-cases.ts";
import { reviewAll } from "./reviewed.ts";

testRecordedMerges("terraform-input");

describe("recorded terraform plans", () => {
  test.each(recordedCases("terraform").map((each) => [each.id, each] as const))(
    "%s",
    async (_id, { composition, expect: want, observed }) => {
      const [workload] = await reviewAll(composition);
      if (!workload) throw new Error("Expected a workload.");
      expect(workload.plan?.action).toBe(want.terraform);
      expect(workload.plan?.uncertain).toBeUndefined();
      expectWholeTrace(workload.merged);

      const warns = (...codes: string[]) => workload.findings.some(({ code }) => codes.includes(code));
      const fails = observed?.apply === "failed";
      expect(warns("terraform-forces-replacement"), "marks a replacement").toBe(want.terraform === "replace");
      expect(warns("terraform-apply-fails"), "warns that the apply fails").toBe(fails);
      expect(warns("terraform-update-ignored", "terraform-never-settles"), "warns that the change comes back").toBe(
        !fails && observed?.nextPlan !== "no-op",
      );
    },
  );
});
