import {
  CHOMPING_MODE,
  COLLECTION_STYLE,
  EVENT_ID,
  type Event,
  getScalarValue,
  SCALAR_STYLE,
  type ScalarEvent,
} from "js-yaml";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { ExpansionBudget, tooDeep } from "../../tree/budget.ts";
import { list, map, type MapNode, type Node, scalar, type ScalarNode } from "../../tree/node.ts";
import { type Origin, type Source, writtenAt } from "../../tree/origin.ts";
import { worded } from "../../tree/rule.ts";
import { converted, replaced } from "../../tree/trace.ts";
import { NO_BREAK_SPACE } from "./diagnose.ts";
import type { Dialect } from "./dialect.ts";
import { yamlRules } from "./rules.ts";
import { sharedWord } from "./shared-word.ts";
import { isPortable } from "./spell-scalar.ts";

/** A stretch of a source that was parsed on its own. */
export interface Chunk {
  source: Source;
  text: string;
  offset: number;
}

/** A key and its offset in the source. The merge key `<<` has no text. */
interface Key {
  key: string | undefined;
  at: number;
}

/** What a word processor or a web page puts where YAML's own quotes and spaces were meant. */
const PASTED = /^[“”‘’]|^(?:-|[\w./-]+:)?\u00A0|\u00A0$/;
const TYPOGRAPHY = ["“", "”", "‘", "’", "\u00A0"];
const FLOW_CLOSE = /(?:[\s,:]|#.*$)*[\]}]/my;

/** Turns the parser's events for one document into a traced tree. */
export class TreeBuilder {
  /** Whether the text spells each value once and in place, with nothing that ties one line to another. */
  isLiteral = true;
  /** Whether every tool reads all of it as the same values. */
  isPortable = true;
  private readonly hasTypography: boolean;
  private next = 1;
  /** The end of the last token, which is where a value that is left blank stands. */
  private reached = 0;
  private inFlow = false;
  private anchors: Map<string, Node> | undefined;
  private budget: ExpansionBudget | undefined;

  constructor(
    private readonly chunk: Chunk,
    private readonly events: readonly Event[],
    private readonly dialect: Dialect,
  ) {
    this.hasTypography = TYPOGRAPHY.some((character) => chunk.text.includes(character));
  }

  build(): Node {
    return this.node(-1, 0);
  }

  private origin(start: number, end: number, keyStart: number): Origin {
    const { source, offset } = this.chunk;
    return writtenAt(source, offset + start, offset + end, keyStart);
  }

  private node(keyStart: number, depth: number): Node {
    const event = this.events[this.next++];
    let node: Node;
    switch (event?.type) {
      case EVENT_ID.SCALAR:
        node = this.scalar(event, keyStart);
        break;
      case EVENT_ID.MAPPING:
      case EVENT_ID.SEQUENCE: {
        const { inFlow } = this;
        this.inFlow = event.style === COLLECTION_STYLE.FLOW;
        if (depth >= LIMITS.depth) throw tooDeep(this.origin(event.start, event.start, keyStart));
        this.reached = event.start + 1;
        node =
          event.type === EVENT_ID.MAPPING
            ? this.map(event.start, keyStart, depth + 1)
            : this.list(event.start, keyStart, depth + 1);
        this.inFlow = inFlow;
        break;
      }
      case EVENT_ID.ALIAS:
        return this.alias(event.anchorStart, event.anchorEnd, depth);
      default:
        throw new Error("The YAML parser's events are not balanced.");
    }
    if (event.anchorStart >= 0 || event.tagStart >= 0) this.isLiteral = false;
    if (event.anchorStart >= 0) {
      (this.anchors ??= new Map()).set(this.chunk.text.slice(event.anchorStart, event.anchorEnd), node);
    }
    return node;
  }

  /** A bare pair, as in `[a: 1]`, is a map without brackets of its own. */
  private closes(isBarePair = false): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return false;
    this.next++;
    if (this.inFlow && !isBarePair) {
      FLOW_CLOSE.lastIndex = this.reached;
      if (FLOW_CLOSE.test(this.chunk.text)) this.reached = FLOW_CLOSE.lastIndex;
    }
    return true;
  }

  private scalar(event: ScalarEvent, keyStart: number): ScalarNode {
    const text = getScalarValue(this.chunk.text, event);
    const origin = this.scalarOrigin(event, keyStart);
    if (event.chomping === CHOMPING_MODE.KEEP) this.isLiteral = false;
    const isPlain = event.style === SCALAR_STYLE.PLAIN;
    if (isPlain ? this.inFlow : event.style === SCALAR_STYLE.DOUBLE_QUOTED && !event.fast) {
      this.dialect.vet?.(origin.source.text.slice(origin.start, origin.end), origin);
    }
    if (event.tagStart >= 0) {
      const tag = this.chunk.text.slice(event.tagStart, event.tagEnd);
      return scalar(this.dialect.resolveTagged(tag, text, origin), origin);
    }
    if (!isPlain) return scalar(text, origin);
    const value = this.dialect.resolve(text, origin);
    const node = scalar(value, origin, text);
    this.isPortable &&= isPortable(text, value);
    if (this.hasTypography && PASTED.test(text)) {
      const rule = text.includes("\u00A0") ? yamlRules.noBreakSpace : yamlRules.curlyQuotes;
      return converted(node, node, rule, origin);
    }
    if (typeof value === "string" || value === null || String(value) === text.toLowerCase()) return node;
    const rule = worded(yamlRules.retyped, `${this.dialect.tool} reads the unquoted \`${text}\` as \`${value}\`.`);
    return converted(scalar(text, origin), node, rule, origin);
  }

  /** The span includes quotes. That of a block scalar starts at the end of its header's line. */
  private scalarOrigin({ valueStart, valueEnd, style }: ScalarEvent, keyStart: number): Origin {
    if (valueStart < 0) return this.blankOrigin(keyStart);
    const quote = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0;
    const block = style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK ? 1 : 0;
    this.reached = valueEnd + quote - block;
    return this.origin(valueStart - quote - block, this.reached, keyStart);
  }

  /** A blank value stands after its key, and a blank item after the next dash. */
  private blankOrigin(keyStart: number): Origin {
    if (keyStart < 0) {
      const dash = /^[ \t]*-(?=\s|$)/gm;
      dash.lastIndex = this.reached;
      const justOpened = this.events[this.next - 2]?.type === EVENT_ID.SEQUENCE;
      if (!justOpened && dash.test(this.chunk.text)) this.reached = dash.lastIndex;
    }
    return this.origin(this.reached, this.reached, keyStart);
  }

  private alias(start: number, end: number, depth: number): Node {
    const name = this.chunk.text.slice(start, end);
    const origin = this.origin(start - 1, end, -1);
    const node = this.anchors?.get(name);
    if (!node) {
      const message = `\`*${name}\` refers to an anchor that is not defined above it. Quote it if it is text.`;
      throw new Refusal("syntax", message, origin);
    }
    this.reached = end;
    (this.budget ??= new ExpansionBudget("aliases")).copy(node, depth, origin);
    return node;
  }

  private list(start: number, keyStart: number, depth: number): Node {
    const items: Node[] = [];
    while (!this.closes()) items.push(this.node(-1, depth));
    return list(items, this.origin(start, this.reached, keyStart));
  }

  private map(start: number, keyStart: number, depth: number): Node {
    const entries = new Map<string, Node>();
    let inherited: Set<string> | undefined;
    const isBarePair = this.inFlow && this.chunk.text[start] !== "{";
    while (!this.closes(isBarePair)) {
      const { key, at } = this.wordKey() ?? this.key(depth);
      const value = this.node(at, depth);
      if (!this.inFlow && this.chunk.text[at - this.chunk.offset - 2] === "?") this.isLiteral = false;
      if (key === undefined) {
        this.isLiteral = false;
        this.inherit(entries, value, (inherited ??= new Set()));
        continue;
      }
      const earlier = entries.get(key);
      if (!earlier) {
        entries.set(key, value);
        continue;
      }
      this.isLiteral = false;
      if (inherited?.delete(key)) entries.set(key, replaced(earlier, value, yamlRules.ownKey));
      else if (this.dialect.duplicateKeys === "last-wins")
        entries.set(key, replaced(earlier, value, yamlRules.duplicateKey));
      else
        throw new Refusal(
          "syntax",
          `The key \`${key}\` is written twice, which ${this.dialect.tool} refuses.`,
          writtenAt(this.chunk.source, at, at + key.length),
        );
    }
    return map(entries, this.origin(start, this.reached, keyStart));
  }

  /** Nearly every key is a bare word, which needs no node of its own. */
  private wordKey(): Key | undefined {
    const event = this.events[this.next];
    if (event?.type !== EVENT_ID.SCALAR || !event.fast || event.anchorStart >= 0 || event.tagStart >= 0)
      return undefined;
    if (this.inFlow || event.style !== SCALAR_STYLE.PLAIN) return undefined;
    const key = sharedWord(this.chunk.text.slice(event.valueStart, event.valueEnd));
    if (key === undefined) return undefined;
    this.next++;
    this.reached = event.valueEnd;
    return { key, at: this.chunk.offset + event.valueStart };
  }

  private key(depth: number): Key {
    const key = this.node(-1, depth);
    if (key.kind !== "scalar")
      throw new Refusal("syntax", `A key must be text, and this is a ${key.kind}.`, key.origin);
    // The tools would read the indentation as part of the key, and so put the field in the wrong place.
    if (key.plain?.startsWith("\u00A0")) throw new Refusal("syntax", NO_BREAK_SPACE, key.origin);
    const at = key.origin.start;
    if (key.plain === "<<") return { key: undefined, at };
    if (typeof key.value === "string") return { key: key.value, at };
    this.isPortable = false;
    return { key: this.dialect.spellKey(key), at };
  }

  /** Applies `<<`. Of several maps, the first wins. */
  private inherit(entries: Map<string, Node>, value: Node, inherited: Set<string>): void {
    const donors = value.kind === "list" ? value.items.toReversed() : [value];
    if (!donors.every((donor): donor is MapNode => donor.kind === "map")) {
      throw new Refusal("syntax", "`<<` takes a map or a list of maps.", value.origin);
    }
    for (const [key, entry] of donors.flatMap((donor) => [...donor.entries])) {
      const own = inherited.has(key) ? undefined : entries.get(key);
      if (own && this.dialect.mergeKey === "own-keys-win") {
        entries.set(key, replaced(entry, own, yamlRules.ownKey));
      } else {
        entries.set(key, own ? replaced(own, entry, yamlRules.mergeKey) : entry);
        inherited.add(key);
      }
    }
  }
}
