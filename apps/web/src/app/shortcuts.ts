import { redo, undo } from "../state/draft.ts";

/** What takes the focus in each pane. */
const STOPS = ".pane :is(.native-edit-context, textarea.inputarea, [role=listbox], [role=tab][aria-selected=true])";

function focusNextPane(by: number): void {
  const stops = [...document.querySelectorAll<HTMLElement>(STOPS)];
  const here = stops.findIndex((stop) => stop.closest(".pane")?.contains(document.activeElement));
  stops.at(here < 0 && by < 0 ? -1 : (here + by) % stops.length)?.focus();
}

function actionFor({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  if (key === "F6") return () => focusNextPane(shiftKey ? -1 : 1);
  // The editors bind these keys themselves, and leave them to their own find box.
  if (!(ctrlKey || metaKey) || (target instanceof Element && target.closest(".monaco-editor"))) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? redo : undo;
  return key === "y" && ctrlKey ? redo : undefined;
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const action = document.querySelector("dialog[open]") ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
