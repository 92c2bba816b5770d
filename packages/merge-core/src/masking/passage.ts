import type { Node, ScalarNode } from "../tree/node.ts";
import type { Origin } from "../tree/origin.ts";

/** How a passage is spelled. A `literal` is a string in code, and `verbatim` has nothing to undo. */
export type Style = "plain" | "single-quoted" | "double-quoted" | "literal" | "block" | "comment" | "verbatim";

/** A stretch of free text: a scalar, a key, a string literal or a comment. Masks go inside these, so syntax is safe. */
export interface Passage {
  /** The passage whose text spells this one, as an annotation spells the JSON in it. None for a whole text. */
  readonly parent: Passage | undefined;
  /** Offsets into the parent's text, inside any quotes. */
  readonly start: number;
  readonly end: number;
  readonly style: Style;
  /** What it says, with escapes and folding undone. */
  readonly text: string;
  /** Set for text that no merge looks into, such as an argument or a comment, unlike a name or an image. */
  isProse?: boolean;
  /** Set for a Python f-string. */
  hasFields?: boolean;
  /** The literal that code joins to this one. */
  next?: Passage;
}

/** A text's passages in order, and the trees whose scalars they are. */
export interface Outline {
  passages: Passage[];
  documents: Node[];
}

export const wholeText = (text: string): Passage => ({
  parent: undefined,
  start: 0,
  end: text.length,
  style: "verbatim",
  text,
});

const STYLE_BY_OPENER: Record<string, Style> = { '"': "double-quoted", "'": "single-quoted", "\n": "block" };

export function scalarPassage(parent: Passage, { origin, value }: ScalarNode): Passage {
  const style = STYLE_BY_OPENER[parent.text.charAt(origin.start)] ?? "plain";
  const quote = style === "double-quoted" || style === "single-quoted" ? 1 : 0;
  return { parent, start: origin.start + quote, end: origin.end - quote, style, text: String(value) };
}

/** The first of `passages` that lies within an origin's span. */
export function passageAt(passages: readonly Passage[], { start, end }: Origin): Passage | undefined {
  let [low, high] = [0, passages.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((passages[middle]?.start ?? 0) < start) low = middle + 1;
    else high = middle;
  }
  const passage = passages[low];
  return passage && passage.start < end && passage.style !== "comment" ? passage : undefined;
}

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\r?\n|.)/g;
const LETTER_ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", v: "\v", f: "\f", _: " ", L: " ", P: " " };

function decodeEscape(escape: string): string {
  if (escape.endsWith("\n")) return "";
  if (escape.length > 2) return String.fromCodePoint(Number.parseInt(escape.slice(2), 16));
  return LETTER_ESCAPES[escape.charAt(1)] ?? escape.charAt(1);
}

export const undoEscapes = (spelling: string): string => spelling.replace(ESCAPE, decodeEscape);

const ESCAPE_OR_CHARACTER = new RegExp(`${ESCAPE.source}|\\S`, "g");
const UNITS: Partial<Record<Style, RegExp>> = {
  "double-quoted": ESCAPE_OR_CHARACTER,
  literal: ESCAPE_OR_CHARACTER,
  "single-quoted": /''|\S/g,
};

interface Alignment {
  starts: Int32Array;
  ends: Int32Array;
}

const alignments = new WeakMap<Passage, Alignment>();

/** Folding and indentation change only white space, so the other characters pair up in order. */
function align({ text, style }: Passage, spelling: string): Alignment {
  const [starts, ends] = [new Int32Array(text.length), new Int32Array(text.length).fill(spelling.length)];
  const visible = /\S/g;
  for (const { 0: unit, index } of spelling.matchAll(UNITS[style] ?? /\S/g)) {
    const width = unit.length > 1 && unit.startsWith("\\") ? decodeEscape(unit).trim().length : 1;
    for (let count = 0; count < width; count++) {
      if (!visible.test(text)) return { starts, ends };
      starts[visible.lastIndex - 1] = index;
      ends[visible.lastIndex - 1] = index + unit.length;
    }
  }
  return { starts, ends };
}

/** Where the parent's text spells a part of a passage. The part neither starts nor ends with white space. */
export function spanInParent(passage: Passage, start: number, end: number): [start: number, end: number] {
  const isVerbatim = passage.style === "verbatim" || passage.style === "comment";
  if (isVerbatim) return [passage.start + start, passage.start + end];
  let alignment = alignments.get(passage);
  if (!alignment) {
    alignment = align(passage, passage.parent?.text.slice(passage.start, passage.end) ?? "");
    alignments.set(passage, alignment);
  }
  return [passage.start + (alignment.starts[start] ?? 0), passage.start + (alignment.ends[end - 1] ?? 0)];
}

/** Comments on neighbouring lines make one passage, with their signs blanked, so that commented-out YAML reads as YAML. */
export function commentPassages(parent: Passage, comments: readonly (readonly [number, number])[]): Passage[] {
  const runs: [start: number, end: number][] = [];
  for (const [start, end] of comments) {
    const last = runs.at(-1);
    if (last && /^\r?\n[ \t]*$/.test(parent.text.slice(last[1], start))) last[1] = end;
    else {
      let indented = start;
      while (parent.text[indented - 1] === " ") indented--;
      runs.push([indented, end]);
    }
  }
  return runs.map(([start, end]) => {
    const text = parent.text.slice(start, end).replace(/^[ \t]*(?:#+|\/\/)/gm, (sign) => " ".repeat(sign.length));
    return { parent, start, end, style: "comment", text, isProse: true };
  });
}

export const inOrder = (passages: Passage[]): Passage[] => passages.sort((a, b) => a.start - b.start);
