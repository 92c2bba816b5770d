import type { Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, isNull } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import type { Slot } from "../kubectl/strategic/trace-list.ts";
import { SELF } from "./schema.ts";
import type { Spelling } from "./spelling.ts";

/** An item of the base's list or the patch's. kustomize changes items in place, so several lists share one. */
export interface Item extends Slot {
  readonly written: Node;
  /** The item that this one of the patch was merged into. */
  into: Item | undefined;
  /** Why it was last taken out of a list. */
  loss: { rule: Rule; by?: Origin } | undefined;
}

export const isBlank = (node: Node): boolean => (node.kind === "map" ? node.entries.size === 0 : isNull(node));

export function keyNodeOf(item: Node, key: string): Node | undefined {
  return key === SELF || item.kind === "unknown" ? item : child(item, key);
}

/** A place in a list. It stays in the indexes when it is vacated, until a search passes it. */
interface Cell {
  item: Item | undefined;
}

const isFilled = (cell: Cell): boolean => cell.item !== undefined;
const NO_CELLS: readonly Cell[] = [];

/** A list that is searched and edited by key, in constant time when the first key is given. */
export class ItemList {
  private cells: Cell[] = [];
  private readonly byFirstKey = new Map<string, Cell[]>();
  private blanks: Cell[] | undefined;

  constructor(
    private readonly keys: readonly string[],
    private readonly spelling: Spelling,
    items?: readonly Item[],
  ) {
    items?.forEach((item) => this.append(item));
  }

  get items(): Item[] {
    const items: Item[] = [];
    this.cells.forEach(({ item }) => item && items.push(item));
    return items;
  }

  private textOf({ node }: Item, key = SELF): string | undefined {
    const value = keyNodeOf(node, key);
    return value && this.spelling.textOf(value);
  }

  /** @param listedAs The first key under which the cell is known already. */
  private put(cell: Cell, item: Item, listedAs?: string): void {
    cell.item = item;
    const text = this.textOf(item, this.keys[0]);
    if (text && text !== listedAs && !this.byFirstKey.get(text)?.push(cell)) this.byFirstKey.set(text, [cell]);
    if (isBlank(item.node)) (this.blanks ??= []).push(cell);
  }

  append(item: Item): void {
    const cell: Cell = { item };
    this.cells.push(cell);
    this.put(cell, item);
  }

  private cellsWith(first: string | undefined): readonly Cell[] {
    if (!first) return (this.cells = this.cells.filter(isFilled));
    const cells = this.byFirstKey.get(first) ?? NO_CELLS;
    if (cells.length < 2) return cells;
    const filled = cells.filter(isFilled);
    this.byFirstKey.set(first, filled);
    return filled;
  }

  /** The first item that has these values. Keys whose value is empty do not count, unless all are. */
  find(values: readonly string[]): Item | undefined {
    const cells = this.cellsWith(values[0]);
    if (cells.length === 0) return undefined;
    const anyGiven = values.some(Boolean);
    return cells.find(
      ({ item }) =>
        item &&
        this.keys.every((key, index) => (anyGiven && !values[index]) || this.textOf(item, key) === values[index]),
    )?.item;
  }

  private matches(item: Item, values: readonly string[]): boolean {
    return values.every((value, index) => {
      const text = this.textOf(item, this.keys[index]);
      return value ? text === value : text !== undefined;
    });
  }

  /**
   * Puts `item` in place of every match, or at the end; with no item, deletes the matches.
   * An empty value matches any item that has the key, and no values at all clear the list: this is how lists get emptied.
   */
  set(values: readonly string[], item: Item | undefined, loss: Item["loss"]): void {
    this.blanks?.forEach((cell) => (cell.item = undefined));
    this.blanks = undefined;
    const clears = values.length === 0;
    let found = false;
    this.cellsWith(values[0]).forEach((cell) => {
      const old = cell.item;
      if (!old || !this.matches(old, values)) return;
      found = !clears;
      if (old === item && !clears) return;
      old.loss = loss ?? old.loss;
      cell.item = undefined;
      if (item && !clears) this.put(cell, item, values[0]);
    });
    if (item && !found && !isNull(item.node)) this.append(item);
  }
}
