import type { Position } from "@podloom/merge-core/tree/origin";
import type { WorkloadView } from "@podloom/merge-core/view/session";
import { useMemo, useState } from "react";
import type { Annotations } from "../editor/annotations.ts";
import { LazyEditor } from "../editor/lazy-editor.tsx";
import { isWithin } from "../merged/rows.ts";
import { useDraft } from "../state/draft.ts";
import { useResult } from "../state/result.ts";
import { followField } from "../state/selection.ts";
import { layerClass } from "../ui/layer-chip.tsx";
import { DestinationPicker } from "./destination-picker.tsx";
import { useGesture, want } from "./gesture.ts";

const wholeLine = (line: number) => ({ layer: 0, start: { line, column: 1 }, end: { line, column: 1 } });

/** The result as text to edit, without a live object's bookkeeping. */
export function ResultEditor({ workload }: { workload: WorkloadView }) {
  const typed = useGesture(({ wanted }) => (wanted && "text" in wanted ? wanted.text : undefined));
  const refusal = useGesture(({ outcome }) => outcome?.refusal);
  const documentKey = useDraft(({ opened, composition }) => `${opened} ${composition.view?.workload}`);
  const schemaType = useResult(({ latest }) => latest?.view.hints[0]?.schemaType);
  const lines = useMemo(
    () => workload.lines.filter(({ pointer }) => !workload.bookkeeping.some((each) => isWithin(pointer, each.pointer))),
    [workload],
  );
  const result = useMemo(() => lines.map(({ text }) => `${text}\n`).join(""), [lines]);
  const text = typed ?? result;
  const [jump, setJump] = useState<Position | undefined>(() => {
    const field = useDraft.getState().composition.view?.field ?? "";
    return { line: Math.max(lines.findIndex(({ pointer }) => isWithin(pointer, field)) + 1, 1), column: 1 };
  });

  // The lines of the result say something about the text only while the two are the same.
  const isCurrent = text === result;
  const annotations = useMemo((): Annotations => {
    const range = refusal?.range;
    return {
      marks: (isCurrent ? lines : []).flatMap(({ layer, changed }, index) =>
        changed ? { range: wholeLine(index + 1), marginClass: `margin-won ${layerClass(layer)}` } : [],
      ),
      problems: refusal && range ? [{ range, severity: "error", message: refusal.message }] : [],
    };
  }, [isCurrent, lines, refusal]);

  function follow({ line }: Position) {
    const pointer = isCurrent ? lines[line - 1]?.pointer : undefined;
    if (pointer) followField(pointer);
  }

  return (
    <>
      <div className="pane-strip row">
        <DestinationPicker />
      </div>
      <LazyEditor
        label="The result, to edit. Press Escape, then Tab, to leave."
        placeholder="Undo to bring the result back"
        documentKey={documentKey}
        text={text}
        language="yaml"
        schemaType={schemaType}
        annotations={annotations}
        jump={jump}
        onJumped={() => setJump(undefined)}
        onChange={(changed) => want({ text }, { wanted: { text: changed }, kind: "result" })}
        onCursor={follow}
      />
    </>
  );
}
