import type { Language } from "@podloom/merge-core/engines/engine";
import type { Position } from "@podloom/merge-core/tree/origin";
import type { TextRange } from "@podloom/merge-core/view/range";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import type { Annotations } from "./annotations.ts";
import { setSchema } from "./schema-help.ts";
import { TextEditor } from "./text-editor.ts";

export interface CodeEditorProps {
  label: string;
  placeholder: string;
  /** Changes when the text is another document. */
  documentKey: string;
  text: string;
  /** The number shown beside the first line, when the text is a part of a longer one. */
  firstLine?: number;
  language: Language;
  schemaType?: string;
  /** Absent while they are being worked out. The old ones then move along with the text. */
  annotations?: Annotations;
  highlights?: readonly TextRange[];
  /** Brought into view when it changes. */
  revealLine?: number;
  /** Takes the focus and the cursor. `onJumped` should then clear it. */
  jump?: Position;
  onJumped?: () => void;
  onChange: (text: string) => void;
  onCursor?: (position: Position) => void;
}

export default function CodeEditor(props: CodeEditorProps) {
  const { label, placeholder, documentKey, text, language, schemaType, annotations, highlights, revealLine, jump } =
    props;
  const element = useRef<HTMLDivElement>(null);
  const shownKey = useRef<string>(undefined);
  const [editor, setEditor] = useState<TextEditor>();
  const onChange = useEffectEvent((changed: string) => props.onChange(changed));
  const onCursor = useEffectEvent((position: Position) => props.onCursor?.(position));
  const onJumped = useEffectEvent(() => props.onJumped?.());

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const created = new TextEditor(element.current, {
      onChange: (changed) => onChange(changed),
      onCursor: (position) => onCursor(position),
    });
    shownKey.current = undefined;
    setEditor(created);
    return () => {
      void setSchema(created.uri, undefined);
      created.dispose();
    };
  }, []);
  useLayoutEffect(() => {
    if (!editor) return;
    editor.setText(text, shownKey.current !== documentKey);
    shownKey.current = documentKey;
  }, [editor, text, documentKey]);
  useLayoutEffect(() => editor?.describe(label, placeholder, language), [editor, label, placeholder, language]);
  useLayoutEffect(() => editor?.numberFrom(props.firstLine ?? 1), [editor, props.firstLine]);
  useEffect(() => void (editor && setSchema(editor.uri, schemaType)), [editor, schemaType]);
  useEffect(() => annotations && editor?.annotate(annotations), [editor, annotations, documentKey]);
  useEffect(() => highlights && editor?.highlight(highlights), [editor, highlights, documentKey]);
  useEffect(() => {
    if (revealLine) editor?.reveal(revealLine);
  }, [editor, revealLine, documentKey]);
  useEffect(() => {
    if (!editor || !jump) return;
    editor.goTo(jump);
    onJumped();
  }, [editor, jump]);

  return <div className="editor" ref={element} />;
}
