import { Refusal } from "../../../refusal.ts";
import { copyOfEntries, list, type ListNode, map, type MapNode, type Node, type Removal } from "../../../tree/node.ts";
import { toPointer } from "../../../tree/path.ts";
import { child, describe, stringOf } from "../../../tree/query.ts";
import type { Pointer } from "./operations.ts";

type OpenMap = MapNode & { entries: Map<string, Node>; removals: Removal[] };
type OpenList = ListNode & { items: Node[]; removals: Removal[] };
/** A map or a list that only the draft refers to, so that it may be changed in place. */
export type Open = OpenMap | OpenList;

const KEYS_SHOWN = 8;

/** What is there instead of `key`, and what to do about it. */
function whatIsThere(holder: Node, key: string, isLast: boolean): string {
  if (holder.kind === "list") {
    const { length } = holder.items;
    const named = holder.items.findIndex((item) => stringOf(child(item, "name")) === key);
    if (named >= 0) return `is a list, whose items go by index. Write \`${named}\` for \`${key}\``;
    if (length === 0) return "is an empty list";
    const size = length === 1 ? "one item, at index 0" : `${length} items, at the indices 0 to ${length - 1}`;
    return `has ${size}, and no \`${key}\``;
  }
  if (holder.kind !== "map") return `is ${describe(holder)}, which has no \`${key}\``;
  const keys = [...holder.entries.keys()];
  const slashed = keys.find((each) => each.startsWith(`${key}/`));
  if (slashed) return `has no \`${key}\`. For the key \`${slashed}\`, write \`${toPointer([slashed]).slice(1)}\``;
  const shown = keys
    .slice(0, KEYS_SHOWN)
    .map((each) => `\`${each}\``)
    .join(", ");
  const held = keys.length === 0 ? "is empty" : `holds ${shown}${keys.length > KEYS_SHOWN ? " and more" : ""}`;
  return `has no \`${key}\`: it ${held}${isLast ? "" : `. Correct the path, or add \`${key}\` itself first`}`;
}

/** An index as Go reads it: it may have a sign and leading zeros, and a negative one counts from the end. */
export function indexIn(length: number, key: string): number | undefined {
  if (!/^[-+]?\d+$/.test(key)) return undefined;
  const index = Number(key) < 0 ? Number(key) + length : Math.abs(Number(key));
  return index >= 0 && index < length ? index : undefined;
}

export const entryOf = (holder: MapNode | ListNode, key: string): Node | undefined =>
  holder.kind === "map" ? holder.entries.get(key) : holder.items[indexIn(holder.items.length, key) ?? -1];

/** A tree under a series of edits. Each map or list on an edited path is copied once, however many edits pass it. */
export class Draft {
  private readonly opened = new Map<Node, Open>();

  /** @param rootName For messages: "the object". */
  constructor(
    public root: MapNode,
    private readonly rootName: string,
  ) {}

  /** Call before a subtree is put in a second place or measured: what is open now must not change again. */
  seal(): void {
    this.opened.clear();
  }

  private open(node: MapNode | ListNode): Open {
    const known = this.opened.get(node);
    if (known) return known;
    const { origin, steps } = node;
    const removals = [...node.removals];
    const copy = (
      node.kind === "map"
        ? map(copyOfEntries(node), origin, steps, removals)
        : list([...node.items], origin, steps, removals)
    ) as Open;
    this.opened.set(copy, copy);
    return copy;
  }

  /** The refusal of a path whose step number `depth` is not in `holder`. */
  missing({ text, steps, origin }: Pointer, holder: Node, depth = steps.length - 1): Refusal {
    const place = depth === 0 ? this.rootName : `\`${toPointer(steps.slice(0, depth))}\``;
    const found = whatIsThere(holder, steps[depth] ?? "", depth === steps.length - 1);
    return new Refusal("invalid-override", `The path \`${text}\` leads nowhere: ${place} ${found}.`, origin);
  }

  /** The map or list that holds a path's last step, or the unknown value that hides it. */
  holderOf(pointer: Pointer): Open | Extract<Node, { kind: "unknown" }> {
    let holder = this.open(this.root);
    if (holder.kind === "map") this.root = holder;
    for (const [depth, key] of pointer.steps.slice(0, -1).entries()) {
      const next = entryOf(holder, key);
      if (!next) throw this.missing(pointer, holder, depth);
      if (next.kind === "unknown") return next;
      if (next.kind === "scalar") throw this.missing(pointer, next, depth + 1);
      const inner = this.open(next);
      if (holder.kind === "map") holder.entries.set(key, inner);
      else holder.items[indexIn(holder.items.length, key) ?? 0] = inner;
      holder = inner;
    }
    return holder;
  }
}

/** Inserts or deletes an item, and keeps the records of earlier removals beside the same neighbours. */
export function spliceItem(holder: OpenList, index: number, item?: Node): void {
  if (item) holder.items.splice(index, 0, item);
  else holder.items.splice(index, 1);
  holder.removals.forEach((removal, position) => {
    if (Number(removal.at) > index)
      holder.removals[position] = { ...removal, at: Number(removal.at) + (item ? 1 : -1) };
  });
}
