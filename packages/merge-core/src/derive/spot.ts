import { childType, objectType, type Type } from "../kubernetes/schema.ts";
import { podOf } from "../kubernetes/workload.ts";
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

export const UNWRITTEN = wholeOf({ layer: 0, text: "" });

export const literal = (value: ScalarValue): Node => scalar(value, UNWRITTEN);

export const mapOf = (entries: Iterable<readonly [string, Node]>): MapNode => map(new Map(entries), UNWRITTEN);

export const listOf = (items: readonly Node[]): ListNode => list(items, UNWRITTEN);

export const entriesOf = (node: Node | undefined): [string, Node][] => [...(asMap(node)?.entries ?? [])];

/** The entries that a map has under some keys. */
export const entriesUnder = (node: Node | undefined, keys: readonly string[]): [string, Node][] =>
  keys.flatMap((key): [string, Node][] => {
    const value = child(node, key);
    return value ? [[key, value]] : [];
  });

export const spotAt = ({ below, current, desired, written, type }: Spot, key: string): Spot => ({
  below: child(below, key),
  current: child(current, key),
  desired: child(desired, key),
  written: child(written, key),
  type: childType(type, key),
});

/** The place that a layer's text is written against. `workloadType` is the type that its tool knows the workload by. */
export function rootSpot(task: Task, written: Node | undefined, workloadType?: Type): Spot {
  const { layer, below, current, desired } = task;
  const { root } = layer.settings;
  if (root === "workload") return { below, current, desired, written, type: workloadType };
  const type = objectType("core.v1.Pod");
  const pod = { below: podOf(below), current: podOf(current), desired: podOf(desired), written, type };
  return root === "pod" ? pod : { ...spotAt(pod, "spec"), written };
}

/** A spot as it is, and then, in case its text cannot be built on, as if nothing were written there. */
export const withAndWithoutText = (spot: Spot): Spot[] =>
  spot.written ? [spot, { ...spot, current: spot.below, written: undefined }] : [spot];

/** Whether the layer already does here what is desired, so that what it says, if anything, can stay. */
export const isSettled = ({ current, desired }: Spot): boolean => equal(current, desired);

/** The keys that a patch for a map may need. Those that are written keep their order. */
export const keysAt = ({ written, desired, below }: Spot): string[] => [
  ...new Set([written, desired, below].flatMap((node) => [...(asMap(node)?.entries.keys() ?? [])])),
];

/** A patch for a map, key by key. Only the keys that are not settled go to `patchEntry`. */
export function patchEntries(spot: Spot, patchEntry: (spot: Spot, key: string) => Node | undefined): Map<string, Node> {
  const entries = new Map<string, Node>();
  for (const key of keysAt(spot)) {
    const inner = spotAt(spot, key);
    const patch = isSettled(inner) ? inner.written : patchEntry(inner, key);
    if (patch) entries.set(key, patch);
  }
  return entries;
}
