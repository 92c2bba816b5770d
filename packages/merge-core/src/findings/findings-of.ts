import { managerWarnings } from "../live/manager-warnings.ts";
import type { Merged } from "../stack/merged.ts";
import { blamedErrors } from "./errors/blame.ts";
import { type Finding, SEVERITIES } from "./finding.ts";
import { podSecurityWarnings } from "./pod-security/lowering.ts";
import { containerWarnings } from "./warnings/container-warnings.ts";
import { legacyWarnings } from "./warnings/legacy-init-containers.ts";
import { traceWarnings } from "./warnings/trace-warnings.ts";

/** One line can leave the same mark in several places, as a preset does in every container. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const keyOf = ({ code, severity, field, message, origin }: Finding): string =>
    `${code} ${origin.source.layer} ${origin.start} ${severity === "error" || origin.start < 0 ? field : ""} ${message}`;
  return findings.length < 2 ? findings : [...new Map(findings.map((finding) => [keyOf(finding), finding])).values()];
}

/** All findings on a merge, the gravest first. `reviewed` are those that its engines have. */
export function findingsOf(merged: Merged, reviewed: readonly Finding[]): Finding[] {
  const findings = [
    ...blamedErrors(merged),
    ...traceWarnings(merged),
    ...managerWarnings(merged),
    ...containerWarnings(merged.result),
    ...legacyWarnings(merged),
    ...podSecurityWarnings(merged),
    ...reviewed,
  ];
  return withoutRepeats(findings).sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
