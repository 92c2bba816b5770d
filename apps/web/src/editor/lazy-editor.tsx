import { lazy, Suspense } from "react";
import type { CodeEditorProps } from "./code-editor.tsx";
import { PlainText } from "./plain-text.tsx";

const CodeEditor = lazy(() => import("./code-editor.tsx"));

export function LazyEditor(props: CodeEditorProps) {
  return (
    <Suspense fallback={<PlainText text={props.text} />}>
      <CodeEditor {...props} />
    </Suspense>
  );
}
