import { base64 } from "@scure/base";
import { isCredentialName, isDistinctive } from "./names.ts";
import type { Passage } from "./passage.ts";
import type { Match } from "./patterns.ts";

const PREFIX = 6;
/** A longer value is recognised only as a whole word or a whole passage, which bounds the work at each position. */
const LONGEST_SOUGHT = 256;
const SHORTEST_WORD = 4;
const WORD = /[^\s"'`=]+={0,2}(?![^\s"'`])|[^\s"'`=]+/g;
const WHY = "It repeats a credential";

/** A Secret holds in base64 what the rest of a file spells out. */
function decoded(value: string): string | undefined {
  if (value.length % 4 !== 0 || value.length > LONGEST_SOUGHT || !/^[A-Za-z\d+/]{6,}={0,2}$/.test(value))
    return undefined;
  try {
    return /^[ -~]+(?=\n?$)/.exec(new TextDecoder().decode(base64.decode(value)))?.[0];
  } catch {
    return undefined;
  }
}

/** Finds known credentials again: a distinctive one anywhere, and one like `postgres` only as a word of prose. */
export class Repeats {
  private readonly distinctive = new Set<string>();
  private readonly common = new Set<string>();
  private readonly lengthsByPrefix = new Map<string, Set<number>>();

  constructor(values: Iterable<string>) {
    for (const value of values) {
      this.learn(value);
      const plain = decoded(value)?.trim();
      if (plain) this.learn(plain);
    }
  }

  private learn(value: string): void {
    if (!isDistinctive(value)) return void this.common.add(value);
    this.distinctive.add(value);
    if (value.length > LONGEST_SOUGHT) return;
    const prefix = value.slice(0, PREFIX);
    this.lengthsByPrefix.set(prefix, (this.lengthsByPrefix.get(prefix) ?? new Set<number>()).add(value.length));
  }

  *in({ text, isProse }: Passage): Generator<Match> {
    const whole = text.trim();
    if (this.distinctive.has(whole) || (isProse && this.common.has(whole))) {
      yield { start: 0, end: text.length, why: WHY };
      return;
    }
    for (let start = 0; this.lengthsByPrefix.size > 0 && start + PREFIX <= text.length; start++) {
      let longest = 0;
      for (const length of this.lengthsByPrefix.get(text.slice(start, start + PREFIX)) ?? []) {
        if (length > longest && this.distinctive.has(text.slice(start, start + length))) longest = length;
      }
      if (longest > 0) yield { start, end: start + longest, why: WHY };
    }
    if (!isProse && text.length <= LONGEST_SOUGHT) return;
    for (const { 0: spelled, index } of text.matchAll(WORD)) {
      const word = spelled.replace(/[.,;)]$/, "");
      const isCommon = isProse && word.length >= SHORTEST_WORD && this.common.has(word) && !isCredentialName(word);
      if (isCommon || this.distinctive.has(word)) yield { start: index, end: index + word.length, why: WHY };
    }
  }
}
