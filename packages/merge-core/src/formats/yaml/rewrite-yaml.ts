import { equal } from "../../tree/equal.ts";
import { list, type ListNode, map, type MapNode, type Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import type { PathStep } from "../../tree/path.ts";
import { child, forEachChild, isLeaf, itemsOf, stringOf } from "../../tree/query.ts";
import { writeJson } from "../write-json.ts";
import { literalSpanOf } from "./read-yaml.ts";
import { isAmbiguous, isPortable, spellBlock, spellScalar } from "./spell-scalar.ts";
import { writeYaml } from "./write-yaml.ts";

/** The lines of one entry of a block map or list, with the comments above them. */
interface Segment {
  node: Node;
  index: number;
  from: number;
  end: number;
}

const COMMENT_LINES = /(?:[ \t]*(?:#.*)?\r?\n)* */y;

/** Whether every tool reads all that is written here as the same values. */
function isAllPortable(node: Node, text: string): boolean {
  if (node.kind === "list") return node.items.every((item) => isAllPortable(item, text));
  if (node.kind === "map") {
    for (const [key, value] of node.entries)
      if (!isPortableKey(key, value.origin, text) || !isAllPortable(value, text)) return false;
    return true;
  }
  return node.kind === "unknown" || node.plain === undefined || isPortable(node.plain, node.value);
}

const isPortableKey = (key: string, { keyStart }: Origin, text: string): boolean =>
  !isAmbiguous(key) || text[keyStart] === '"' || text[keyStart] === "'";

const isBlockScalar = ({ kind, origin }: Node): boolean =>
  kind === "scalar" && origin.source.text[origin.start] === "\n" && origin.end > origin.start;

/** The header of a block scalar, or something that looks like one. */
const BLOCK_HEADER = /[|>][-\d]*(?:[ \t]+#.*)?\r?$/m;

/** A comment that comes to stand after a block scalar must not be indented so deeply that it joins the block. */
const outdent = (comments: string, indent: string): string =>
  comments.replace(/^[ \t]+$/gm, "").replace(/^[ \t]*#/gm, `${indent}#`);

/** What pairs a list item with its former self, when it is not the very same node. */
const likenessOf = (item: Node): string => stringOf(child(item, "name")) ?? writeJson(item);

const holding = (key: PathStep, node: Node): Node =>
  typeof key === "number" ? list([node], node.origin) : map(new Map([[key, node]]), node.origin);

/** Gives a function that finds the segment which spelled an entry of `wanted` before. It gives each segment once. */
function pairing(old: MapNode | ListNode, wanted: MapNode | ListNode, segments: Segment[]) {
  if (old.kind === "map") {
    let next = 0;
    let indexes: Map<Node, number> | undefined;
    return (_node: Node, key: PathStep): Segment | undefined => {
      const before = child(old, key);
      // Keys nearly always keep their order.
      if (before && segments[next]?.node !== before)
        next = (indexes ??= new Map(segments.map(({ node, index }) => [node, index]))).get(before) ?? -1;
      return before && segments[next++];
    };
  }
  const byOrigin = new Map<Origin | undefined, Segment>();
  for (const segment of segments) byOrigin.set(segment.node.origin, segment);
  const take = (node: Node | undefined): Segment | undefined => {
    const segment = byOrigin.get(node?.origin);
    byOrigin.delete(node?.origin);
    return segment;
  };
  const same = itemsOf(wanted).map(take);
  const leftOver = byOrigin.size > 0 && new Map([...byOrigin.values()].map(({ node }) => [likenessOf(node), node]));
  return (node: Node, index: PathStep): Segment | undefined =>
    same[Number(index)] ?? (leftOver ? take(leftOver.get(likenessOf(node))) : undefined);
}

class Rewriter {
  constructor(
    private readonly text: string,
    private readonly respell: boolean,
  ) {}

  lineEnd(offset: number): number {
    return this.text.indexOf("\n", offset) + 1 || this.text.length;
  }

  private lineStart(offset: number): number {
    const start = offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
    return start === 0 && this.text[0] === "\uFEFF" ? 1 : start;
  }

  private lines(from: number, end: number): string {
    const lines = this.text.slice(from, end);
    return this.text[end - 1] === "\n" ? lines : `${lines}\n`;
  }

  isBlock(node: Node): node is MapNode | ListNode {
    return !isLeaf(node) && !"[{".includes(this.text.charAt(node.origin.start));
  }

  private segments(old: MapNode | ListNode, from: number): Segment[] {
    const segments: Segment[] = [];
    let next = from;
    forEachChild(old, (node) => {
      const end = this.lineEnd(node.origin.end);
      segments.push({ node, index: segments.length, from: next, end });
      next = end;
    });
    return segments;
  }

  /** Where an entry's key or dash stands. */
  private headOf({ from }: Segment): number {
    COMMENT_LINES.lastIndex = from;
    COMMENT_LINES.test(this.text);
    return COMMENT_LINES.lastIndex;
  }

  private isUntouched(old: Node, wanted: Node): boolean {
    return equal(old, wanted) && (!this.respell || isAllPortable(old, this.text));
  }

  /** The entry from its key or dash on, or nothing if it has to be written anew. */
  private edit({ node: old, end }: Segment, head: number, wanted: Node): string | undefined {
    const { start } = old.origin;
    if (this.isBlock(old) && wanted.kind === old.kind && !isLeaf(wanted)) {
      const from = Math.min(start, this.lineEnd(head));
      return this.text.slice(head, from) + this.block(old, wanted, from);
    }
    const isInline = old.kind === "scalar" && start < old.origin.end && !isBlockScalar(old);
    if (!isInline || wanted.kind !== "scalar" || spellBlock(wanted.value)) return undefined;
    const rest = this.lines(old.origin.end, end);
    return this.text.slice(head, start) + spellScalar(wanted.value) + (rest.startsWith("#") ? ` ${rest}` : rest);
  }

  /** `from` is the start of a line, or else of a first entry that shares its line with a dash. */
  block(old: MapNode | ListNode, wanted: MapNode | ListNode, from: number): string {
    const { start } = old.origin;
    const indent = " ".repeat(start - this.lineStart(start));
    const startsLine = from === this.lineStart(from);
    const segmentOf = pairing(old, wanted, this.segments(old, from));
    let output = "";
    /** The last entry that was written, and its index if it was copied. */
    let previous = "";
    let copiedIndex: number | undefined = -1;
    forEachChild(wanted, (node, key) => {
      const segment = segmentOf(node, key);
      const keepsKey =
        segment && (typeof key === "number" || !this.respell || isPortableKey(key, segment.node.origin, this.text));
      const copied = keepsKey && this.isUntouched(segment.node, node);
      const keepsNeighbour = segment !== undefined && copiedIndex === segment.index - 1;
      copiedIndex = copied ? segment.index : undefined;
      if (copied && keepsNeighbour) {
        output += previous = this.lines(segment.from, segment.end);
        return;
      }
      const head = segment ? this.headOf(segment) : 0;
      const body = copied ? this.lines(head, segment.end) : keepsKey ? this.edit(segment, head, node) : undefined;
      let comments = segment ? this.text.slice(segment.from, Math.max(segment.from, this.lineStart(head))) : "";
      if (comments && !keepsNeighbour && BLOCK_HEADER.test(previous)) comments = outdent(comments, indent);
      const sharesLine = !output && !comments && !startsLine;
      previous = body ?? writeYaml(holding(key, node), indent).slice(indent.length);
      output += comments + (sharesLine ? "" : indent) + previous;
    });
    return output;
  }
}

interface RewriteOptions {
  /** Whether to spell anew the untouched values that tools read differently, such as `yes` and `0644`. */
  respell: boolean;
}

/**
 * The text of the document `old`, edited as little as it takes to read as `wanted`: comments, quotes and layout stay.
 * A document that cannot be edited in place (JSON, or YAML with aliases or tags) is written anew.
 */
export function rewriteYaml(old: Node, wanted: Node, { respell }: RewriteOptions): string {
  const span = literalSpanOf(old);
  const { source, start, end } = old.origin;
  const { text } = source;
  const rewriter = new Rewriter(text, respell && !span?.isPortable);
  const startsLine = start === 0 || text[start - 1] === "\n" || text[start - 1] === "\uFEFF";
  if (!span || !startsLine || !rewriter.isBlock(old) || wanted.kind !== old.kind || isLeaf(wanted))
    return writeYaml(wanted);
  const above = text
    .slice(span.start, start)
    .replace(/^\uFEFF/, "")
    .replace(/^---[ \t]*(?:\r?\n)?/, "");
  const below = text.slice(Math.min(rewriter.lineEnd(end), span.end), span.end).replace(/^\.\.\.[^]*/m, "");
  const body = rewriter.block(old, wanted, start);
  const ending = below && !below.endsWith("\n") ? `${below}\n` : below;
  return (above + body + (ending && BLOCK_HEADER.test(body) ? outdent(ending, "") : ending)).replaceAll("\r\n", "\n");
}
