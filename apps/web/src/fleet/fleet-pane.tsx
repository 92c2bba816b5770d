import { fleetSummary } from "@podloom/merge-core/fleet/summary";
import { counted, grouped } from "@podloom/merge-core/output/wording";
import { useEffect, useMemo } from "react";
import { PlaceLink } from "../editor/place-link.tsx";
import { useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { Pane } from "../ui/pane.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { FleetTable } from "./fleet-table.tsx";
import { followWithSurvey, restartSurvey, stopSurvey, useSurvey } from "./survey.ts";
import "./fleet.css";

function Summary() {
  const { rows, fresh, progress, status } = useSurvey();
  const hasOverride = useDraft(({ composition }) => composition.layers.some(({ enabled }) => enabled !== false));
  const summary = useMemo(() => fleetSummary(rows).join(" · "), [rows]);
  const text = hasOverride
    ? summary
    : `${counted(rows.length, "workload")}. Add an override to see what it does to each.`;
  const isRunning = status === "running";
  const isWhole = useSurvey(({ end }) => status === "done" && !end?.refusal);
  return (
    <>
      <output
        aria-label="Fleet summary"
        aria-busy={isRunning}
        className={isWhole ? "fleet-summary" : "fleet-summary muted"}
        title={text}
      >
        {status === "stopped" && `Stopped after ${grouped(fresh)}: `}
        {rows.length > 0 && text}
      </output>
      {status !== "done" && (
        <div className={`row push fleet-progress ${status}`}>
          {isRunning && <progress aria-label="Workloads merged" value={progress} />}
          <Button onClick={isRunning ? stopSurvey : () => restartSurvey()}>{isRunning ? "Stop" : "Run again"}</Button>
        </div>
      )}
    </>
  );
}

/** What is wrong with the composition as a whole. */
function Troubles() {
  const end = useSurvey((state) => state.end);
  const failure = useSurvey((state) => state.failure);
  if (failure !== undefined) return <Callout tone="error">Podloom failed: {failure}</Callout>;
  const [first, ...others] = end?.refusal ? [end.refusal] : (end?.findings ?? []);
  if (!first) return null;
  return (
    <Callout tone={end?.refusal ? "error" : "warning"} action={<PlaceLink layer={first.layer} line={first.line} />}>
      <Prose text={first.message} /> {others.length > 0 && `There are ${grouped(others.length)} more like this.`}
    </Callout>
  );
}

export default function FleetPane() {
  const opened = useDraft((state) => state.opened);
  useEffect(followWithSurvey, []);
  return (
    <Pane title="Fleet" tools={<Summary />}>
      <FleetTable key={opened} />
      <Troubles />
    </Pane>
  );
}
