import type { Outcome } from "../compose.ts";
import { type FindingReport, reportFinding } from "../findings/report.ts";
import type { Impact } from "../impact/impact-of.ts";
import type { Plan } from "../impact/plan.ts";
import { type Identity, identityOf } from "../kubernetes/workload.ts";
import type { RefusalReport } from "../refusal.ts";
import { resourcesOf } from "../resources/resources-of.ts";
import { equal } from "../tree/equal.ts";
import type { MapNode } from "../tree/node.ts";
import { nodeAt, valueOf } from "../tree/query.ts";

/** The most remarkable first. `refused` is by the tool, or by the API server for an error that a layer brought in. */
export const FLEET_OUTCOMES = ["refused", "changed", "unchanged", "not-matched"] as const;

/** What the layers do to one of many workloads. Plain data. */
export interface FleetRow extends Identity {
  outcome: (typeof FLEET_OUTCOMES)[number];
  /** The tool's refusal. */
  error?: RefusalReport;
  impact?: Pick<Impact, "action" | "headline" | "pods" | "uncertain">;
  plan?: Plan["action"];
  /** "the image of container `app` changed" */
  changes: string[];
  /** Only those that a layer brought in. */
  findings: FindingReport[];
  /** The change in requests, over all of its replicas. */
  cpuMillis: number;
  memoryBytes: number;
}

/** A DaemonSet read from a cluster knows its count. Whatever states none counts as one pod. */
const POD_COUNT_PATHS = [
  ["spec", "replicas"],
  ["spec", "parallelism"],
  ["status", "desiredNumberScheduled"],
];

function podsOf(object: MapNode): number {
  return POD_COUNT_PATHS.map((path) => valueOf(nodeAt(object, path))).find((count) => typeof count === "number") ?? 1;
}

export function fleetRow({ document, analysis, refusal }: Outcome): FleetRow {
  const row: FleetRow = {
    ...identityOf(document.object),
    outcome: "refused",
    changes: [],
    findings: [],
    cpuMillis: 0,
    memoryBytes: 0,
  };
  if (refusal) return { ...row, error: refusal.toJSON() };
  const { base, result, stages } = analysis.merged;
  if (stages.length === 0) return { ...row, outcome: "not-matched" };

  const findings = analysis.findings.filter(({ origin }) => origin.source.layer > 0).map(reportFinding);
  if (equal(base, result)) return { ...row, outcome: "unchanged", findings };

  const { action, headline, pods, uncertain, causes, otherChanges } = analysis.impact;
  const before = resourcesOf(base);
  const change = (figure: "cpuMillis" | "memoryBytes"): number =>
    (analysis.resources?.[figure] ?? 0) * podsOf(result) - (before?.[figure] ?? 0) * podsOf(base);
  return {
    ...row,
    outcome: findings.some(({ severity }) => severity === "error") ? "refused" : "changed",
    impact: { action, headline, pods, uncertain },
    plan: analysis.plan?.action,
    changes: [...new Set([...causes, ...otherChanges].map(({ text }) => text))],
    findings,
    cpuMillis: change("cpuMillis"),
    memoryBytes: change("memoryBytes"),
  };
}
