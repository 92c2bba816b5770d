import { lazy, Suspense, useEffect, useState } from "react";
import { useResult } from "../state/result.ts";
import type { CodeEditorProps } from "./code-editor.tsx";
import "./editor.css";

const CodeEditor = lazy(() => import("./code-editor.tsx"));
const PREVIEW_LENGTH = 6000;

/** Plain text at first. Monaco is fetched once the first result has been painted, so that it never delays that. */
export function LazyEditor(props: CodeEditorProps) {
  const answered = useResult(({ latest, failure }) => latest !== undefined || failure !== undefined);
  const [painted, setPainted] = useState(answered);
  useEffect(() => {
    if (answered) requestAnimationFrame(() => setTimeout(setPainted, 0, true));
  }, [answered]);
  const plain = <pre className="editor plain">{props.text.slice(0, PREVIEW_LENGTH)}</pre>;
  return <Suspense fallback={plain}>{painted ? <CodeEditor {...props} /> : plain}</Suspense>;
}
