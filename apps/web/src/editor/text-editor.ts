import type { Position } from "@podloom/merge-core/tree/origin";
import type { TextRange } from "@podloom/merge-core/view/range";
import { redo, undo } from "../state/draft.ts";
import type { Annotations } from "./annotations.ts";
import { monaco } from "./monaco.ts";

const { KeyCode, KeyMod, MarkerSeverity } = monaco;
const SEVERITIES = { error: MarkerSeverity.Error, warning: MarkerSeverity.Warning, info: MarkerSeverity.Info };

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fontFamily: getComputedStyle(document.documentElement).getPropertyValue("--font-code"),
  fontSize: 12,
  lineHeight: 19,
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 0,
  scrollBeyondLastColumn: 1,
  renderFinalNewline: "on",
  padding: { top: 8, bottom: 8 },
  minimap: { enabled: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlight: "none",
  scrollBeyondLastLine: false,
  scrollbar: {
    verticalScrollbarSize: 8,
    horizontalScrollbarSize: 8,
    useShadows: false,
    alwaysConsumeMouseWheel: false,
  },
  fixedOverflowWidgets: true,
  // Folds do not wait for the language worker.
  foldingStrategy: "indentation",
  wordBasedSuggestions: "off",
  quickSuggestions: { other: true, strings: true },
  acceptSuggestionOnEnter: "smart",
};

// One history covers the texts, the forms and the stack, so Monaco's own is not used.
monaco.editor.registerCommand("podloom.undo", undo);
monaco.editor.registerCommand("podloom.redo", redo);
monaco.editor.addKeybindingRules([
  { keybinding: KeyMod.CtrlCmd | KeyCode.KeyZ, command: "podloom.undo", when: "editorTextFocus" },
  { keybinding: KeyMod.CtrlCmd | KeyMod.Shift | KeyCode.KeyZ, command: "podloom.redo", when: "editorTextFocus" },
  { keybinding: KeyMod.CtrlCmd | KeyCode.KeyY, command: "podloom.redo", when: "editorTextFocus" },
]);

const toRange = ({ start, end }: TextRange) => new monaco.Range(start.line, start.column, end.line, end.column);

