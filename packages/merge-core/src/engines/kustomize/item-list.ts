import type { Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, isLeaf, isNull } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import type { Slot } from "../kubectl/strategic/trace-list.ts";
import { SELF } from "./schema.ts";
import type { Spelling } from "./spelling.ts";

/** An item of the base's list or the patch's. kustomize changes items in place, so several lists share one. */
export interface Item extends Slot {
  readonly written: Node;
  /** The item that this one of the patch was merged into. */
  into?: Item;
  /** Why it was last taken out of a list. */
  loss?: { rule: Rule; by?: Origin };
}

export const isBlank = (node: Node): boolean => isNull(node) || (node.kind === "map" && isLeaf(node));

export function keyNodeOf(item: Node, key: string): Node | undefined {
  return key === SELF || item.kind === "unknown" ? item : child(item, key);
}

/** A list that is searched and edited by key, in constant time when the first key is given. */
export class ItemList {
  private readonly places: (Item | undefined)[] = [];
  private readonly byFirstKey = new Map<string | undefined, Set<number>>();
  private readonly filled = new Set<number>();
  private blanks: number[] = [];

  constructor(
    private readonly keys: readonly string[],
    private readonly spelling: Spelling,
    items: readonly Item[] = [],
  ) {
    for (const item of items) this.append(item);
  }

  get items(): Item[] {
    return this.places.filter((item) => item !== undefined);
  }

  private textOf({ node }: Item, key = SELF): string | undefined {
    const value = keyNodeOf(node, key);
    return value && this.spelling.textOf(value);
  }

  private put(place: number, item: Item): void {
    this.places[place] = item;
    this.filled.add(place);
    const text = this.textOf(item, this.keys[0]);
    this.byFirstKey.set(text, (this.byFirstKey.get(text) ?? new Set<number>()).add(place));
    if (isBlank(item.node)) this.blanks.push(place);
  }

  private vacate(place: number, loss: Item["loss"]): void {
    const item = this.places[place];
    if (!item) return;
    item.loss = loss ?? item.loss;
    this.places[place] = undefined;
    this.filled.delete(place);
    this.byFirstKey.get(this.textOf(item, this.keys[0]))?.delete(place);
  }

  append(item: Item): void {
    this.put(this.places.length, item);
  }

  private placesWith(first: string | undefined): number[] {
    return [...(first ? (this.byFirstKey.get(first) ?? []) : this.filled)];
  }

  /** The first item that has these values. Keys whose value is empty do not count, unless all are. */
  find(values: readonly string[]): Item | undefined {
    const anyGiven = values.some(Boolean);
    for (const place of this.placesWith(values[0])) {
      const item = this.places[place];
      const matches = (key: string, index: number): boolean =>
        (anyGiven && !values[index]) || (item !== undefined && this.textOf(item, key) === values[index]);
      if (this.keys.every(matches)) return item;
    }
    return undefined;
  }

  /**
   * Puts `item` in place of every match, or at the end; with no item, deletes the matches.
   * An empty value matches any item that has the key, and no values at all clear the list: this is how lists get emptied.
   */
  set(values: readonly string[], item: Item | undefined, loss: Item["loss"]): void {
    for (const place of this.blanks) this.vacate(place, undefined);
    this.blanks = [];
    let found = false;
    for (const place of this.placesWith(values[0])) {
      const old = this.places[place];
      const matches = (value: string, index: number): boolean => {
        const text = old && this.textOf(old, this.keys[index]);
        return value ? text === value : text !== undefined;
      };
      if (!values.every(matches)) continue;
      if (old !== item || values.length === 0) this.vacate(place, loss);
      if (values.length === 0) continue;
      found = true;
      if (item && old !== item) this.put(place, item);
    }
    if (item && !found && !isNull(item.node)) this.append(item);
  }
}
