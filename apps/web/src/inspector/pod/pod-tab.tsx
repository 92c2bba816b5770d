import type { WorkloadView } from "@podloom/merge-core/view/session";
import { Box } from "lucide-react";
import { EmptyState } from "../../ui/status.tsx";
import { LegacyInit } from "./legacy-init.tsx";
import { PodFigures } from "./pod-figures.tsx";
import { StartupChart } from "./startup-chart.tsx";
import "./pod.css";

export function PodTab({ workload }: { workload: WorkloadView }) {
  const { startup, resources, legacyInit } = workload;
  if (!startup || startup.containers.length === 0) {
    return (
      <EmptyState icon={Box} title="No containers">
        Give the workload a pod template with a container, and its start-up is drawn here.
      </EmptyState>
    );
  }
  return (
    <div className="split pod">
      <div className="column">
        <StartupChart startup={startup} resources={resources.after} />
        {legacyInit && <LegacyInit {...legacyInit} />}
      </div>
      <PodFigures workload={workload} />
    </div>
  );
}
