import { layerName, layerText } from "@podloom/merge-core/composition";
import { useMemo } from "react";
import { ExcerptEditor } from "../base/excerpt-editor.tsx";
import { useDraft } from "../state/draft.ts";
import { changeText } from "../state/edits.ts";
import { useResult } from "../state/result.ts";
import { selectAtCursor, useSelection } from "../state/selection.ts";
import { annotationsFor } from "./annotations.ts";

interface LayerEditorProps {
  layer: number;
  placeholder: string;
  /** Set for the text that holds the open workload, which stays in view. */
  isHome?: boolean;
}

/** The editor of the base or of an override, linked to the result. */
export function LayerEditor({ layer, placeholder, isHome }: LayerEditorProps) {
  const text = useDraft(({ composition }) => layerText(composition, layer));
  const name = useDraft(({ composition }) => layerName(composition, layer));
  const opened = useDraft((state) => state.opened);
  const latest = useResult((state) => state.latest);
  const explanation = useResult((state) => state.explanation);
  const madeHere = useSelection(({ madeIn }) => madeIn === layer);
  const jump = useSelection((state) => (state.jump?.layer === layer ? state.jump.position : undefined));

  // Ranges hold only for the text that they were worked out from.
  const current = latest && layerText(latest.composition, layer) === text ? latest : undefined;
  const annotations = useMemo(
    () => current && annotationsFor(layer, current.view, current.composition),
    [current, layer],
  );
  const highlights = useMemo(() => {
    const cascade = current?.view.workload ? (explanation?.cascade ?? []) : [];
    return current && cascade.flatMap(({ range }) => (range?.layer === layer ? range : []));
  }, [current, explanation, layer]);
  const hint = latest?.view.hints[layer];
  const homeLine = isHome ? current?.view.home?.line : undefined;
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
      onChange={(changed) => changeText(layer, changed)}
      onCursor={(position) => selectAtCursor({ layer, position })}
    />
  );
}
