import { LAST_APPLIED, TEMPLATE_GENERATION } from "../kubernetes/bookkeeping.ts";
import { quantityOf } from "../kubernetes/quantity.ts";
import { childType, type Field, fieldOf, type Type } from "../kubernetes/schema.ts";
import { storedLevel } from "../kubernetes/stored/as-stored.ts";
import { nameOfItem, pairByName } from "../kubernetes/stored/pair-items.ts";
import { storedTypeOf, type Storing, storingOf, isLive } from "../kubernetes/stored/storing.ts";
import { equal } from "../tree/equal.ts";
import { type ListNode, map, type MapNode, type Node } from "../tree/node.ts";
import { type Origin, type Source, turnOf } from "../tree/origin.ts";
import type { PathStep } from "../tree/path.ts";
import { forEachChild } from "../tree/query.ts";

/** A step of a path, with the name of the list item that it leads to. */
export interface Stop {
  readonly step: PathStep;
  readonly name?: string;
}

/** One difference between two stored objects. */
export interface Change {
  /** `respelled`: the same amount in other units, which the server stores and validation takes for equal. */
  readonly kind: "added" | "removed" | "changed" | "reordered" | "respelled";
  /** Indices are those of the later object, or of the earlier one for a removed item. */
  readonly trail: readonly Stop[];
  readonly before: Node | undefined;
  readonly after: Node | undefined;
  /** What brought it about. */
  readonly by: Origin;
}

/** Marks what storing adds for the sake of the comparison, so that no change is put down to it. */
export const SERVER: Source = { layer: 0, text: "" };

const COMPARED_METADATA = new Set(["name", "namespace", "labels", "annotations", "finalizers", "ownerReferences"]);

/** What the server keeps for itself, or keeps from the live object when an update leaves it out. */
function isBookkeeping(
  trail: readonly Stop[],
  key: string,
  before: Node | undefined,
  after: Node | undefined,
): boolean {
  if (trail.length === 0) return key === "status";
  if (trail[0]?.step === "metadata" && trail.length === 1) {
    return !COMPARED_METADATA.has(key) || ((key === "namespace" || key === "name") && !(before && after));
  }
  if (trail[0]?.step === "metadata") return key === LAST_APPLIED || key === TEMPLATE_GENERATION;
  if (trail.length === 1 && (key === "priority" || key === "preemptionPolicy")) return !after;
  // These defaults follow from a neighbouring field, and a patch or an apply leaves the stored one alone.
  const isUnwritten = (node: Node | undefined): boolean => !node || node.origin.source === SERVER;
  return (key === "imagePullPolicy" || key === "rollingUpdate") && isUnwritten(before) && isUnwritten(after);
}

function authorOf(node: Node | undefined): Origin | undefined {
  if (!node || node.origin.source === SERVER) return undefined;
  const step = node.steps.findLast(
    ({ effect, by }) => effect !== "repeated" && effect !== "kept" && by.source !== SERVER,
  );
  return step && (step.by.start >= 0 || step.by.source !== node.origin.source) ? step.by : node.origin;
}

/** For a list that a layer changed through its items: what changed the first of those. */
function authorWithin(node: Node): Origin | undefined {
  const own = authorOf(node);
  if (own && turnOf(own.source) > 0) return own;
  let found: Origin | undefined;
  forEachChild(node, (entry) => (found ??= authorWithin(entry)));
  return found;
}

class Comparison {
  readonly changes: Change[] = [];
  private readonly trail: Stop[] = [];

  constructor(
    private readonly earlier: Storing,
    private readonly later: Storing,
  ) {}

  values(before: Node | undefined, after: Node | undefined, type: Type | undefined, by: Origin, field?: Field): void {
    if (before === after) return;
    // Labels and the like are compared key by key, even when one side has none.
    const empty = type?.kind === "map" && !(before && after) ? map(new Map(), by) : undefined;
    const isRoot = this.trail.length === 0;
    const from = before ? storedLevel(before, type, this.earlier, isRoot) : empty;
    const to = after ? storedLevel(after, type, this.later, isRoot) : empty;
    const author = authorOf(after) ?? by;
    if (from?.kind === "map" && to?.kind === "map") this.maps(from, to, type, author);
    else if (from?.kind === "list" && to?.kind === "list") this.lists(from, to, type, author, field);
    else if (!from || !to) this.wholeValue(from, to, author, field);
    else if (!equal(from, to)) {
      const amount = type?.kind === "quantity" ? quantityOf(from)?.nanos : undefined;
      this.report(amount !== undefined && amount === quantityOf(to)?.nanos ? "respelled" : "changed", from, to, author);
    }
  }

