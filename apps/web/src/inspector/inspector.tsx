import type { WorkloadView } from "@podloom/merge-core/view/session";
import { ScanSearch } from "lucide-react";
import { type ComponentType, type ReactNode, useDeferredValue } from "react";
import { isStale, useResult } from "../state/result.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { Badge, EmptyState } from "../ui/status.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { CascadeTab } from "./cascade-tab.tsx";
import { FindingCount, FindingsTab } from "./findings-tab.tsx";
import { ImpactTab } from "./impact-tab.tsx";
import { showTab, useOpenTab } from "./open-tab.ts";
import { PodTab, PodTools } from "./pod/pod-tab.tsx";
import "./inspector.css";

const TABS: { id: string; label: ReactNode; Panel: ComponentType<{ workload: WorkloadView }> }[] = [
  { id: "cascade", label: "Cascade", Panel: CascadeTab },
  {
    id: "findings",
    label: (
      <>
        Findings <FindingCount />
      </>
    ),
    Panel: FindingsTab,
  },
  { id: "impact", label: "Impact", Panel: ImpactTab },
  { id: "pod", label: "Pod", Panel: PodTab },
];

export function Inspector() {
  const openTab = useOpenTab();
  // Merged is painted first after a key press, and the inspector follows.
  const workload = useDeferredValue(useResult(({ good }) => good?.workload));
  const stale = useResult(isStale);
  const Panel = TABS.find(({ id }) => id === openTab)?.Panel;
  return (
    <section className="pane inspector" aria-label="Inspector">
      <header className="pane-header row">
        <Tabs label="Inspector" panelId="inspector-panel" tabs={TABS} selected={openTab} onSelect={showTab} />
        {stale && workload && <Badge>From the last good result</Badge>}
        {openTab === "pod" && workload?.pod && <PodTools />}
      </header>
      <div id="inspector-panel" className="inspector-panel" role="tabpanel" aria-label={openTab} tabIndex={0}>
        <ErrorBoundary key={openTab}>
          {workload && Panel ? (
            <Panel workload={workload} />
          ) : (
            <EmptyState icon={ScanSearch} title="Nothing to inspect yet">
              Give Base a workload that can be read, and its fields, findings and impact appear here.
            </EmptyState>
          )}
        </ErrorBoundary>
      </div>
    </section>
  );
}
