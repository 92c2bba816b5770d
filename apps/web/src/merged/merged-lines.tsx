import { type Composition, layerName } from "@podloom/merge-core/composition";
import type { WorkloadView } from "@podloom/merge-core/view/session";
import { clsx } from "clsx";
import { type KeyboardEvent, type MouseEvent, useEffect, useMemo, useRef, useState } from "react";
import { useDraft } from "../state/draft.ts";
import { selectField } from "../state/selection.ts";
import { ACTIVE_ROW_ID, MergedRow } from "./merged-row.tsx";
import { changesOnly, isWithin, type Row, rowsOf, withoutBookkeeping } from "./rows.ts";
import "./merged.css";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -15, PageDown: 15, Home: -1e9, End: 1e9 };

interface MergedLinesProps {
  workload: WorkloadView;
  /** The one that the result was made from. */
  composition: Composition;
  folded?: boolean;
  stale?: boolean;
  onUnfold?: () => void;
}

/** Plain elements and no editor: they are readable at once, and the browser's own find and copy work on them. */
export function MergedLines({ workload, composition, folded, stale, onUnfold }: MergedLinesProps) {
  const field = useDraft((state) => state.composition.view?.field);
  const all = useMemo(() => rowsOf(workload), [workload]);
  const [showsBookkeeping, setShowsBookkeeping] = useState(false);
  const { bookkeeping } = workload;
  const rows = useMemo(() => {
    if (folded) return changesOnly(all, field);
    if (showsBookkeeping || bookkeeping.length === 0) return all;
    return withoutBookkeeping(
      all,
      bookkeeping.map(({ pointer }) => pointer),
      field,
    );
  }, [all, folded, field, showsBookkeeping, bookkeeping]);
  // All lines of a ghost share one pointer.
  const shows = ({ pointer, look }: Row, wanted: string) =>
    isWithin(pointer, wanted) || (look === "removed" && isWithin(wanted, pointer));
  const active = field ? rows.find((row) => shows(row, field)) : undefined;
  const list = useRef<HTMLDivElement>(null);

  // Only the pane scrolls. `scrollIntoView` would move the whole page where the panes are stacked.
  useEffect(() => {
    const row = document.getElementById(ACTIVE_ROW_ID);
    const pane = list.current;
    if (!row || !pane) return;
    const above = row.offsetTop - pane.scrollTop;
    const below = pane.clientHeight - above - row.offsetHeight;
    if (above >= 0 && below >= 0) return;
    const isStepping = pane === document.activeElement;
    pane.scrollTop += isStepping ? (above < 0 ? above : -below) : above - pane.clientHeight / 2;
  }, [active?.id, folded]);

  const unfold = () => (folded ? onUnfold?.() : setShowsBookkeeping(!showsBookkeeping));

  function step(event: KeyboardEvent) {
    if (event.key === "Enter") unfold();
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const pointers = [...new Set(rows.map(({ pointer }) => pointer))].filter(Boolean);
    const to = pointers[Math.min(Math.max(pointers.indexOf(active?.pointer ?? "") + by, 0), pointers.length - 1)];
    if (to) selectField(to);
  }

  function pick({ target }: MouseEvent) {
    if (!(target instanceof Element)) return;
    const pointer = target.closest("[data-pointer]")?.getAttribute("data-pointer");
    if (pointer) selectField(pointer);
    else if (target.closest(".merged-fold")) unfold();
  }

  const nameOf = (layer: number) => (layer === 0 ? "base" : layerName(composition, layer));
  return (
    <div
      ref={list}
      role="listbox"
      tabIndex={0}
      className={clsx("merged-lines", { stale, "by-file": composition.base.overlay })}
      aria-label={stale ? "Last good result" : "Merged result"}
      aria-activedescendant={active && ACTIVE_ROW_ID}
      onKeyDown={step}
      onClick={pick}
    >
      {rows.map((row) => (
        <MergedRow
          key={row.id}
          {...row}
          layerName={nameOf(row.layer)}
          moverName={row.movedBy === undefined ? undefined : nameOf(row.movedBy)}
          selection={row === active ? "active" : field && shows(row, field) ? "within" : undefined}
        />
      ))}
    </div>
  );
}
