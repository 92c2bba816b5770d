import type { Position } from "@podloom/merge-core/tree/origin";
import { create } from "zustand";
import { setView } from "./draft.ts";

/** A place in one layer's text. */
interface TextPlace {
  layer: number;
  position: Position;
}

interface Selection {
  /** The layer whose editor made the selection. It stays where it is while the other panes scroll. */
  madeIn?: number;
  /** Set when the open override must stay open, since the user is writing into it. */
  keepsLayer?: boolean;
  /** A cursor whose field the worker has yet to name. */
  cursor?: TextPlace;
  /** A place that its editor has yet to go to. */
  jump?: TextPlace;
}

/** The selected field itself is in the composition's `view`, so that drafts and links keep it. */
export const useSelection = create<Selection>(() => ({}));

/** The text that the Base pane shows: 0, or of an overlay the file that defines the open workload. */
export const useHomeLayer = create<number>(() => 0);

/** Selects a field of the result by its JSON pointer, and brings its counterparts into view. */
export function selectField(field: string, keepsLayer = false): void {
  useSelection.setState({ madeIn: undefined, cursor: undefined, keepsLayer });
  setView({ field });
}

/** Selects the field that the user is editing in the result. */
export const followField = (field: string): void => selectField(field, true);

export const selectAtCursor = (cursor: TextPlace): void =>
  useSelection.setState({ madeIn: cursor.layer, cursor, keepsLayer: false });

/** Opens a layer and puts the cursor on a line of it. */
export function goToLine(layer: number, line: number, column = 1): void {
  if (layer !== 0 && layer !== useHomeLayer.getState()) setView({ layer });
  useSelection.setState({ jump: { layer, position: { line, column } } });
}