/** Hovers are Markdown. All but the code spans is escaped, so that a user's text stays text. */
const asMarkdown = (text: string): string =>
  text.replaceAll(/`[^`\n]+`(?!`)|[!-/:-@[-`{-~]/g, (match) => (match.length > 1 ? match : `\\${match}`));

interface EditorEvents {
  onChange(text: string): void;
  onCursor?(position: Position): void;
}

let editors = 0;

/** One Monaco editor, behind the few things that the page asks of it. */
export class TextEditor {
  readonly uri = `file:///text-${++editors}.yaml`;
  private readonly model = monaco.editor.createModel("", "plaintext", monaco.Uri.parse(this.uri));
  private readonly editor: monaco.editor.IStandaloneCodeEditor;
  private readonly marks: monaco.editor.IEditorDecorationsCollection;
  private readonly highlights: monaco.editor.IEditorDecorationsCollection;
  /** What the page last changed in the text, until the user types in it. */
  private readonly rewritten: monaco.editor.IEditorDecorationsCollection;
  /** The text as the page has it, which may differ from the model's in its line ends. */
  private text = "";
  private isBeingSet = false;
  private annotated = "";
  private hasFolded = false;

  constructor(element: HTMLElement, events: EditorEvents) {
    const editor = (this.editor = monaco.editor.create(element, { ...OPTIONS, model: this.model }));
    this.marks = editor.createDecorationsCollection();
    this.highlights = editor.createDecorationsCollection();
    this.rewritten = editor.createDecorationsCollection();
    editor.onDidChangeModelContent(() => {
      this.rewritten.clear();
      if (!this.isBeingSet) events.onChange((this.text = this.model.getValue()));
    });
    editor.onDidChangeCursorPosition(({ position }) => {
      if (!this.isBeingSet && editor.hasTextFocus()) this.report(position, events);
    });
    editor.onMouseUp(({ target }) => target.position && this.report(target.position, events));
    // Tab indents, so Escape hands it back to the browser until the focus has left.
    editor.onKeyDown(({ keyCode }) => {
      if (keyCode !== KeyCode.Tab && keyCode !== KeyCode.Shift) this.setTabMovesFocus(keyCode === KeyCode.Escape);
    });
    editor.onDidBlurEditorText(() => this.setTabMovesFocus(false));
  }

  private report({ lineNumber, column }: monaco.IPosition, events: EditorEvents): void {
    events.onCursor?.({ line: lineNumber, column });
  }

  private setTabMovesFocus(tabFocusMode: boolean): void {
    if (this.editor.getOption(monaco.editor.EditorOption.tabFocusMode) !== tabFocusMode)
      this.editor.updateOptions({ tabFocusMode });
  }

  describe(ariaLabel: string, placeholder: string, language: string): void {
    this.editor.updateOptions({ ariaLabel, placeholder });
    monaco.editor.setModelLanguage(this.model, language);
    this.model.updateOptions({
      insertSpaces: true,
      tabSize: language === "python" ? 4 : 2,
      indentSize: "tabSize",
      bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
    });
  }

  numberFrom(first: number): void {
    const lineNumbers = first === 1 ? "on" : (line: number) => String(line + first - 1);
    this.editor.updateOptions({ lineNumbers, lineNumbersMinChars: Math.max(4, String(first).length + 1) });
  }

  /** @param isAnother Whether it is another document, and not a change to this one. */
  setText(text: string, isAnother: boolean): void {
    if (text === this.text && !isAnother) return;
    this.text = text;
    this.isBeingSet = true;
    const next = text.replaceAll(/\r\n?/g, "\n");
    if (isAnother) {
      this.model.setValue(next);
      this.model.setEOL(monaco.editor.EndOfLineSequence.LF);
      this.editor.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
      this.annotated = "";
      this.hasFolded = false;
    } else this.replaceDifference(next);
    this.isBeingSet = false;
  }

  /** Replaces only what differs, so that the scroll position and the marks around it stay. */
  private replaceDifference(next: string): void {
    const old = this.model.getValue();
    const shorter = Math.min(old.length, next.length);
    let head = 0;
    while (head < shorter && old[head] === next[head]) head++;
    let tail = 0;
    while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
    const range = monaco.Range.fromPositions(
      this.model.getPositionAt(head),
      this.model.getPositionAt(old.length - tail),
    );
    this.model.applyEdits([{ range, text: next.slice(head, next.length - tail) }]);
    const end = this.model.getPositionAt(next.length - tail);
    const rewritten = monaco.Range.fromPositions(range.getStartPosition(), end);
    this.rewritten.set([{ range: rewritten, options: { className: "rewritten" } }]);
    this.editor.setPosition(end);
    this.editor.revealLineInCenterIfOutsideViewport(end.lineNumber);
    this.annotated = "";
  }

  annotate(annotations: Annotations): void {
    // Most key presses change no mark, and none in the other editor.
    const key = JSON.stringify(annotations);
    if (key === this.annotated) return;
    this.annotated = key;
    if (!this.hasFolded && annotations.folds?.length) this.fold(annotations.folds);
    this.marks.set(
      annotations.marks.map(({ range, textClass, marginClass, hover }) => ({
        range: toRange(range),
        options: {
          inlineClassName: textClass,
          linesDecorationsClassName: marginClass,
          hoverMessage: hover === undefined ? undefined : { value: asMarkdown(hover) },
          stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
        },
      })),
    );
    const markers = annotations.problems.map(({ range: { start, end }, severity, message }) => ({
      startLineNumber: start.line,
      startColumn: start.column,
      endLineNumber: start.line,
      // Underlining a whole block would hide what is in it.
      endColumn: end.line === start.line && end.column > start.column ? end.column : Number.MAX_SAFE_INTEGER,
      severity: SEVERITIES[severity],
      message,
    }));
    monaco.editor.setModelMarkers(this.model, "podloom", markers);
  }

  private fold(lines: readonly number[]): void {
    this.hasFolded = true;
    this.editor.trigger("podloom", "editor.fold", { selectionLines: lines.map((line) => line - 1), levels: 1 });
  }

  highlight(ranges: readonly TextRange[]): void {
    this.highlights.set(
      ranges.map((range) => ({
        range: toRange(range),
        options: { isWholeLine: true, className: "counterpart", marginClassName: "counterpart-margin" },
      })),
    );
  }

  reveal(line: number): void {
    this.editor.revealLineInCenterIfOutsideViewport(line, monaco.editor.ScrollType.Immediate);
  }

  goTo({ line }: Position): void {
    const lineNumber = Math.min(line, this.model.getLineCount());
    this.editor.focus();
    this.editor.setPosition({ lineNumber, column: this.model.getLineMaxColumn(lineNumber) });
    this.reveal(lineNumber);
  }

  dispose(): void {
    this.editor.dispose();
    this.model.dispose();
  }
}