  /** A list of named items that comes or goes is told by its items. */
  private wholeValue(before: Node | undefined, after: Node | undefined, by: Origin, field: Field | undefined): void {
    const kind = after ? "added" : "removed";
    const present = after ?? before;
    if (present?.kind !== "list" || !field?.mergeKey) return this.report(kind, before, after, by);
    present.items.forEach((item, step) => {
      this.trail.push({ step, name: nameOfItem(item, field) });
      this.report(kind, before && item, after && item, after ? (authorOf(item) ?? by) : by);
      this.trail.pop();
    });
  }

  private report(kind: Change["kind"], before: Node | undefined, after: Node | undefined, by: Origin): void {
    this.changes.push({ kind, trail: [...this.trail], before, after, by });
  }

  private maps(before: MapNode, after: MapNode, type: Type | undefined, by: Origin): void {
    const removers = new Map<PathStep, Origin>();
    for (const removal of after.removals) {
      removers.set(removal.at, removal.by.source === SERVER ? (authorOf(removal.node) ?? by) : removal.by);
    }
    const visit = (key: string): void => {
      const from = before.entries.get(key);
      const to = after.entries.get(key);
      if (from === to || isBookkeeping(this.trail, key, from, to)) return;
      this.trail.push({ step: key });
      this.values(from, to, childType(type, key), removers.get(key) ?? by, fieldOf(type, key));
      this.trail.pop();
    };
    for (const key of after.entries.keys()) visit(key);
    for (const key of before.entries.keys()) if (!after.entries.has(key)) visit(key);
  }

  private lists(before: ListNode, after: ListNode, type: Type | undefined, by: Origin, field: Field | undefined): void {
    const itemType = childType(type, 0);
    const named = pairByName(before, after, field);
    if (!named && (before.items.length !== after.items.length || after.items[0]?.kind === "scalar")) {
      if (!equal(before, after)) this.report("changed", before, after, authorWithin(after) ?? by);
      return;
    }
    const pairs = named ?? after.items.map((_item, index) => index);
    const visit = (step: number, from: Node | undefined, to: Node | undefined, author: Origin): void => {
      const item = to ?? from;
      if (!item || from === to) return;
      this.trail.push({ step, name: nameOfItem(item, field) });
      this.values(from, to, itemType, author);
      this.trail.pop();
    };
    pairs.forEach((earlier, index) => visit(index, before.items[earlier], after.items[index], by));
    const staying = pairs.filter((earlier) => earlier >= 0);
    if (staying.length < before.items.length) {
      const stays = new Set(staying);
      const removers = new Map(after.removals.map((removal) => [removal.node.origin, removal.by]));
      before.items.forEach((item, index) => {
        if (!stays.has(index)) visit(index, item, undefined, removers.get(item.origin) ?? by);
      });
    }
    if (staying.some((earlier, index) => earlier < (staying[index - 1] ?? -1))) {
      const mover = after.items.flatMap(({ steps }) => steps).findLast(({ effect }) => effect === "moved");
      this.report("reordered", before, after, mover?.by ?? authorWithin(after) ?? by);
    }
  }
}

/** How to store the parts of `object`, which is `live` or an update of it. */
export const storingFor = (object: MapNode, live: MapNode): Storing =>
  storingOf(object, SERVER, isLive(live) ? live : undefined);

/** How the stored forms of two objects differ. Subtrees that the two share are neither stored nor visited. */
export function storedChanges(before: MapNode, after: MapNode): Change[] {
  const comparison = new Comparison(storingFor(before, before), storingFor(after, before));
  comparison.values(before, after, storedTypeOf(after), after.origin);
  return comparison.changes;
}
