import type { Severity } from "@podloom/merge-core/findings/finding";
import type { WorkloadView } from "@podloom/merge-core/view/session";

/** One line of the Merged pane. Its parts are primitives, so that a row which did not change is not rendered again. */
export interface Row {
  id: string;
  text: string;
  pointer: string;
  /** The layer that set it, or that removed it. */
  layer: number;
  look: "base" | "changed" | "default" | "removed" | "fold";
  movedBy?: number;
  isUnknown?: boolean;
  severity?: Severity;
}

export const isWithin = (pointer: string, ancestor: string): boolean =>
  pointer.startsWith(ancestor) && (pointer.length === ancestor.length || pointer[ancestor.length] === "/");

const parentOf = (pointer: string): string => pointer.slice(0, pointer.lastIndexOf("/"));

/** The lines of the result, with ghosts where removed fields stood. */
export function rowsOf({ lines, ghosts, findings }: Pick<WorkloadView, "lines" | "ghosts" | "findings">): Row[] {
  const severities = new Map<string, Severity>();
  for (const { path, severity } of findings) {
    if (severity !== "info" && severities.get(path) !== "error") severities.set(path, severity);
  }
  const rows: Row[] = [];
  const seen = new Map<string, number>();
  const add = (row: Omit<Row, "id">): void => {
    const count = seen.get(row.pointer) ?? 0;
    seen.set(row.pointer, count + 1);
    // A list item has no line of its own: its first field stands for it.
    const item = /^\s*- /.test(row.text) ? severities.get(parentOf(row.pointer)) : undefined;
    const severity = count === 0 ? (severities.get(row.pointer) ?? item) : undefined;
    rows.push({ ...row, id: `${count}${row.pointer}`, severity });
  };
  let next = 0;
  const addGhostsAbove = (line: number): void => {
    for (let ghost = ghosts[next]; ghost && ghost.afterLine <= line; ghost = ghosts[++next]) {
      for (const text of ghost.lines) add({ text, pointer: ghost.pointer, layer: ghost.removedBy, look: "removed" });
    }
  };
  lines.forEach(({ text, pointer, layer, changed, movedBy, isDefault, isUnknown }, index) => {
    addGhostsAbove(index);
    add({ text, pointer, layer, movedBy, isUnknown, look: isDefault ? "default" : changed ? "changed" : "base" });
  });
  addGhostsAbove(lines.length);
  return rows;
}

/** Each run of a live object's status and bookkeeping becomes one fold, unless the selected field is in it. */
export function withoutBookkeeping(rows: readonly Row[], parts: readonly string[], selected = ""): Row[] {
  const hidden = parts.filter((part) => !isWithin(selected, part));
  const kept: Row[] = [];
  let names = new Set<string>();
  for (const row of rows) {
    const part = hidden.find((each) => isWithin(row.pointer, each));
    if (part === undefined) {
      kept.push(row);
      if (names.size > 0) names = new Set();
      continue;
    }
    const id = names.size > 0 ? kept.pop()?.id : undefined;
    names.add(part.replace(/.*(?:\/|~1)/, ""));
    kept.push({ id: id ?? `fold ${row.id}`, text: [...names].join(", "), pointer: "", layer: 0, look: "fold" });
  }
  return kept;
}

/** Keeps the changes, the keys above them and the names that say whose they are. The rest becomes folds. */
export function changesOnly(rows: readonly Row[], selected: string | undefined): Row[] {
  const isWanted = ({ look, pointer }: Row): boolean =>
    look === "changed" || look === "removed" || pointer === selected;
  const above = new Set<string>();
  for (const row of rows.filter(isWanted)) {
    for (let at = parentOf(row.pointer); at && !above.has(at); at = parentOf(at)) above.add(at);
  }
  const namesItem = ({ pointer, text }: Row): boolean => {
    const item = parentOf(pointer);
    return above.has(item) && /\/\d+$/.test(item) && (pointer.endsWith("/name") || /^\s*- /.test(text));
  };
  const kept: Row[] = [];
  let folded = 0;
  const closeFold = (before: string): void => {
    const text = `${folded} unchanged ${folded === 1 ? "line" : "lines"}`;
    if (folded > 0) kept.push({ id: `fold ${before}`, text, pointer: "", layer: 0, look: "fold" });
    folded = 0;
  };
  for (const row of rows) {
    if (isWanted(row) || above.has(row.pointer) || namesItem(row)) {
      closeFold(row.id);
      kept.push(row);
    } else folded++;
  }
  closeFold("end");
  return kept;
}
