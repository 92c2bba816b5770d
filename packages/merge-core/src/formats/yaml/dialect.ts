import type { ScalarNode, ScalarValue } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";

/** How one tool's YAML library turns text into values. Each function may throw a `Refusal`. */
export interface Dialect {
  /** For messages. */
  readonly tool: string;
  /** The value of a scalar that has neither quotes nor a tag. */
  resolve(text: string, origin: Origin): ScalarValue;
  /** The value of a scalar with a tag, which is given as written: `!!int`. */
  resolveTagged(tag: string, text: string, origin: Origin): ScalarValue;
  /** Refuses spellings that YAML 1.2 allows and the tool does not. It sees plain scalars in brackets, and quoted ones with escapes. */
  vet?(written: string, origin: Origin): void;
  /** The text of a key that resolved to something else. */
  spellKey(key: ScalarNode): string;
  /** Whether `<<` overrides the keys written above it, or never beats a map's own keys. */
  readonly mergeKey: "in-place" | "own-keys-win";
  readonly duplicateKeys: "last-wins" | "refused";
  /** Whether a `%YAML` line is accepted. */
  readonly acceptsDirectives: boolean;
  /** Whether text is read line by line, so that a last line without a newline gains one. */
  readonly addsFinalNewline: boolean;
}
