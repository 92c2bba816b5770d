import { childType, objectType, type Type } from "../kubernetes/schema.ts";
import { podOf, typeOf } from "../kubernetes/workload.ts";
import { equal } from "../tree/equal.ts";
import { list, type ListNode, map, type MapNode, type Node, scalar, type ScalarValue } from "../tree/node.ts";
import { wholeOf } from "../tree/origin.ts";
import { asMap, child } from "../tree/query.ts";
import type { Task } from "./deriver.ts";

/** One place in a workload, seen four ways. */
export interface Spot {
  readonly below: Node | undefined;
  readonly current: Node | undefined;
  readonly desired: Node | undefined;
  /** What the layer's text has there now. */
  readonly written: Node | undefined;
  readonly type: Type | undefined;
}

const UNWRITTEN = wholeOf({ layer: 0, text: "" });

export const literal = (value: ScalarValue): Node => scalar(value, UNWRITTEN);

/** With the origin of `written`, a map or list takes that one's place in the text, and keeps its comments. */
export const mapOf = (entries: Iterable<readonly [string, Node]>, written?: Node): MapNode =>
  map(new Map(entries), written?.origin ?? UNWRITTEN);

export const listOf = (items: readonly Node[], written?: Node): ListNode => list(items, written?.origin ?? UNWRITTEN);

export const entriesOf = (node: Node | undefined): [string, Node][] => [...(asMap(node)?.entries ?? [])];

export const spotAt = ({ below, current, desired, written, type }: Spot, key: string): Spot => ({
  below: child(below, key),
  current: child(current, key),
  desired: child(desired, key),
  written: child(written, key),
  type: childType(type, key),
});

/** The place that a layer's text is written against. */
export function rootSpot({ layer, below, current, desired }: Task, written: Node | undefined): Spot {
  const { root } = layer.settings;
  if (root === "workload") return { below, current, desired, written, type: typeOf(below) };
  const type = objectType("core.v1.Pod");
  const pod = { below: podOf(below), current: podOf(current), desired: podOf(desired), written, type };
  return root === "pod" ? pod : { ...spotAt(pod, "spec"), written };
}

/** Whether the layer already does here what is desired, so that what it says, if anything, can stay. */
export const isSettled = ({ current, desired }: Spot): boolean => equal(current, desired);

/** A patch for a map, key by key. Written keys keep their order, and only unsettled ones go to `patchEntry`. */
export function patchEntries(spot: Spot, patchEntry: (spot: Spot, key: string) => Node | undefined): Map<string, Node> {
  const keys = new Set([spot.written, spot.desired, spot.below].flatMap((node) => entriesOf(node).map(([key]) => key)));
  const entries = new Map<string, Node>();
  for (const key of keys) {
    const inner = spotAt(spot, key);
    const patch = isSettled(inner) ? inner.written : patchEntry(inner, key);
    if (patch) entries.set(key, patch);
  }
  return entries;
}
