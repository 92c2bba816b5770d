// The seeded choices and the command line that every differential script shares, so that any run can be repeated.
import { createHash } from "node:crypto";
import { parseArgs } from "node:util";

interface Run {
  seed: number;
  count: number;
  /** The checks that the command line names, or all of them. */
  checks: string[];
}

function wholeNumber(flag: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${flag} takes a whole number, not "${text}".`);
  return Number(text);
}

/** Reads `[--seed N] [--count N] [CHECK...]`. */
export function readRun(defaultCount: number, known: readonly string[] = []): Run {
  const { values, positionals } = parseArgs({
    allowPositionals: known.length > 0,
    options: { seed: { type: "string", default: "1" }, count: { type: "string", default: String(defaultCount) } },
  });
  const stray = positionals.find((name) => !known.includes(name));
  if (stray) throw new Error(`There is no check called ${stray}. Name any of ${known.join(", ")}.`);
  return {
    seed: wholeNumber("seed", values.seed),
    count: wholeNumber("count", values.count),
    checks: positionals.length > 0 ? positionals : [...known],
  };
}

/** Makes one choice after another. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  /** A whole number from 0 up to, and not including, `count`. */
  below(count: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % count;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  some<Item>(items: readonly Item[], percent: number): Item[] {
    return items.filter(() => this.chance(percent));
  }
}

const unit = (...parts: unknown[]): number =>
  createHash("md5").update(parts.join(" ")).digest().readUInt32BE() / 2 ** 32;

/** Makes each choice from its name alone, so that an edited manifest differs from the first in a few choices only. */
export class NamedDice {
  constructor(
    private readonly seed: number,
    /** Each edit rolls this share of the choices again. */
    private readonly edits: readonly { id: string; share: number }[] = [],
    private readonly scope = "",
  ) {}

  edited(id: string, share: number): NamedDice {
    return new NamedDice(this.seed, [...this.edits, { id, share }], this.scope);
  }

  within(scope: string): NamedDice {
    return new NamedDice(this.seed, this.edits, `${this.scope}/${scope}`);
  }

  roll(name: string): number {
    const edit = this.edits.findLast(({ id, share }) => unit(this.seed, id, "again", this.scope, name) < share);
    return unit(this.seed, edit?.id, this.scope, name);
  }

  pick<Value>(name: string, values: readonly Value[]): Value | undefined {
    return values[Math.floor(this.roll(name) * values.length)];
  }

  /** For each field, one of its values or none. */
  fields(options: Record<string, readonly unknown[]>, chance = 0.3): Record<string, unknown> {
    const chosen = Object.entries(options).filter(([key]) => this.roll(`${key}?`) < chance);
    return Object.fromEntries(chosen.map(([key, values]) => [key, this.pick(key, values)]));
  }

  /** Some of the names, in any order. */
  some(name: string, names: readonly string[], chance = 0.5): string[] {
    const chosen = names.filter((each) => this.roll(`${name} ${each}?`) < chance);
    return chosen.toSorted((a, b) => this.roll(`${name} ${a}`) - this.roll(`${name} ${b}`));
  }
}
