import type { FindingView } from "@podloom/merge-core/view/analysis";
import type { WorkloadView } from "@podloom/merge-core/view/session";
import { CircleCheck, Wrench } from "lucide-react";
import { lazy } from "react";
import { PlaceLink } from "../editor/place-link.tsx";
import { isStale, useResult } from "../state/result.ts";
import { selectField } from "../state/selection.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Prose } from "../ui/prose.tsx";
import { Badge, EmptyState, ToneIcon } from "../ui/status.tsx";

const FixDialog = lazy(() => import("../compose/fix-dialog.tsx"));

const SEVERITIES = ["error", "warning", "info"] as const;

export function FindingCount() {
  const findings = useResult(({ good }) => good?.workload.findings) ?? [];
  const worst = SEVERITIES.find((each) => findings.some(({ severity }) => severity === each));
  return worst && <Badge tone={worst}>{findings.length}</Badge>;
}

function FindingRow({ finding, index }: { finding: FindingView; index: number }) {
  const stale = useResult(isStale);
  const { severity, message, remedy, field, path, code, layer, line, related, fix } = finding;
  return (
    <li className="finding">
      <ToneIcon tone={severity} label={severity} />
      <div>
        <p>
          <Prose text={message} />{" "}
          {remedy && (
            <span className="muted">
              <Prose text={remedy} />
            </span>
          )}
        </p>
        <div className="row wrap finding-facts">
          {fix && (
            <Button
              icon={Wrench}
              disabled={stale}
              onClick={() => openDialog(<FixDialog finding={finding} index={index} />)}
            >
              <span className="truncate">Fix: {fix.replaceAll("`", "")}…</span>
            </Button>
          )}
          {field && (
            <button type="button" className="place" onClick={() => selectField(path)}>
              <code className="truncate">{field}</code>
            </button>
          )}
          <span>{code}</span>
          {layer === 0 && <span>already in the base</span>}
        </div>
      </div>
      <div className="finding-places">
        <PlaceLink layer={layer} line={line} />
        {related && <PlaceLink {...related} />}
      </div>
    </li>
  );
}

export function FindingsTab({ workload: { findings } }: { workload: WorkloadView }) {
  if (findings.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No findings">
        Podloom sees nothing that the API server would refuse, and nothing unintended. Impact says what applying it
        would do.
      </EmptyState>
    );
  }
  const sorted = SEVERITIES.flatMap((each) => findings.filter(({ severity }) => severity === each));
  return (
    <ul aria-label="Findings">
      {sorted.map((finding, at) => (
        <FindingRow key={at} finding={finding} index={findings.indexOf(finding)} />
      ))}
    </ul>
  );
}
