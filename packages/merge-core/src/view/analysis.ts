import type { Analysis } from "../analysis.ts";
import type { Finding } from "../findings/finding.ts";
import { type FindingReport, reportFinding } from "../findings/report.ts";
import type { Plan } from "../impact/plan.ts";
import { rangeOf, type TextRange } from "./range.ts";

export interface FindingView extends FindingReport {
  range: TextRange | undefined;
  relatedRange: TextRange | undefined;
}

export interface AnalysisView {
  findings: FindingView[];
  plan: Plan | undefined;
}

export function viewAnalysis(analysis: Analysis, shared: readonly Finding[]): AnalysisView {
  const findings = [...analysis.findings, ...shared].map((finding) => ({
    ...reportFinding(finding),
    range: rangeOf(finding.origin),
    relatedRange: finding.related && rangeOf(finding.related),
  }));
  return { findings, plan: analysis.plan };
}
