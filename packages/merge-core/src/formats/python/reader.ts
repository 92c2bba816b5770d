import type { ExpansionBudget } from "../../tree/budget.ts";
import { type Origin, type Source, writtenAt } from "../../tree/origin.ts";
import type { Scope } from "./scope.ts";
import type { Syntax } from "./syntax.ts";
import type { Arguments, Defined, Value } from "./value.ts";

/** A call of something that the text does not define. */
export interface OutsideCall extends Arguments {
  readonly origin: Origin;
  /** The name of the function, if the call is its decorator. */
  readonly decorates?: string;
}

/** What the caller knows about the libraries that a text uses. */
export interface Libraries {
  /** The path that a name stands for in a pasted text that lacks its imports. */
  predefined(name: string): string | undefined;
  /** The instance that calling `path` makes, if that is a known class. */
  construct(path: string, call: OutsideCall): Value | undefined;
  /** Whether a call leaves its arguments as they are. `callee` is its path, or else its text. */
  onlyReads(callee: string, call: OutsideCall): boolean;
}

/** One pass over one text. Statements, expressions and calls reach each other through it. */
export interface Reader {
  readonly source: Source;
  readonly libraries: Libraries;
  readonly budget: ExpansionBudget;
  readonly calls: OutsideCall[];
  /** Functions whose bodies have not been followed yet. */
  readonly uncalled: Set<Defined>;
  /** Whether `import *` may have defined any name. */
  hasWildcard: boolean;
  /** Above zero in code that may never run. */
  doubt: number;
  /** @param keyStart Where the key or keyword that takes the value starts. */
  evaluate(node: Syntax | undefined, scope: Scope, keyStart?: number): Value;
  /** Gives the value of the last statement, if it has one. */
  follow(statements: readonly Syntax[], scope: Scope): Value | undefined;
}

export const textAt = ({ source }: Reader, node: Syntax | undefined): string =>
  source.text.slice(node?.from ?? 0, node?.to ?? 0);

export const originAt = ({ source }: Reader, { from, to }: Syntax, keyStart?: number): Origin =>
  writtenAt(source, from, to, keyStart);

export function inDoubt(reader: Reader, work: () => void): void {
  reader.doubt++;
  work();
  reader.doubt--;
}
