import { counted, grouped, requestChanges } from "../output/wording.ts";
import { FLEET_OUTCOMES, type FleetRow } from "./row.ts";

/** To be joined with " · ": "412 changed", "3 would be refused", "rolls 1,290 pods", "+38 CPU". */
export function fleetSummary(rows: readonly FleetRow[]): string[] {
  const withOutcome = (wanted: FleetRow["outcome"]): FleetRow[] => rows.filter(({ outcome }) => outcome === wanted);
  // A refused workload stays as it is, so it neither rolls nor asks for more.
  const changed = withOutcome("changed");
  const total = (figure: (row: FleetRow) => number): number => changed.reduce((sum, row) => sum + figure(row), 0);
  const tally = (count: number, words: string): string[] => (count > 0 ? [`${grouped(count)} ${words}`] : []);
  const pods = total(({ impact }) => (impact?.action === "rollout" ? (impact.pods ?? 1) : 0));
  const isLowerBound = changed.some(({ impact }) => impact?.action === "rollout" && impact.pods === null);
  return [
    `${grouped(changed.length)} changed`,
    ...tally(withOutcome("refused").length, "would be refused"),
    ...tally(withOutcome("unchanged").length, "unchanged"),
    ...tally(withOutcome("not-matched").length, "not matched"),
    ...(pods > 0 ? [`rolls ${isLowerBound ? "at least " : ""}${counted(pods, "pod")}`] : []),
    ...tally(
      total(({ impact }) => Number(impact?.action === "recreate")),
      "to recreate",
    ),
    ...requestChanges({ cpuMillis: total((row) => row.cpuMillis), memoryBytes: total((row) => row.memoryBytes) }),
  ];
}

const SHOWN_CHANGES = 3;

/** What happens to a workload, in a phrase. */
export function describeRow({ outcome, error, findings, changes }: FleetRow): string {
  if (outcome === "refused") return error?.message ?? findings[0]?.message ?? "";
  if (outcome !== "changed") return outcome === "unchanged" ? "nothing changes" : "no layer applies";
  const more = changes.length > SHOWN_CHANGES ? [`${grouped(changes.length - SHOWN_CHANGES)} more`] : [];
  return [...changes.slice(0, SHOWN_CHANGES), ...more].join("; ") || "only its spelling changes";
}

/** Equal for workloads that get the same change, with the same kind of impact and findings. */
function likenessOf({ outcome, error, impact, changes, findings }: FleetRow): string {
  const refusal = error && [error.code, error.layer, error.line];
  return JSON.stringify([outcome, refusal, impact?.action, changes, findings.map(({ code }) => code)]);
}

/** Workloads with the same change, together. Refusals come first, and small groups before large, so that the odd ones stand out. */
export function groupRows<Row extends FleetRow>(rows: readonly Row[]): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const likeness = likenessOf(row);
    const group = groups.get(likeness);
    if (group) group.push(row);
    else groups.set(likeness, [row]);
  }
  const rank = ([{ outcome }]: [Row, ...Row[]]): number => FLEET_OUTCOMES.indexOf(outcome);
  return [...groups.values()].sort((a, b) => rank(a) - rank(b) || a.length - b.length);
}

/** `shop/Deployment/web` */
export const rowTitle = ({ namespace, kind, name }: FleetRow): string =>
  [namespace, kind ?? "Pod", name].filter(Boolean).join("/");
