import type { Analysis } from "../analysis.ts";
import type { Finding, Severity } from "../findings/finding.ts";
import { firstUnknown } from "../tree/unknown.ts";
import { counted } from "./wording.ts";

export interface Verdict {
  /** `uncertain`: nothing is wrong with what is known, but some value is not. */
  validity: "valid" | "invalid" | "uncertain";
  errors: number;
  warnings: number;
  /** To be joined with " · ": "Valid", "2 warnings", "rolls 3 pods". */
  parts: string[];
}

export function verdictOf({ merged, findings, impact, plan }: Analysis, shared: readonly Finding[] = []): Verdict {
  const count = (wanted: Severity): number =>
    [...findings, ...shared].filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [count("error"), count("warning")];
  const validity = errors > 0 ? "invalid" : firstUnknown(merged.result) ? "uncertain" : "valid";
  const hedged = (text: string, uncertain: boolean): string => (uncertain ? `${text} (uncertain)` : text);
  const parts = [
    { invalid: counted(errors, "error"), uncertain: "Valid as far as is known", valid: "Valid" }[validity],
    warnings > 0 && counted(warnings, "warning"),
    hedged(impact.headline, impact.uncertain),
    plan && hedged(`${plan.tool}: ${plan.action}`, plan.uncertain !== undefined),
  ];
  return { validity, errors, warnings, parts: parts.filter((part) => typeof part === "string") };
}
