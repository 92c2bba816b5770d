import { layerName } from "@podloom/merge-core/composition";
import type { FindingView } from "@podloom/merge-core/view/analysis";
import { edit, useDraft } from "../state/draft.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { LayerChip } from "../ui/layer-chip.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";
import { core } from "../worker/core.ts";
import { useAnswer } from "../worker/use-answer.ts";
import { currentDestination } from "./destination.ts";
import { DiffView } from "./diff-view.tsx";
import { BeatenNote, UnreachableNote } from "./shortfalls.tsx";

interface FixDialogProps {
  finding: FindingView;
  /** Among the workload's findings. */
  index: number;
}

export default function FixDialog({ finding, index }: FixDialogProps) {
  const { answer: fix, failure, done } = useAnswer(() => core.proposeFix(index, currentDestination()));
  const composition = useDraft((state) => state.composition);
  const apply = () => {
    if (fix) {
      const view = { ...composition.view, ...(fix.layer !== 0 && { layer: fix.layer }) };
      edit(() => ({ ...composition, ...fix.parts, view }));
    }
    closeDialog();
  };
  const hasDiff = fix !== undefined && fix.diff.length > 0;
  return (
    <Dialog
      title={finding.fix?.replaceAll("`", "") ?? "Fix"}
      footer={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          {hasDiff && (
            <Button variant="primary" ref={(button) => button?.focus()} onClick={apply}>
              Apply the fix
            </Button>
          )}
        </>
      }
    >
      <p className="muted">
        <Prose text={finding.message} />
      </p>
      {!done && <p className="muted">Working it out…</p>}
      {hasDiff && (
        <>
          <h3 className="row">
            <LayerChip layer={fix.layer} />
            {fix.layer > composition.layers.length ? "A new override" : layerName(composition, fix.layer)}
          </h3>
          <DiffView hunks={fix.diff} />
        </>
      )}
      {fix && <UnreachableNote unreachable={fix.unreachable} />}
      {fix && <BeatenNote beaten={fix.beaten} />}
      {done && !hasDiff && !fix?.unreachable.length && (
        <Callout tone="error">
          <Prose text={`${failure ?? "Podloom cannot make this fix here."} ${finding.remedy ?? ""}`} />
        </Callout>
      )}
    </Dialog>
  );
}
