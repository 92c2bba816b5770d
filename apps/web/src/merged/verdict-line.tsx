import type { WorkloadView } from "@podloom/merge-core/view/session";
import { Fragment } from "react";
import { showTab } from "../inspector/open-tab.ts";
import { type Tone, ToneIcon } from "../ui/status.tsx";

function toneOf({ validity, warnings }: WorkloadView["verdict"]): Tone {
  if (validity === "invalid") return "error";
  if (warnings > 0) return "warning";
  return validity === "valid" ? "ok" : "neutral";
}

export function VerdictLine({ workload: { verdict }, stale }: { workload: WorkloadView; stale: boolean }) {
  const findingParts = verdict.warnings > 0 ? 2 : 1;
  return (
    <div className="pane-strip verdict row" role="status" aria-label="Verdict">
      <ToneIcon tone={stale ? "neutral" : toneOf(verdict)} />
      {stale ? (
        <span className="muted">Last good result. Correct the error below.</span>
      ) : (
        verdict.parts.map((part, index) => (
          <Fragment key={index}>
            {index > 0 && <span className="muted"> · </span>}
            <button
              type="button"
              className="truncate"
              title={part}
              onClick={() => showTab(index < findingParts ? "findings" : "impact")}
            >
              {index === 0 ? <strong>{part}</strong> : part}
            </button>
          </Fragment>
        ))
      )}
    </div>
  );
}
