import { isNone, type Value } from "./value.ts";

const lastName = (value: Value): string | undefined =>
  value.kind === "imported" ? value.path.slice(value.path.lastIndexOf(".") + 1) : undefined;

/** What a variable holds after code that may have given it any of `values`. */
function either(name: string, values: Value[], last: Value): Value {
  // An optional import, or one from two places for two versions of a library, is the same thing wherever it is used.
  const imported = values.find((value) => value.kind === "imported");
  if (imported && values.every((value) => isNone(value) || lastName(value) === lastName(imported))) return imported;
  return { kind: "unknown", origin: last.origin, expression: name, holds: values };
}

/** The variables of a module, a class or one call of a function. */
export class Scope {
  readonly variables = new Map<string, Value>();
  /** For the branch being followed: what each variable that it has assigned held before. */
  private before: Map<string, Value | undefined> | undefined;
  /** What the function may return. */
  readonly returned: Value[] = [];

  constructor(private readonly outer?: Scope) {}

  get isInBranch(): boolean {
    return this.before !== undefined;
  }

  lookUp(name: string): Value | undefined {
    return this.variables.get(name) ?? this.outer?.lookUp(name);
  }

  bind(name: string, value: Value): void {
    if (this.before && !this.before.has(name)) this.before.set(name, this.variables.get(name));
    this.variables.set(name, value);
  }

  /** Follows code of which any part or none may run. What a branch assigns is known inside it, and unknown afterwards. */
  branch(branches: readonly (() => void)[]): void {
    const enclosing = this.before;
    const outcomes = new Map<string, Value[]>();
    for (const follow of branches) {
      const before = (this.before = new Map<string, Value | undefined>());
      follow();
      for (const [name, old] of before) {
        const values = outcomes.get(name) ?? (old ? [old] : []);
        const value = this.variables.get(name);
        if (value) values.push(value);
        outcomes.set(name, values);
        if (old) this.variables.set(name, old);
        else this.variables.delete(name);
      }
    }
    this.before = enclosing;
    for (const [name, values] of outcomes) {
      const last = values.at(-1);
      if (last) this.bind(name, either(name, values, last));
    }
  }
}
