import { type Origin, type Position, positionAt } from "../tree/origin.ts";

/** A stretch of one layer's text. Layer 0 is the base. */
export interface TextRange {
  layer: number;
  start: Position;
  end: Position;
}

/** From a value's key, if it has one, to its end. A value that no line spells has no range. */
export function rangeOf({ source, start, end, keyStart }: Origin): TextRange | undefined {
  if (start < 0) return undefined;
  return {
    layer: source.layer,
    start: positionAt(source, keyStart < 0 ? start : keyStart),
    end: positionAt(source, end),
  };
}
