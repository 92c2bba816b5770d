import type { FleetRow } from "../fleet/row.ts";
import { describeRow, fleetSummary, groupRows } from "../fleet/summary.ts";
import { oneLine } from "./place.ts";
import { requestChanges } from "./wording.ts";

const HEADINGS = ["NAMESPACE", "WORKLOAD", "OUTCOME", "IMPACT", "REQUESTS", "FINDINGS", "CHANGE"];

function cellsOf(row: FleetRow): string[] {
  const isChanged = row.outcome === "changed";
  const cells = [
    row.namespace,
    `${row.kind ?? "Pod"}/${row.name ?? ""}`,
    row.outcome,
    isChanged && row.impact?.headline,
    isChanged && requestChanges(row).join(", "),
    [...new Set(row.findings.map(({ code }) => code))].join(","),
    describeRow(row),
  ];
  return cells.map((cell) => oneLine(cell || "-"));
}

/** The summary, then a row for each workload, with those that get the same change together. */
export function writeTable(rows: readonly FleetRow[]): string {
  const table = [HEADINGS, ...groupRows(rows).flat().map(cellsOf)];
  const widths = HEADINGS.map((_, column) =>
    table.reduce((width, cells) => Math.max(width, cells[column]?.length ?? 0), 0),
  );
  const lines = table.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("   ")
      .trimEnd(),
  );
  return `${fleetSummary(rows).join(" · ")}\n\n${lines.join("\n")}\n`;
}
