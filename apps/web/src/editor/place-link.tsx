import { layerName } from "@podloom/merge-core/composition";
import { useDraft } from "../state/draft.ts";
import { goToLine } from "../state/selection.ts";
import { LayerChip } from "../ui/layer-chip.tsx";

/** Names a layer and a line of it. A click goes there. */
export function PlaceLink({ layer, line }: { layer: number; line?: number | null }) {
  const name = useDraft(({ composition }) => layerName(composition, layer));
  const label = (
    <>
      <LayerChip layer={layer} />
      <span className="truncate" title={name}>
        {name}
      </span>
    </>
  );
  if (!line) return <span className="place">{label}</span>;
  return (
    <button type="button" className="place" onClick={() => goToLine(layer, line)}>
      {label} <span className="muted">line {line}</span>
    </button>
  );
}
