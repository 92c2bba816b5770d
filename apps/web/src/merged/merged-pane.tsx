import { FileInput, FoldVertical, LoaderCircle, Pencil, Unplug } from "lucide-react";
import { useState } from "react";
import { CheckButton, CheckStatus } from "../cluster/check.tsx";
import { endGesture, useGesture } from "../compose/gesture.ts";
import { GestureNotes } from "../compose/gesture-notes.tsx";
import { ResultEditor } from "../compose/result-editor.tsx";
import { PlaceLink } from "../editor/place-link.tsx";
import { ExportMenu } from "../export/export-menu.tsx";
import { dropAsBase } from "../files/open-files.ts";
import { isStale, useResult } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { Pane } from "../ui/pane.tsx";
import { Prose } from "../ui/prose.tsx";
import { Callout, EmptyState } from "../ui/status.tsx";

import { MergedLines } from "./merged-lines.tsx";
import { VerdictLine } from "./verdict-line.tsx";

function Trouble() {
  const refusal = useResult(({ latest }) => latest?.view.refusal);
  const failure = useResult((state) => state.failure);
  if (failure !== undefined) {
    return (
      <Callout tone="error" action={<Button onClick={() => location.reload()}>Reload</Button>}>
        Podloom failed: {failure} Your draft is kept. Undo the last edit, or reload.
      </Callout>
    );
  }
  if (!refusal) return null;
  return (
    <Callout tone="error">
      <p>
        <Prose text={refusal.message} />
      </p>
      <PlaceLink layer={refusal.layer} line={refusal.line} />
    </Callout>
  );
}

type Mode = "all" | "changes" | "edit";

function Body({ mode, onUnfold }: { mode: Mode; onUnfold: () => void }) {
  // An edit that a later layer refuses must not take its own editor away.
  const isTyping = useGesture(({ run }) => run !== undefined);
  const good = useResult((state) => state.good);
  const stale = useResult(isStale);
  const isBlank = useResult(
    ({ latest }) => latest?.view.refusal && !latest.view.overlay && !/\S/.test(latest.composition.base.text),
  );
  if (isBlank) {
    return (
      <EmptyState icon={FileInput} title="Nothing to merge yet">
        Paste a workload into Base, drop a file on it, or open one of the Examples.
      </EmptyState>
    );
  }
  if (!good && !stale) {
    return (
      <EmptyState icon={LoaderCircle} title="Merging…">
        The result will appear here.
      </EmptyState>
    );
  }
  return (
    <>
      {good && (
        <div className="verdict-row row">
          <VerdictLine workload={good.workload} stale={stale} />
          <CheckButton />
        </div>
      )}
      {!stale && <CheckStatus />}
      {good && mode === "edit" && (!stale || isTyping) ? (
        <ResultEditor workload={good.workload} />
      ) : good ? (
        <MergedLines {...good} folded={mode === "changes"} stale={stale} onUnfold={onUnfold} />
      ) : (
        <EmptyState icon={Unplug} title="No result">
          Correct the error below, and the result will appear here.
        </EmptyState>
      )}
      {/* Below the lines, so that they do not jump while a text is being typed. */}
      <div className="trouble">
        <Trouble />
        <GestureNotes />
      </div>
    </>
  );
}

export function MergedPane() {
  const [mode, setMode] = useState<Mode>("all");
  function toggle(chosen: Mode) {
    if (mode === "edit") endGesture();
    setMode(mode === chosen ? "all" : chosen);
  }
  return (
    <Pane
      title="Merged"
      drop={{ hint: "Drop to open", onDrop: dropAsBase }}
      tools={
        <div className="row push">
          <Button
            variant="ghost"
            icon={FoldVertical}
            aria-pressed={mode === "changes"}
            onClick={() => toggle("changes")}
          >
            <span className="roomy">Changes only</span>
          </Button>
          <Button
            variant="ghost"
            icon={Pencil}
            aria-pressed={mode === "edit"}
            title="Change the result, and Podloom writes the override"
            onClick={() => toggle("edit")}
          >
            <span className="roomy">Edit</span>
          </Button>
          <ExportMenu />
        </div>
      }
    >
      <Body mode={mode} onUnfold={() => setMode("all")} />
    </Pane>
  );
}
