import { couldBeCredential, REFERENCES } from "./names.ts";
import type { Passage } from "./passage.ts";
import type { Match } from "./patterns.ts";

export interface Suspect extends Match {
  passage: Passage;
  value: string;
}

const REFERENCES_AND_FIELDS = new RegExp(`${REFERENCES.source}|\\{[^{}]{1,200}\\}`, "g");

/** The parts of passages that are to be masked. */
export class Suspects {
  readonly found: Suspect[] = [];
  private readonly taken = new Set<Passage>();

  addWhole(first: Passage, why: string): void {
    for (let passage: Passage | undefined = first; passage && !this.taken.has(passage); passage = passage.next) {
      this.taken.add(passage);
      this.addLiteralParts(passage, { start: 0, end: passage.text.length, why });
    }
  }

  add(passage: Passage, match: Match): void {
    this.addLiteralParts(passage, match);
    if (passage.next && match.end === passage.text.length) this.addWhole(passage.next, match.why);
  }

  /** References to variables stay, and so do masks. */
  private addLiteralParts(passage: Passage, { start, end, why }: Match): void {
    const text = passage.text.slice(start, end);
    const references = [...text.matchAll(passage.hasFields ? REFERENCES_AND_FIELDS : REFERENCES)];
    // What a URL that is put together from references still holds is left to the patterns for URLs.
    const isAddress = /^[\w+]{1,30}:\/\/\S*$/.test(text);
    let from = 0;
    for (const reference of [...references, undefined]) {
      const part = text.slice(from, reference?.index);
      const value = part.trim();
      const isGlue = references.length > 0 && (isAddress || !couldBeCredential(value));
      if (/[\p{L}\d]/u.test(value) && !isGlue) {
        const at = start + from + part.indexOf(value);
        this.found.push({ passage, start: at, end: at + value.length, why, value });
      }
      if (reference) from = reference.index + reference[0].length;
    }
  }
}
