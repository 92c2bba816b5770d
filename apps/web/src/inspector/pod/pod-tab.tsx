import type { WorkloadView } from "@podloom/merge-core/view/session";
import { Box, Pencil } from "lucide-react";
import { lazy, Suspense, useDeferredValue } from "react";
import { DestinationPicker } from "../../compose/destination-picker.tsx";
import { endGesture } from "../../compose/gesture.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/status.tsx";
import { useShowsForms } from "../open-tab.ts";
import { LegacyInit } from "./legacy-init.tsx";
import { PodFigures } from "./pod-figures.tsx";
import { StartupChart } from "./startup-chart.tsx";
import "./pod.css";

const PodForms = lazy(() => import("../../compose/forms/pod-forms.tsx"));

export function PodTools() {
  const showsForms = useShowsForms();
  function toggle() {
    endGesture();
    useShowsForms.setState(!showsForms, true);
  }
  return (
    <div className="row push pod-tools">
      {showsForms && <DestinationPicker />}
      <Button icon={showsForms ? undefined : Pencil} onClick={toggle}>
        {showsForms ? "Done" : "Edit the pod"}
      </Button>
    </div>
  );
}

export function PodTab({ workload }: { workload: WorkloadView }) {
  // Deferred, so that the picture stays until the forms have loaded.
  const showsForms = useDeferredValue(useShowsForms());
  const { pod } = workload;
  return <Suspense>{showsForms && pod ? <PodForms pod={pod} /> : <PodPicture workload={workload} />}</Suspense>;
}

function PodPicture({ workload }: { workload: WorkloadView }) {
  const { startup, resources, legacyInit } = workload;
  if (!startup || startup.containers.length === 0) {
    return (
      <EmptyState icon={Box} title="No containers">
        Add a container under Edit the pod, or give Base a workload with a pod template, and its start-up is drawn here.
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
