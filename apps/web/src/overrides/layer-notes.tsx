import { PlaceLink } from "../editor/place-link.tsx";
import { useDraft } from "../state/draft.ts";
import { changeLayer, switchTool } from "../state/edits.ts";
import { useResult, useTools } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout } from "../ui/status.tsx";

/** What there is to say about an override as a whole. It stands below the editor, so that the text never jumps. */
export function LayerNotes({ layer }: { layer: number }) {
  const isOff = useDraft(({ composition }) => composition.layers[layer - 1]?.enabled === false);
  const view = useResult(({ latest }) => latest?.view);
  const suggested = useTools().find(({ id }) => id === view?.hints[layer]?.suggestedEngine);
  const remarks = view?.workload?.remarks.filter((remark) => remark.layer === layer) ?? [];
  if (!isOff && !suggested && remarks.length === 0) return null;

  return (
    <section className="notes column" aria-label="Notes on this override" tabIndex={0}>
      {isOff && (
        <Callout tone="neutral" action={<Button onClick={() => changeLayer(layer, { enabled: true })}>Turn on</Button>}>
          This override is off, so it plays no part in the result.
        </Callout>
      )}
      {suggested && !isOff && (
        <Callout tone="info" action={<Button onClick={() => switchTool(layer, suggested.id)}>Switch tool</Button>}>
          This text is written for {suggested.label}.
        </Callout>
      )}
      {remarks.map(({ text, range, related }, index) => (
        <Callout key={index} tone={related ? "warning" : "info"}>
          <Prose text={text} />
          {related && (
            <div className="row wrap">
              {range && <PlaceLink layer={range.layer} line={range.start.line} />}
              <span className="muted">against</span>
              <PlaceLink layer={related.layer} line={related.start.line} />
            </div>
          )}
        </Callout>
      ))}
    </section>
  );
}
