// Monaco with only the features that the page uses.
import * as monaco from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker.js?worker";
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/folding/register";
import "monaco-editor/features/gotoError/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/placeholderText/register";
import "monaco-editor/features/snippet/register";
import "monaco-editor/features/toggleTabFocusMode/register";
import "monaco-editor/features/wordOperations/register";
// Each of these fetches its grammar when a text first needs it.
import "monaco-editor/languages/definitions/hcl/register";
import "monaco-editor/languages/definitions/python/register";
import "monaco-editor/languages/definitions/yaml/register";
import { useTheme } from "../ui/theme.ts";

globalThis.MonacoEnvironment = { getWorker: () => new EditorWorker() };

/** Monaco takes only hex colours, so the page's tokens are resolved through an element. */
function hexOf(token: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--${token})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

const SYNTAX = {
  "": "text",
  type: "code-key",
  string: "code-string",
  "string.yaml": "code-string",
  number: "code-literal",
  keyword: "code-literal",
  comment: "faint",
  operators: "faint",
  delimiter: "faint",
};

const CHROME = {
  "editor.background": "surface",
  "editor.foreground": "text",
  "editor.placeholder.foreground": "faint",
  "editorLineNumber.foreground": "faint",
  "editorLineNumber.activeForeground": "text",
  "editorIndentGuide.background1": "border",
  "editorIndentGuide.activeBackground1": "border-strong",
  "editorWidget.background": "raised",
  "editorWidget.border": "border-strong",
  "editorError.foreground": "error",
  "editorWarning.foreground": "warning",
  "editorInfo.foreground": "accent",
};

function applyTheme(): void {
  monaco.editor.defineTheme("podloom", {
    base: useTheme.getState() === "dark" ? "vs-dark" : "vs",
    inherit: false,
    rules: Object.entries(SYNTAX).map(([token, colour]) => ({ token, foreground: hexOf(colour) })),
    colors: Object.fromEntries(Object.entries(CHROME).map(([part, colour]) => [part, hexOf(colour)])),
  });
  monaco.editor.setTheme("podloom");
}

applyTheme();
useTheme.subscribe(applyTheme);
document.fonts.addEventListener("loadingdone", () => monaco.editor.remeasureFonts());

export { monaco };
