import { equal } from "../../tree/equal.ts";
import { list, type ListNode, map, type MapNode, type Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, isLeaf, stringOf } from "../../tree/query.ts";
import { writeJson } from "../write-json.ts";
import { literalSpanOf } from "./read-yaml.ts";
import { isAmbiguous, spellBlock, spellScalar } from "./spell-scalar.ts";
import { writeYaml } from "./write-yaml.ts";

/** The lines of one entry of a block map or list, with the comments above them. */
interface Segment {
  node: Node;
  index: number;
  from: number;
  /** Where its key or dash stands. */
  head: number;
  end: number;
}

const COMMENT_LINES = /(?:[ \t]*(?:#.*)?\r?\n)* */y;

/** Whether every tool reads all that is written here as the same values. */
function isPortable(node: Node, text: string): boolean {
  if (node.kind === "list") return node.items.every((item) => isPortable(item, text));
  if (node.kind === "map") {
    for (const [key, value] of node.entries)
      if (!isPortableKey(key, value.origin, text) || !isPortable(value, text)) return false;
    return true;
  }
  if (node.kind === "unknown" || node.plain === undefined) return true;
  return typeof node.value === "string" ? !isAmbiguous(node.plain) : spellScalar(node.value) === node.plain;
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
    let next = from;
    return (old.kind === "map" ? [...old.entries.values()] : old.items).map((node, index) => {
      COMMENT_LINES.lastIndex = next;
      COMMENT_LINES.test(this.text);
      const segment = { node, index, from: next, head: COMMENT_LINES.lastIndex, end: this.lineEnd(node.origin.end) };
      next = segment.end;
      return segment;
    });
  }

  /** For each entry of `wanted`, its key or index, and the segment that spelled it before. */
  private pair(
    old: MapNode | ListNode,
    wanted: MapNode | ListNode,
    from: number,
  ): [string | number, Node, Segment | undefined][] {
    const segments = this.segments(old, from);
    const byOrigin = new Map(segments.map((segment) => [segment.node.origin, segment]));
    const take = (node: Node | undefined): Segment | undefined => {
      const segment = node && byOrigin.get(node.origin);
      if (node) byOrigin.delete(node.origin);
      return segment;
    };
    if (wanted.kind === "map") return Array.from(wanted.entries, ([key, node]) => [key, node, take(child(old, key))]);
    const same = wanted.items.map(take);
    const leftOver = new Map([...byOrigin.values()].map(({ node }) => [likenessOf(node), node]));
    return wanted.items.map((node, index) => [
      index,
      node,
      same[index] ?? (leftOver.size > 0 ? take(leftOver.get(likenessOf(node))) : undefined),
    ]);
  }

  private isUntouched(old: Node, wanted: Node): boolean {
    return equal(old, wanted) && (!this.respell || isPortable(old, this.text));
  }

  /** The entry from its key or dash on, or nothing if it has to be written anew. */
  private edit({ node: old, head, end }: Segment, wanted: Node): string | undefined {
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
    let output = "";
    let previous: { entry: string; copiedIndex: number | undefined } | undefined;
    for (const [key, node, segment] of this.pair(old, wanted, from)) {
      const keepsKey =
        segment && (typeof key === "number" || !this.respell || isPortableKey(key, segment.node.origin, this.text));
      const copied = keepsKey && this.isUntouched(segment.node, node);
      const body = copied ? this.lines(segment.head, segment.end) : keepsKey ? this.edit(segment, node) : undefined;
      let comments = segment ? this.text.slice(segment.from, Math.max(segment.from, this.lineStart(segment.head))) : "";
      if (
        comments &&
        previous &&
        previous.copiedIndex !== (segment?.index ?? 0) - 1 &&
        BLOCK_HEADER.test(previous.entry)
      ) {
        comments = outdent(comments, indent);
      }
      const sharesLine = !previous && !comments && from !== this.lineStart(from);
      const holder = (): Node =>
        typeof key === "number" ? list([node], node.origin) : map(new Map([[key, node]]), node.origin);
      const entry = body ?? writeYaml(holder(), indent).slice(indent.length);
      output += comments + (sharesLine ? "" : indent) + entry;
      previous = { entry, copiedIndex: copied ? segment.index : undefined };
    }
    return output;
  }
}

export interface RewriteOptions {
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
  const rewriter = new Rewriter(text, respell);
  const startsLine = start === 0 || text[start - 1] === "\n" || text[start - 1] === "\uFEFF";
  if (!span || !startsLine || !rewriter.isBlock(old) || wanted.kind !== old.kind || isLeaf(wanted))
    return writeYaml(wanted);
  const above = text
    .slice(span.start, start)
    .replace(/^\uFEFF/, "")
    .replace(/^---[ \t]*(?:\r?\n)?/, "");
  const below = text.slice(Math.min(rewriter.lineEnd(end), span.end), span.end).replace(/^\.\.\.[^]*/m, "");
  const body = rewriter.block(old, wanted, start);
  const output = above + body + (below && BLOCK_HEADER.test(body) ? outdent(below, "") : below);
  return (output.endsWith("\n") ? output : `${output}\n`).replaceAll("\r\n", "\n");
}
