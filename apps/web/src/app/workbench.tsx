import { useDeferredValue, useSyncExternalStore } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { BasePane } from "../base/base-pane.tsx";
import { FleetPane } from "../fleet/lazy-fleet.ts";
import { useIsFleet } from "../fleet/use-is-fleet.ts";
import { Inspector } from "../inspector/inspector.tsx";
import { useIsEditingPod } from "../inspector/open-tab.ts";
import { MergedPane } from "../merged/merged-pane.tsx";
import { OverridesPane } from "../overrides/overrides-pane.tsx";

const narrow = matchMedia("(width < 900px)");

function onWidthChange(notify: () => void): () => void {
  narrow.addEventListener("change", notify);
  return () => narrow.removeEventListener("change", notify);
}

export function Workbench() {
  // The forms need the whole width.
  const isEditingPod = useIsEditingPod();
  const wantsFleet = useIsFleet() && !isEditingPod;
  // A deferred render waits for the pane's code. Behind a Suspense fallback, React would hold it back for 300 ms.
  const fleet = useDeferredValue(wantsFleet, false) && wantsFleet && <FleetPane />;
  // On a phone a link is read more than edited, so the result comes first.
  if (useSyncExternalStore(onWidthChange, () => narrow.matches)) {
    return (
      <div className="stacked-panes">
        <MergedPane />
        <Inspector />
        <OverridesPane />
        <BasePane />
        {fleet}
      </div>
    );
  }
  return (
    <Group orientation="vertical" className="workbench">
      <Panel minSize={200}>
        <Group>
          <Panel minSize={200} defaultSize="30%">
            <BasePane />
          </Panel>
          <Separator className="separator" aria-label="Resize Base" />
          <Panel minSize={280} defaultSize="33%">
            <OverridesPane />
          </Panel>
          <Separator className="separator" aria-label="Resize Merged" />
          <Panel minSize={280} defaultSize="37%">
            <MergedPane />
          </Panel>
        </Group>
      </Panel>
      <Separator className="separator" aria-label="Resize the inspector" />
      <Panel minSize={38} defaultSize="32%">
        <Group>
          {fleet && (
            <>
              <Panel id="fleet" minSize={320} defaultSize="55%">
                {fleet}
              </Panel>
              <Separator className="separator" aria-label="Resize Fleet" />
            </>
          )}
          <Panel id="inspector" minSize={320}>
            <Inspector />
          </Panel>
        </Group>
      </Panel>
    </Group>
  );
}
