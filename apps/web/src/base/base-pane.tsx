import { layerName } from "@podloom/merge-core/composition";
import { FileUp, FolderOpen, Server } from "lucide-react";
import { lazy, Suspense } from "react";
import { useOffersClusters } from "../account/session.ts";
import { LiveStrip } from "../cluster/live-strip.tsx";
import { openClusterPicker } from "../cluster/open-picker.tsx";
import { LayerEditor } from "../editor/layer-editor.tsx";
import { chooseBase, dropAsBase } from "../files/open-files.ts";
import { useDraft } from "../state/draft.ts";
import { changeBase } from "../state/edits.ts";
import { useHomeLayer } from "../state/selection.ts";
import { IconButton } from "../ui/button.tsx";
import { TextInput } from "../ui/fields.tsx";
import { Pane } from "../ui/pane.tsx";
import { EmptyState } from "../ui/status.tsx";
import { WorkloadPicker } from "./workload-picker.tsx";

const OverlayStrip = lazy(() => import("../overlay/overlay-strip.tsx"));

/** Of an overlay, the pane shows the file that defines the open workload. */
function WorkloadFile() {
  const layer = useHomeLayer();
  const name = useDraft(({ composition }) => layerName(composition, layer));
  if (layer === 0) {
    return (
      <EmptyState icon={FolderOpen} title="No workload yet">
        The file of each workload shows here, once the overlay builds.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="pane-strip truncate muted" title={name}>
        {name}
      </div>
      <LayerEditor layer={layer} isHome placeholder="" />
    </>
  );
}

export function BasePane() {
  const isOverlay = useDraft(({ composition }) => composition.base.overlay !== undefined);
  const name = useDraft(({ composition }) => composition.base.name ?? "");
  const offersClusters = useOffersClusters();
  return (
    <Pane
      title="Base"
      drop={{ hint: "Drop to open as the base", onDrop: dropAsBase }}
      tools={
        <>
          <TextInput
            quiet
            className="pane-name"
            aria-label="Name of the base"
            placeholder="Name it"
            value={name}
            onChange={(changed) => changeBase({ name: changed })}
          />
          {offersClusters && <IconButton icon={Server} label="Open from a cluster" onClick={openClusterPicker} />}
          <IconButton icon={FileUp} label="Open a file as the base" onClick={() => chooseBase("files")} />
        </>
      }
    >
      <LiveStrip />
      <Suspense>{isOverlay && <OverlayStrip />}</Suspense>
      <WorkloadPicker />
      {isOverlay ? (
        <WorkloadFile />
      ) : (
        <LayerEditor layer={0} isHome placeholder="Paste a workload, or drop a file or a folder here" />
      )}
    </Pane>
  );
}
