import { counted, grouped, requestChanges } from "../output/wording.ts";
import type { FleetRow } from "./row.ts";

const isWarned = ({ outcome, findings }: FleetRow): boolean =>
  outcome !== "refused" && findings.some(({ severity }) => severity === "warning");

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
    ...tally(rows.filter(isWarned).length, "with warnings"),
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
  if (outcome === "not-matched") return "no override is meant for it";
  if (outcome === "unchanged") return findings[0]?.message ?? "nothing changes";
  const more = changes.length > SHOWN_CHANGES ? [`${grouped(changes.length - SHOWN_CHANGES)} more`] : [];
  return [...changes.slice(0, SHOWN_CHANGES), ...more].join("; ") || "only its spelling changes";
}

/** What happens to the workloads of a group. Their containers may have different names. */
export function describeGroup(group: readonly [FleetRow, ...FleetRow[]]): string {
  const text = describeRow(group[0]);
  return group.every((row) => describeRow(row) === text) ? text : `such as: ${text}`;
}

const RANKS = { refused: 0, changed: 2, unchanged: 3, "not-matched": 4 };

/** The lower, the more a workload needs a look: refusals, then warnings, then the rest. */
export const rankOf = (row: FleetRow): number => (isWarned(row) ? 1 : RANKS[row.outcome]);

/** Workloads with the same change, together. Within a rank, small groups come first, so that the odd ones stand out. */
export function groupRows<Row extends FleetRow>(rows: readonly Row[]): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const group = groups.get(row.likeness);
    if (group) group.push(row);
    else groups.set(row.likeness, [row]);
  }
  return [...groups.values()].sort((a, b) => rankOf(a[0]) - rankOf(b[0]) || a.length - b.length);
}

/** `shop/Deployment/web` */
export const rowTitle = ({ namespace, kind, name }: FleetRow): string =>
  [namespace, kind ?? "Pod", name].filter(Boolean).join("/");
