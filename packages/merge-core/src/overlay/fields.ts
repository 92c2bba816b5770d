import { Refusal } from "../refusal.ts";
import type { Node } from "../tree/node.ts";
import { type Origin, writtenAt } from "../tree/origin.ts";
import { describe, isNull } from "../tree/query.ts";

export const refuse = (at: Origin, message: string): Refusal => new Refusal("invalid-base", message, at);

/** @param what Starts the message. */
export const unsupported = (at: Origin, what: string): Refusal =>
  new Refusal(
    "unsupported",
    `${what}. Preview the output of kustomize instead: \`kustomize build DIR | podloom preview -\`.`,
    at,
  );

/** The line of a value's key, where the value itself may start on the next. */
export const keyOf = ({ origin }: Node): Origin =>
  origin.keyStart < 0 ? origin : writtenAt(origin.source, origin.keyStart, origin.end);

const mistyped = (node: Node, name: string, wanted: string): Refusal =>
  refuse(
    node.origin,
    `\`${name}\` takes ${wanted}, and this is ${describe(node)}.${wanted === "text" && node.kind === "scalar" ? " Quote it." : ""}`,
  );

/** A text of a configuration, with the place that spells it. */
export interface Word {
  readonly text: string;
  readonly origin: Origin;
}

/** A map of a configuration, read as Go reads it into a struct: keys in any case, and null as nothing. */
export class Fields {
  private readonly entries = new Map<string, Node>();

  /** @param isStrict A kustomization refuses unknown keys and unquoted numbers. The files of transformers do not. */
  constructor(
    readonly node: Node,
    private readonly isStrict: boolean,
    name: string,
  ) {
    if (node.kind !== "map" && !isNull(node)) throw mistyped(node, name, "a map");
    if (node.kind === "map") node.entries.forEach((value, key) => this.entries.set(key.toLowerCase(), value));
  }

  /** Refuses the keys that are not among `known`, which has spaces between them. */
  only(known: string): this {
    if (!this.isStrict || this.node.kind !== "map") return this;
    const allowed = known.toLowerCase().split(" ");
    for (const [key, value] of this.node.entries) {
      if (!allowed.includes(key.toLowerCase()))
        throw refuse(keyOf(value), `kustomize has no field \`${key}\` here. Correct its spelling or its indentation.`);
    }
    return this;
  }

  get(key: string): Node | undefined {
    const node = this.entries.get(key.toLowerCase());
    return isNull(node) ? undefined : node;
  }

  /** The place of a field, or of the whole map if it lacks it. */
  at(key: string): Origin {
    return (this.get(key) ?? this.node).origin;
  }

  wordOf(node: Node, name: string): Word {
    if (node.kind !== "scalar" || (this.isStrict && node.value !== null && typeof node.value !== "string"))
      throw mistyped(node, name, "text");
    return { text: String(node.value ?? ""), origin: node.origin };
  }

  word(key: string): Word {
    const node = this.get(key);
    return node ? this.wordOf(node, key) : { text: "", origin: this.node.origin };
  }

  text(key: string): string {
    return this.word(key).text;
  }

  flag(key: string): boolean {
    const node = this.get(key);
    if (node && (node.kind !== "scalar" || typeof node.value !== "boolean")) throw mistyped(node, key, "true or false");
    return node?.value === true;
  }

  integer(key: string): number {
    const node = this.get(key);
    if (node && (node.kind !== "scalar" || !Number.isInteger(node.value))) throw mistyped(node, key, "a whole number");
    return Number(node?.value ?? 0);
  }

  list(key: string): readonly Node[] {
    const node = this.get(key);
    if (node && node.kind !== "list") throw mistyped(node, key, "a list");
    return node?.items ?? [];
  }

  words(key: string): Word[] {
    return this.list(key).map((item) => this.wordOf(item, key));
  }

  pairs(key: string): Map<string, Word> {
    const node = this.get(key);
    if (node && node.kind !== "map") throw mistyped(node, key, "a map");
    return new Map(Array.from(node?.entries ?? [], ([name, value]) => [name, this.wordOf(value, name)]));
  }

  fieldsOf(node: Node, name: string): Fields {
    return new Fields(node, this.isStrict, name);
  }

  inner(key: string): Fields | undefined {
    const node = this.get(key);
    return node && this.fieldsOf(node, key);
  }

  each(key: string): Fields[] {
    return this.list(key).map((item) => this.fieldsOf(item, key));
  }
}
