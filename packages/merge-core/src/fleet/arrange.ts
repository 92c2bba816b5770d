import { ACTIONS } from "../impact/update.ts";
import type { FleetRow } from "./row.ts";
import { groupRows, rankOf, rowTitle } from "./summary.ts";

const byText = new Intl.Collator("en", { numeric: true }).compare;

/** Each puts the most remarkable first. */
const ORDERS = {
  workload: (a, b) => byText(rowTitle(a), rowTitle(b)),
  outcome: (a, b) => rankOf(a) - rankOf(b),
  impact: (a, b) => weightOf(b) - weightOf(a) || (b.impact?.pods ?? 0) - (a.impact?.pods ?? 0),
  findings: (a, b) => b.findings.length - a.findings.length,
  requests: (a, b) => b.cpuMillis - a.cpuMillis || b.memoryBytes - a.memoryBytes,
} satisfies Record<string, (a: FleetRow, b: FleetRow) => number>;

const weightOf = ({ impact }: FleetRow): number => (impact ? ACTIONS.indexOf(impact.action) : -1);

export interface Sort {
  by: keyof typeof ORDERS;
  reversed: boolean;
}

export function sortRows<Row extends FleetRow>(rows: readonly Row[], { by, reversed }: Sort): Row[] {
  const order = ORDERS[by];
  return rows.toSorted(reversed ? (a, b) => order(b, a) : order);
}

/** A line of the table: a workload, or the heading of those that get the same change. */
export type Line<Row extends FleetRow> = { row: Row } | { group: [Row, ...Row[]]; isFolded: boolean };

/** @param folded The likenesses of the groups that show only their heading. */
export const groupedLines = <Row extends FleetRow>(rows: readonly Row[], folded: ReadonlySet<string>): Line<Row>[] =>
  groupRows(rows).flatMap((group) => {
    const isFolded = folded.has(group[0].likeness);
    return [{ group, isFolded }, ...(isFolded ? [] : group.map((row) => ({ row })))];
  });
