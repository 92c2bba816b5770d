import { groupedLines, type Line, type Sort, sortRows } from "@podloom/merge-core/fleet/arrange";
import { rowTitle } from "@podloom/merge-core/fleet/summary";
import type { SurveyRow } from "@podloom/merge-core/fleet/survey";
import { clsx } from "clsx";
import { ArrowDown, ArrowUp, LoaderCircle, SearchX } from "lucide-react";
import { useMemo, useState } from "react";
import { openWorkload } from "../base/workload-picker.tsx";
import { useDraft } from "../state/draft.ts";
import { Checkbox, Select, TextInput } from "../ui/fields.tsx";
import { EmptyState } from "../ui/status.tsx";
import { GroupCell, OUTCOMES, RowCells } from "./fleet-rows.tsx";
import { useSurvey } from "./survey.ts";
import { searchFor, VirtualTable } from "./virtual-table.tsx";

const COLUMNS: [Sort["by"], string][] = [
  ["workload", "Workload"],
  ["outcome", "Outcome"],
  ["impact", "Impact"],
  ["findings", "New findings"],
  ["requests", "Requests"],
];

const OUTCOME_CHOICES = [
  { value: "", label: "Any outcome" },
  ...Object.entries(OUTCOMES).map(([value, { label }]) => ({ value, label })),
];

const wordsOf = (row: SurveyRow): string =>
  [rowTitle(row), row.impact?.headline, row.error?.code, ...row.findings.map(({ code }) => code), ...row.changes].join(
    " ",
  );

function Head({ sort, onSort }: { sort: Sort | undefined; onSort: (sort: Sort | undefined) => void }) {
  return COLUMNS.map(([by, title]) => {
    const own = sort?.by === by ? sort : undefined;
    // Names start from A, and all else from the most.
    const isAscending = own?.reversed !== (by === "workload");
    const Arrow = isAscending ? ArrowUp : ArrowDown;
    return (
      <th key={by} aria-sort={own && (isAscending ? "ascending" : "descending")}>
        <button type="button" onClick={() => onSort(own?.reversed ? undefined : { by, reversed: own !== undefined })}>
          {title} {own && <Arrow aria-hidden />}
        </button>
      </th>
    );
  });
}

export function FleetTable() {
  const rows = useSurvey((state) => state.rows);
  const fresh = useSurvey((state) => state.fresh);
  const isRunning = useSurvey(({ status }) => status === "running");
  const open = useDraft(({ composition }) => composition.view?.workload ?? 0);
  const [search, setSearch] = useState("");
  const [outcome, setOutcome] = useState("");
  const [sort, setSort] = useState<Sort>();
  const [isGrouped, setIsGrouped] = useState(true);
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());

  const lines = useMemo((): Line<SurveyRow>[] => {
    const matches = searchFor(search);
    const found = rows.filter((row) => (!outcome || row.outcome === outcome) && (!search || matches(wordsOf(row))));
    const sorted = sort ? sortRows(found, sort) : found;
    return isGrouped ? groupedLines(sorted, folded) : sorted.map((row) => ({ row }));
  }, [rows, search, outcome, sort, isGrouped, folded]);

  function activate(line: Line<SurveyRow>) {
    if ("row" in line) return openWorkload(line.row.workload);
    const next = new Set(folded);
    if (!next.delete(line.group[0].likeness)) next.add(line.group[0].likeness);
    setFolded(next);
  }

  /** An order across all workloads is what a click on a heading asks for. Grouping can be turned on again. */
  function sortBy(next: Sort | undefined) {
    if (!sort || !next) setIsGrouped(!next);
    setSort(next);
  }

  const rowProps = (line: Line<SurveyRow>) =>
    "row" in line
      ? {
          className: clsx({ stale: line.row.workload >= fresh }),
          "aria-selected": line.row.workload === open,
          children: <RowCells row={line.row} />,
        }
      : { className: "group", children: <GroupCell {...line} /> };

  const empty =
    rows.length > 0 ? (
      <EmptyState icon={SearchX} title="No workload matches">
        Clear the filter, or choose another outcome.
      </EmptyState>
    ) : (
      isRunning && (
        <EmptyState icon={LoaderCircle} title="Merging every workload…">
          Rows appear as they are ready.
        </EmptyState>
      )
    );
  return (
    <VirtualTable
      label="Workloads of the base"
      className={clsx("fleet-table", { grouped: isGrouped })}
      controls={
        <div className="pane-strip row">
          <TextInput
            type="search"
            aria-label="Filter the workloads"
            placeholder="Filter by name, change or finding"
            value={search}
            onChange={setSearch}
          />
          <Select aria-label="Outcome" choices={OUTCOME_CHOICES} value={outcome} onChange={setOutcome} />
          <Checkbox label="Group equal changes" checked={isGrouped} onChange={setIsGrouped} />
        </div>
      }
      head={<Head sort={sort} onSort={sortBy} />}
      rows={lines}
      empty={empty}
      rowProps={rowProps}
      onOpen={activate}
    />
  );
}
