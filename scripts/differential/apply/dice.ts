import { createHash } from "node:crypto";

const unit = (...parts: unknown[]): number =>
  createHash("md5").update(parts.join(" ")).digest().readUInt32BE() / 2 ** 32;

/** Makes each choice from its name alone, so that an edited manifest differs from the first in a few choices only. */
export class Dice {
  constructor(
    private readonly seed: number,
    /** Each edit rolls this share of the choices again. */
    private readonly edits: readonly { id: string; share: number }[] = [],
    private readonly scope = "",
  ) {}

  edited(id: string, share: number): Dice {
    return new Dice(this.seed, [...this.edits, { id, share }], this.scope);
  }

  within(scope: string): Dice {
    return new Dice(this.seed, this.edits, `${this.scope}/${scope}`);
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
