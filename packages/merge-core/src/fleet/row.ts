import type { Analysis } from "../analysis.ts";
import type { Outcome } from "../compose.ts";
import { errorsOf } from "../findings/errors/errors-of.ts";
import type { Finding } from "../findings/finding.ts";
import { type FindingReport, reportFinding } from "../findings/report.ts";
import type { Cause, Impact } from "../impact/impact-of.ts";
import type { Plan } from "../impact/plan.ts";
import { type Identity, identityOf } from "../kubernetes/workload.ts";
import type { RefusalReport } from "../refusal.ts";
import { resourcesOf } from "../resources/resources-of.ts";
import type { Stage } from "../stack/merged.ts";
import { equal } from "../tree/equal.ts";
import type { MapNode } from "../tree/node.ts";
import { nodeAt, valueOf } from "../tree/query.ts";

/** What the layers do to one of many workloads. Plain data. */
export interface FleetRow extends Identity {
  /** `refused` is by the tool, or by the API server for an error that a layer brought in. */
  outcome: "refused" | "changed" | "unchanged" | "not-matched";
  /** The tool's refusal. */
  error?: RefusalReport;
  impact?: Pick<Impact, "action" | "headline" | "pods" | "uncertain">;
  plan?: Plan["action"];
  /** "the image of container `app` changed" */
  changes: string[];
  /** Equal for workloads that get the same change, with the same kind of impact and findings. */
  likeness: string;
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

/** A tool that chooses its own pods, as a preset does, says of each document that it had no effect. */
const passesBy = ({ layer, notes }: Stage): boolean =>
  layer.override.documents.length > 0 &&
  layer.override.documents.every((document) =>
    notes.some(({ kind, node }) => kind === "no-effect" && node === document),
  );

/** An error can stand on a line of the base and still be a layer's doing, as when it removes a mounted volume. */
function broughtIn({ findings, merged: { base, stages } }: Analysis): FindingReport[] {
  let had: Finding[] | undefined;
  const isNew = ({ severity, code, origin }: Finding): boolean =>
    origin.source.layer > 0 ||
    (severity === "error" && !(had ??= errorsOf(base)).some((each) => each.code === code && each.origin === origin));
  // Among many workloads, that a whole document passes one by is an outcome and no fault.
  const isPassingBy = ({ code, origin }: Finding): boolean =>
    code === "no-effect" && stages.some(({ layer }) => layer.override.documents.some((each) => each.origin === origin));
  return findings.filter((finding) => isNew(finding) && !isPassingBy(finding)).map(reportFinding);
}

type Effect = Pick<FleetRow, "outcome" | "error" | "impact" | "plan"> & {
  causes?: readonly Cause[];
  findings?: FindingReport[];
  requests?: Pick<FleetRow, "cpuMillis" | "memoryBytes">;
};

function effectOf(analysis: Analysis): Effect {
  const { base, result, stages } = analysis.merged;
  if (stages.length === 0 && base === result) return { outcome: "not-matched" };
  const findings = broughtIn(analysis);
  if (equal(base, result))
    return { outcome: findings.length === 0 && stages.every(passesBy) ? "not-matched" : "unchanged", findings };

  const { action, headline, pods, uncertain, causes, otherChanges } = analysis.impact;
  const before = resourcesOf(base);
  const change = (figure: "cpuMillis" | "memoryBytes"): number =>
    (analysis.resources?.[figure] ?? 0) * podsOf(result) - (before?.[figure] ?? 0) * podsOf(base);
  return {
    outcome: findings.some(({ severity }) => severity === "error") ? "refused" : "changed",
    impact: { action, headline, pods, uncertain },
    plan: analysis.plan?.action,
    causes: [...causes, ...otherChanges],
    findings,
    requests: { cpuMillis: change("cpuMillis"), memoryBytes: change("memoryBytes") },
  };
}

/** Changes are alike when the same lines of the layers made them in the same way, whatever the containers are called. */
function likenessOf({ outcome, error, impact, causes = [], findings = [] }: Effect): string {
  const marks = new Set([
    ...causes.map(({ change, layer, line, text }) => (layer > 0 && line ? `${change} ${layer}:${line}` : text)),
    ...findings.map(({ code }) => code),
  ]);
  return [outcome, error && `${error.code} ${error.layer}:${error.line}`, impact?.action, ...marks].join();
}

export function fleetRow({ document, analysis, refusal }: Outcome): FleetRow {
  const effect: Effect = refusal ? { outcome: "refused", error: refusal.toJSON() } : effectOf(analysis);
  const { outcome, error, impact, plan, causes = [], findings = [], requests } = effect;
  const { apiVersion, kind, name, namespace } = identityOf(document.object);
  return {
    apiVersion,
    kind,
    name,
    namespace,
    outcome,
    error,
    impact,
    plan,
    changes: [...new Set(causes.map(({ text }) => text))],
    likeness: likenessOf(effect),
    findings,
    cpuMillis: requests?.cpuMillis ?? 0,
    memoryBytes: requests?.memoryBytes ?? 0,
  };
}
