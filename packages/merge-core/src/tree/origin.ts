import type { Rule } from "./rule.ts";

/** One text of a composition. Layer 0 is the base, and the files of an overlay are below 0. */
export interface Source {
  readonly layer: number;
  readonly text: string;
  /** The name of an overlay's file. */
  readonly file?: string;
  /** For a step of an overlay: when it acts, between the base's 0 and the first layer's 1. */
  readonly turn?: number;
  /** For a text that a scalar of another holds, as an inline patch: positions are given in that other text. */
  readonly outer?: { readonly source: Source; offsetOf(offset: number): number };
}

/** Orders texts by when they act. It is above 0 for all that override something. */
export const turnOf = ({ turn, layer }: Source): number => turn ?? layer;

/**
 * Where a value came from. A node keeps this very object through every copy and conversion,
 * so its identity says which written value a node of the result is.
 */
export interface Origin {
  readonly source: Source;
  /** Offsets into the source's text. Both are -1 for a value that no line spells. */
  readonly start: number;
  readonly end: number;
  /** Where the key that holds the value starts, or -1. */
  readonly keyStart: number;
  /** The rule that made a value which no line spells. */
  readonly madeBy: Rule | undefined;
}

export function writtenAt(source: Source, start: number, end: number, keyStart = -1): Origin {
  return { source, start, end, keyStart, madeBy: undefined };
}

/** The origin of a value that a layer's tool made by itself. */
export function madeBy(source: Source, rule: Rule): Origin {
  return { source, start: -1, end: -1, keyStart: -1, madeBy: rule };
}

type Span = Pick<Origin, "source" | "start" | "end">;

/** A stretch of an inline patch, as a stretch of the file that holds it. */
export function inFile(span: Span): Span {
  const { outer } = span.source;
  return outer
    ? inFile({ source: outer.source, start: outer.offsetOf(span.start), end: outer.offsetOf(span.end) })
    : span;
}

/** A layer as a whole, for a fault that belongs to no line. */
export const wholeOf = (source: Source): Origin => writtenAt(source, -1, -1);

const lineStartsBySource = new WeakMap<Source, number[]>();

function lineStarts(source: Source): number[] {
  let starts = lineStartsBySource.get(source);
  if (!starts) {
    starts = [0];
    const { text } = source;
    const end = text.includes("\n") ? "\n" : "\r";
    for (let at = text.indexOf(end); at !== -1; at = text.indexOf(end, at + 1)) starts.push(at + 1);
    lineStartsBySource.set(source, starts);
  }
  return starts;
}

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

export function positionAt(source: Source, offset: number): Position {
  if (source.outer) return positionAt(source.outer.source, source.outer.offsetOf(offset));
  const starts = lineStarts(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
}

export function offsetAt(source: Source, { line, column }: Position): number {
  return (lineStarts(source)[line - 1] ?? source.text.length) + column - 1;
}

export const lineOf = ({ source, start }: Origin): number | null => (start < 0 ? null : positionAt(source, start).line);
