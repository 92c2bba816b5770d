import { counted } from "@podloom/merge-core/output/wording";
import { Download } from "lucide-react";
import { setView, useDraft } from "../state/draft.ts";
import { useResult } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { Callout } from "../ui/status.tsx";
import { reportFailure } from "../ui/toast.tsx";
import { addMissing, downloadChangedFiles } from "./edits.ts";
import "./overlay.css";

/** Names the file of an overlay that the editor shows, and leads to the others. */
export default function FileStrip({ layer }: { layer: number }) {
  const overlay = useDraft(({ composition }) => composition.base.overlay);
  const missing = useResult(({ latest }) => latest?.view.overlay?.missing);
  if (!overlay) return null;
  const { files } = overlay;
  const changed = files.filter(({ original }) => original !== undefined).length;
  const choices = files
    .map(({ name, original }, index) => ({
      value: String(index - files.length),
      label: original === undefined ? name : `${name} (changed)`,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <>
      <div className="pane-strip overlay-strip row">
        <Select
          aria-label="File"
          choices={choices}
          value={layer}
          onChange={(value) => setView({ layer: Number(value) })}
        />
        {changed > 0 && (
          <Button
            variant="ghost"
            icon={Download}
            aria-label={`Download ${counted(changed, "changed file")}`}
            onClick={() => reportFailure(downloadChangedFiles(overlay))}
          >
            {changed} changed
          </Button>
        )}
      </div>
      {missing !== undefined && (
        <Callout tone="info" action={<Button onClick={() => reportFailure(addMissing(missing))}>Add it</Button>}>
          This draft has no <code>{missing}</code>.
        </Callout>
      )}
    </>
  );
}
