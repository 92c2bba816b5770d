import { FileUp, Server } from "lucide-react";
import { useOffersClusters } from "../account/session.ts";
import { LiveStrip } from "../cluster/live-strip.tsx";
import { openClusterPicker } from "../cluster/open-picker.tsx";
import { LayerEditor } from "../editor/layer-editor.tsx";
import { openAsBase } from "../files/open-files.ts";
import { chooseFiles } from "../files/read-file.ts";
import { useDraft } from "../state/draft.ts";
import { changeBase } from "../state/edits.ts";
import { IconButton } from "../ui/button.tsx";
import { TextInput } from "../ui/fields.tsx";
import { Pane } from "../ui/pane.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { WorkloadPicker } from "./workload-picker.tsx";

export function BasePane() {
  const name = useDraft(({ composition }) => composition.base.name ?? "");
  const offersClusters = useOffersClusters();
  return (
    <Pane
      title="Base"
      drop={{ hint: "Drop to open as the base", onDrop: ({ files }) => reportFailure(openAsBase([...files])) }}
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
          <IconButton
            icon={FileUp}
            label="Open a file as the base"
            onClick={() => reportFailure(chooseFiles().then(openAsBase))}
          />
        </>
      }
    >
      <LiveStrip />
      <WorkloadPicker />
      <LayerEditor layer={0} placeholder="Paste a workload, or drop a file here" />
    </Pane>
  );
}
