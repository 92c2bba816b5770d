import type { FleetRow } from "@podloom/merge-core/fleet/row";
import { describeGroup, describeRow } from "@podloom/merge-core/fleet/summary";
import { counted, requestChanges } from "@podloom/merge-core/output/wording";
import { ChevronDown, ChevronRight } from "lucide-react";
import { Prose } from "../ui/prose.tsx";
import { Badge, type Tone, ToneIcon } from "../ui/status.tsx";
import { Cell } from "./virtual-table.tsx";

export const OUTCOMES: Record<FleetRow["outcome"], { label: string; tone: Tone }> = {
  refused: { label: "Refused", tone: "error" },
  changed: { label: "Changed", tone: "info" },
  unchanged: { label: "Unchanged", tone: "neutral" },
  "not-matched": { label: "Not matched", tone: "neutral" },
};

export function GroupCell({ group, isFolded }: { group: [FleetRow, ...FleetRow[]]; isFolded: boolean }) {
  const Chevron = isFolded ? ChevronRight : ChevronDown;
  const text = describeGroup(group);
  return (
    <td colSpan={5} aria-expanded={!isFolded} className="row" title={text}>
      <Chevron aria-hidden />
      <strong>{counted(group.length, "workload")}</strong>{" "}
      <span className="truncate">
        <Prose text={text} />
      </span>
    </td>
  );
}

export function RowCells({ row }: { row: FleetRow }) {
  const { kind = "Pod", name, namespace, outcome, impact, plan, error, findings } = row;
  const { label, tone } = OUTCOMES[outcome];
  const effect = outcome === "changed" ? [impact?.headline, impact?.uncertain && "uncertain", plan] : [];
  const severity = error ? "error" : findings[0]?.severity;
  const problems = error ? [error] : findings;
  return (
    <>
      <Cell text={[`${kind}/${name ?? ""}`, namespace].filter(Boolean).join(" in ")}>
        <span className="name">{name}</span>{" "}
        <span className="muted">{[kind, namespace].filter(Boolean).join(" · ")}</span>
      </Cell>
      <Cell text={describeRow(row)}>
        <Badge tone={tone}>{label}</Badge>
      </Cell>
      <Cell text={effect.filter(Boolean).join(", ")} />
      <Cell text={problems.map(({ message }) => message).join("\n")}>
        {severity && <ToneIcon tone={severity} label={severity} />}{" "}
        {[...new Set(problems.map(({ code }) => code))].join(", ")}
      </Cell>
      <Cell className="number" text={outcome === "changed" ? requestChanges(row).join(", ") : ""} />
    </>
  );
}
