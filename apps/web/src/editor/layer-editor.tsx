import { type Composition, layerName } from "@podloom/merge-core/composition";
import { useMemo } from "react";
import { ExcerptEditor } from "../base/excerpt-editor.tsx";
import { useDraft } from "../state/draft.ts";
import { changeBase, changeLayer } from "../state/edits.ts";
import { useResult } from "../state/result.ts";
import { selectAtCursor, useSelection } from "../state/selection.ts";
import { annotationsFor } from "./annotations.ts";

const textOf = ({ base, layers }: Composition, layer: number): string =>
  (layer === 0 ? base : layers[layer - 1])?.text ?? "";

/** The editor of the base or of an override, linked to the result. */
export function LayerEditor({ layer, placeholder }: { layer: number; placeholder: string }) {
  const text = useDraft(({ composition }) => textOf(composition, layer));
  const name = useDraft(({ composition }) => layerName(composition, layer));
  const opened = useDraft((state) => state.opened);
  const latest = useResult((state) => state.latest);
  const explanation = useResult((state) => state.explanation);
  const madeHere = useSelection(({ madeIn }) => madeIn === layer);
  const jump = useSelection((state) => (state.jump?.layer === layer ? state.jump.position : undefined));

  // Ranges hold only for the text that they were worked out from.
  const current = latest && textOf(latest.composition, layer) === text ? latest : undefined;
  const annotations = useMemo(
    () => current && annotationsFor(layer, current.view, current.composition),
    [current, layer],
  );
  const highlights = useMemo(() => {
    const cascade = current?.view.workload ? (explanation?.cascade ?? []) : [];
    return current && cascade.flatMap(({ range }) => (range?.layer === layer ? range : []));
  }, [current, explanation, layer]);
  const hint = latest?.view.hints[layer];
  const homeLine = layer === 0 ? current?.view.baseLine : undefined;
  const workloadLine = explanation ? undefined : homeLine;

  return (
    <ExcerptEditor
      label={`Text of ${name}. Press Escape, then Tab, to leave.`}
      placeholder={placeholder}
      documentKey={`${opened} ${layer}`}
      text={text}
      language={hint?.language ?? "yaml"}
      schemaType={hint?.schemaType}
      annotations={annotations}
      highlights={highlights}
      revealLine={madeHere ? undefined : (highlights?.[0]?.start.line ?? workloadLine)}
      homeLine={madeHere ? undefined : homeLine}
      jump={jump}
      onJumped={() => useSelection.setState({ jump: undefined })}
      onChange={(changed) =>
        layer === 0 ? changeBase({ text: changed }) : changeLayer(layer, { text: changed }, "text")
      }
      onCursor={(position) => selectAtCursor({ layer, position })}
    />
  );
}
