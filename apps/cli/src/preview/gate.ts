import type { Analysis } from "@podloom/merge-core/analysis";
import type { Finding } from "@podloom/merge-core/findings/finding";
import { ACTIONS } from "@podloom/merge-core/impact/update";
import { UsageError } from "../usage-error.ts";
import type { Threshold } from "./command.ts";

const PLAN_ACTIONS = ["no-op", "update", "replace"];

/** `scale` lists the mildest first. */
function reaches(scale: readonly string[], threshold: string, value: () => string | undefined): boolean {
  return scale.includes(threshold) && scale.indexOf(value() ?? "") >= scale.indexOf(threshold);
}

export const failsOnFinding = ({ severity }: Finding, thresholds: readonly Threshold[]): boolean =>
  severity === "error" || (severity === "warning" && thresholds.includes("warning"));

/** Why a workload's impact or plan fails the run, if it does. */
export function impactFailure(analysis: Analysis, thresholds: readonly Threshold[]): string | undefined {
  if (thresholds.some((threshold) => reaches(PLAN_ACTIONS, threshold, () => analysis.plan?.action)))
    return analysis.plan?.summary;
  if (thresholds.some((threshold) => reaches(ACTIONS, threshold, () => analysis.impact.action)))
    return analysis.impact.summary;
  return undefined;
}

/** A misspelt code would silently ignore nothing. */
export async function checkIgnored(codes: readonly string[]): Promise<void> {
  const { FINDING_CATALOGUE } = await import("@podloom/merge-core/catalogue/finding-catalogue");
  const stray = codes.find(
    (code) => !FINDING_CATALOGUE.some((each) => each.code === code && each.severity !== "error"),
  );
  if (stray !== undefined) throw new UsageError(`--ignore takes the code of a warning, and \`${stray}\` is none.`);
}
