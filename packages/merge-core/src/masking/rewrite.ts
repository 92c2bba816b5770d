import { type Passage, spanInParent } from "./passage.ts";
import type { Suspect } from "./suspects.ts";

/** A credential as a whole text spells it. */
export interface Span {
  start: number;
  end: number;
  value: string;
  why: string;
  /** The outermost passage around it, whose style decides how lines are kept. */
  holder: Passage;
  depth: number;
}

/** Drops a span that lies within another, and cuts one that starts within another. */
function withoutOverlaps(spans: Span[], text: string): Span[] {
  spans.sort((a, b) => a.start - b.start || b.end - a.end || b.depth - a.depth);
  let reached = 0;
  return spans.flatMap((span) => {
    if (span.end <= reached) return [];
    const start = Math.max(span.start, reached);
    reached = span.end;
    return start === span.start ? span : { ...span, start, value: text.slice(start, span.end) };
  });
}

/** For each whole text, its credentials in order. */
export function spansByText(suspects: readonly Suspect[]): Map<Passage, Span[]> {
  const byText = new Map<Passage, Span[]>();
  for (const suspect of suspects) {
    let { passage, start, end } = suspect;
    let [holder, depth] = [passage, 0];
    for (; passage.parent; passage = passage.parent, depth++) {
      [start, end] = spanInParent(passage, start, end);
      holder = passage;
    }
    const spans = byText.get(passage) ?? [];
    spans.push({ start, end, value: suspect.value, why: suspect.why, holder, depth });
    byText.set(passage, spans);
  }
  for (const [whole, spans] of byText) byText.set(whole, withoutOverlaps(spans, whole.text));
  return byText;
}

/** The line breaks that a mask has swallowed, spelled so that they add as little as they can to the value. */
function lineBreaks(text: string, { start, end, holder }: Span): string {
  const spelling = text.slice(start, end);
  const breaks = spelling.match(/\r?\n/g);
  if (!breaks) return "";
  const lastLine = spelling.slice(spelling.lastIndexOf("\n") + 1);
  const indent = /^[ \t]*/.exec(lastLine)?.[0] ?? "";
  const endsLine = end === text.length || /[\r\n]/.test(text.charAt(end));
  if (holder.style === "comment")
    return breaks.map((newline) => newline + (/^[ \t]*(?:#|\/\/)/.exec(lastLine)?.[0] ?? "")).join("");
  if (holder.style === "double-quoted") return breaks.map((newline) => `\\${newline}${indent}`).join("");
  if (holder.style === "literal") return breaks.map((newline) => `\\${newline}`).join("");
  return breaks.join("") + (endsLine ? "" : indent);
}

/** Puts the masks in, and keeps every other line at its number. */
export function rewrite(text: string, spans: readonly Span[], maskOf: (span: Span) => string | undefined): string {
  let result = "";
  let reached = 0;
  for (const span of spans) {
    const mask = maskOf(span);
    if (mask === undefined) continue;
    // Single quotes have no way to hide a line break, so theirs go after the closing one.
    const closing = span.holder.style === "single-quoted" && span.end === span.holder.end ? "'" : "";
    const end = span.end + closing.length;
    result += text.slice(reached, span.start) + mask + closing + lineBreaks(text, { ...span, end });
    reached = end;
  }
  return result + text.slice(reached);
}
