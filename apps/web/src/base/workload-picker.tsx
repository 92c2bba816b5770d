import type { Identity } from "@podloom/merge-core/kubernetes/workload";
import { grouped } from "@podloom/merge-core/output/wording";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useSurvey } from "../fleet/survey.ts";
import { useIsFleet, useIsLargeBase } from "../fleet/use-is-fleet.ts";
import { setView } from "../state/draft.ts";
import { useResult } from "../state/result.ts";
import { useSelection } from "../state/selection.ts";
import { IconButton } from "../ui/button.tsx";
import { Field, Select } from "../ui/fields.tsx";
import "./base.css";

export const workloadLabel = ({ kind = "Pod", name, namespace }: Identity): string =>
  `${kind}${name ? `/${name}` : ""}${namespace ? ` (${namespace})` : ""}`;

/** Shows one of the base's workloads in the three panes. */
export function openWorkload(workload: number): void {
  useSelection.setState({}, true);
  setView({ workload, field: undefined });
}

/** Subscribes to the labels as one text, so that a key press does not render hundreds of options again. */
export function WorkloadPicker() {
  const text = useResult(({ latest }) => JSON.stringify(latest?.view.workloads.map(workloadLabel) ?? []));
  const labels = JSON.parse(text) as string[];
  const open = useResult(({ latest }) => (latest ? latest.view.skipped + latest.view.selected : 0));
  const isLarge = useIsLargeBase();
  const surveyed = useSurvey(({ rows }) => rows.length);
  if (!useIsFleet()) return null;
  const count = isLarge ? Math.max(surveyed, open + 1) : labels.length;
  return (
    <div className="pane-strip workload-strip row">
      {isLarge ? (
        <span className="truncate">{labels[0]}</span>
      ) : (
        <Field label="Workload">
          <Select
            choices={labels.map((label, index) => ({ value: String(index), label }))}
            value={open}
            onChange={(index) => openWorkload(Number(index))}
          />
        </Field>
      )}
      <span className="muted push">
        {grouped(open + 1)}&nbsp;of&nbsp;{grouped(count)}
      </span>
      <IconButton icon={ChevronLeft} label="Previous workload" onClick={() => openWorkload((open || count) - 1)} />
      <IconButton icon={ChevronRight} label="Next workload" onClick={() => openWorkload((open + 1) % count)} />
    </div>
  );
}
