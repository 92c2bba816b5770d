import { LARGE_TEXT } from "@podloom/merge-core/fleet/large-base";
import { grouped } from "@podloom/merge-core/output/wording";
import type { Position } from "@podloom/merge-core/tree/origin";
import type { TextRange } from "@podloom/merge-core/view/range";
import { useMemo, useState } from "react";
import type { CodeEditorProps } from "../editor/code-editor.tsx";
import { LazyEditor } from "../editor/lazy-editor.tsx";
import { Button } from "../ui/button.tsx";
import { countLines, excerptAround, textWithin } from "./excerpt.ts";
import "./base.css";

interface ExcerptEditorProps extends CodeEditorProps {
  /** The line to stay near. When it changes, the excerpt follows. */
  homeLine?: number;
}

const shifted = ({ line, column }: Position, by: number): Position => ({ line: line + by, column });

function Excerpted({ homeLine, ...props }: ExcerptEditorProps) {
  const { text, documentKey, annotations, highlights, revealLine, jump, onChange, onCursor } = props;
  const [excerpt, setExcerpt] = useState(() => excerptAround(text, homeLine ?? 1));
  const [home, setHome] = useState(homeLine);
  const part = useMemo(() => textWithin(text, excerpt), [text, excerpt]);
  const { head, tail, firstLine } = excerpt;
  const lastLine = firstLine + countLines(part ?? "") - 1;
  const isInside = (line: number) => line >= firstLine && line <= lastLine;

  const wanted = jump?.line ?? (homeLine === home ? undefined : homeLine);
  if (homeLine !== home) setHome(homeLine);
  if (part === undefined || (wanted !== undefined && !isInside(wanted))) {
    const next = excerptAround(text, wanted ?? firstLine);
    if (part === undefined || next.firstLine !== firstLine) setExcerpt(next);
  }

  const marks = useMemo(() => {
    const local = (range: TextRange): TextRange[] =>
      range.start.line >= firstLine && range.start.line <= lastLine
        ? [{ ...range, start: shifted(range.start, 1 - firstLine), end: shifted(range.end, 1 - firstLine) }]
        : [];
    const moved = <Mark extends { range: TextRange }>(all: Mark[]) =>
      all.flatMap((mark) => local(mark.range).map((range) => ({ ...mark, range })));
    return {
      annotations: annotations && { marks: moved(annotations.marks), problems: moved(annotations.problems) },
      highlights: highlights?.flatMap(local),
    };
  }, [annotations, highlights, firstLine, lastLine]);

  return (
    <LazyEditor
      {...props}
      {...marks}
      documentKey={`${documentKey} ${firstLine}`}
      text={part ?? ""}
      firstLine={firstLine}
      revealLine={revealLine && isInside(revealLine) ? revealLine + 1 - firstLine : undefined}
      jump={jump && shifted(jump, 1 - firstLine)}
      onChange={(changed) => onChange(head + changed + tail)}
      onCursor={(position) => onCursor?.(shifted(position, firstLine - 1))}
    />
  );
}

/** An editor that holds only one document of a large text, so that opening it and typing in it stay quick. */
export function ExcerptEditor(props: ExcerptEditorProps) {
  const [wholeKey, setWholeKey] = useState<string>();
  const { text, documentKey } = props;
  if (text.length <= LARGE_TEXT) return <LazyEditor {...props} />;
  const isWhole = wholeKey === documentKey;
  const size = `${grouped(Math.round(text.length / 1000))} kB`;
  return (
    <>
      {isWhole ? <LazyEditor {...props} /> : <Excerpted key={documentKey} {...props} />}
      <div className="excerpt-foot row muted">
        <span className="truncate">{isWhole ? `All ${size}, which is slower to edit` : `One part of ${size}`}</span>
        <Button variant="ghost" className="push" onClick={() => setWholeKey(isWhole ? undefined : documentKey)}>
          {isWhole ? "Show one part" : "Show all"}
        </Button>
      </div>
    </>
  );
}
