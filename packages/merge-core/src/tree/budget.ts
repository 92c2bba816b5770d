import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "./node.ts";
import type { Origin } from "./origin.ts";
import { forEachChild } from "./query.ts";

interface Extent {
  nodes: number;
  depth: number;
}

export const tooDeep = (origin: Origin): Refusal =>
  new Refusal("limit", `This is nested more than ${LIMITS.depth} levels deep.`, origin);

/**
 * Bounds what one document grows to when a subtree is put in several places. Copies share memory,
 * so a few lines can stand for more nodes than any later walk could visit.
 */
export class ExpansionBudget {
  private spent = 0;
  private readonly extents = new Map<Node, Extent>();

  /** @param cause What expands, in the plural: "aliases". */
  constructor(private readonly cause: string) {}

  /** Accounts for one more copy of `node` inside `depth` maps and lists. */
  copy(node: Node, depth: number, at: Origin): void {
    const extent = this.extentOf(node);
    if (depth + extent.depth > LIMITS.depth) throw tooDeep(at);
    this.spend(extent.nodes, at);
  }

  spend(nodes: number, at: Origin): void {
    this.spent += nodes;
    if (this.spent <= LIMITS.expandedNodes) return;
    const limit = LIMITS.expandedNodes.toLocaleString("en-US");
    throw new Refusal("limit", `The ${this.cause} in this document expand to more than ${limit} values.`, at);
  }

  private extentOf(node: Node): Extent {
    if (node.kind === "scalar" || node.kind === "unknown") return { nodes: 1, depth: 0 };
    const known = this.extents.get(node);
    if (known) return known;
    const extent = { nodes: 1, depth: 1 };
    forEachChild(node, (entry) => {
      const inner = this.extentOf(entry);
      extent.nodes += inner.nodes;
      extent.depth = Math.max(extent.depth, inner.depth + 1);
    });
    this.extents.set(node, extent);
    return extent;
  }
}
