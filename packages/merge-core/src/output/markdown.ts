// Reports for a pull request comment. They name fields and lines and hold no diff, whose context could show a credential.
import type { Analysis } from "../analysis.ts";
import type { Composition } from "../composition.ts";
import type { Finding } from "../findings/finding.ts";
import { type FindingReport, reportFinding } from "../findings/report.ts";
import type { FleetRow } from "../fleet/row.ts";
import { describeGroup, fleetSummary, groupRows, rowTitle } from "../fleet/summary.ts";
import { titleOf } from "../kubernetes/workload.ts";
import { resourcesOf } from "../resources/resources-of.ts";
import { oneLine, placeName } from "./place.ts";
import { verdictOf } from "./verdict.ts";
import { counted, cpuText, grouped, memoryText } from "./wording.ts";

/** A comment has to stay short, whatever the size of the change. */
const MOST_ITEMS = 20;
const MOST_NAMES = 5;

/** Users' text can hold no markup, link or mention in a code span. */
const code = (text: string): string => `\`${oneLine(text).replaceAll("`", "'") || " "}\``;

/** A message whose backticks mark code. All else in it stays text. */
function prose(message: string): string {
  const parts = oneLine(message).split("`");
  const text = (part: string): string =>
    part.replace(/[\\*_[\]<>|~&!#$]/g, "\\$&").replace(/@|:(?=\/\/)|(?<=www)\./gi, "$&\u200B");
  return parts.map((part, index) => (index % 2 === 1 && index < parts.length - 1 ? code(part) : text(part))).join("");
}

function bullets(items: readonly string[]): string {
  const more = items.length > MOST_ITEMS ? [`and ${grouped(items.length - MOST_ITEMS)} more`] : [];
  return [...items.slice(0, MOST_ITEMS), ...more].map((item) => `- ${item}`).join("\n");
}

function findingItem(finding: FindingReport, composition: Composition): string {
  const field = finding.field && `, ${code(finding.field)}`;
  const message = prose(`${finding.message} ${finding.remedy ?? ""}`.trim());
  return `**${finding.severity}** at ${code(placeName(composition, finding))}${field}: ${message}`;
}

const paragraphs = (...parts: (string | false | undefined)[]): string => `${parts.filter(Boolean).join("\n\n")}\n`;

function resourceTable({ merged, resources: after }: Analysis): string | undefined {
  const before = resourcesOf(merged.base);
  if (!before || !after) return undefined;
  const [was, is] = [before, after].map(
    ({ qos, cpuMillis, memoryBytes }) => `${qos} | ${cpuText(cpuMillis)} | ${memoryText(memoryBytes)}`,
  );
  if (was === is) return undefined;
  return `| Each pod | QoS | CPU | Memory |\n| --- | --- | --- | --- |\n| Before | ${was} |\n| After | ${is} |`;
}

export function writeMarkdown(analysis: Analysis, shared: readonly Finding[], composition: Composition): string {
  const { merged, impact, plan } = analysis;
  const changes = [...impact.causes, ...impact.otherChanges].map(
    (cause) => `${prose(cause.text)} (${code(placeName(composition, cause))})`,
  );
  const findings = [...analysis.findings, ...shared].map((finding) => findingItem(reportFinding(finding), composition));
  return paragraphs(
    `### ${code(titleOf(merged.result))}: ${verdictOf(analysis, shared).parts.join(" · ")}`,
    prose(impact.summary),
    plan && prose(plan.summary),
    changes.length > 0 && `**Changes**\n\n${bullets(changes)}`,
    findings.length > 0 && `**Findings**\n\n${bullets(findings)}`,
    resourceTable(analysis),
  );
}

export function writeFleetMarkdown(
  rows: readonly FleetRow[],
  shared: readonly Finding[],
  composition: Composition,
): string {
  const groups = groupRows(rows).map((group) => {
    const [first] = group;
    const names = group.slice(0, MOST_NAMES).map((row) => code(rowTitle(row)));
    const more = group.length > MOST_NAMES ? ` and ${grouped(group.length - MOST_NAMES)} more` : "";
    const findings = first.findings.slice(0, MOST_NAMES).map((finding) => `\n  - ${findingItem(finding, composition)}`);
    const action = first.outcome === "changed" && first.impact ? ` (${first.impact.action})` : "";
    const head = `**${grouped(group.length)} ${first.outcome.replace("-", " ")}**${action}: ${prose(describeGroup(group))}`;
    return `${head}\n  - ${names.join(", ")}${more}${findings.join("")}`;
  });
  return paragraphs(
    `### ${counted(rows.length, "workload")}: ${fleetSummary(rows).join(" · ")}`,
    bullets(groups),
    bullets(shared.map((finding) => findingItem(reportFinding(finding), composition))),
  );
}
