// How server-side apply divides a value into fields that can have owners of their own.
import { toJson } from "../tree/json.ts";
import type { Node } from "../tree/node.ts";
import type { PathStep } from "../tree/path.ts";
import { child } from "../tree/query.ts";
import { childType, type Field, fieldOf, type Type } from "./schema.ts";

/** What the schema says about a value. Of a custom kind it may say nothing. */
export interface Place {
  readonly type: Type | undefined;
  readonly field: Field | undefined;
}

export const placeUnder = ({ type }: Place, step: PathStep): Place => ({
  type: childType(type, step),
  field: fieldOf(type, String(step)),
});

const keysOf = (field: Field | undefined): readonly string[] | undefined =>
  field?.listKeys ?? (field?.mergeKey === undefined ? undefined : [field.mergeKey]);

export function shapeOf(node: Node | undefined, { type, field }: Place): "atomic" | "fields" | "items" {
  if (node?.kind === "map") {
    return (field?.mapType ?? (type?.kind === "object" ? type.mapType : undefined)) === "atomic" ? "atomic" : "fields";
  }
  if (node?.kind !== "list") return "atomic";
  const isMerged = field?.listType ? field.listType !== "atomic" : field?.patchStrategy?.includes("merge");
  return isMerged ? "items" : "atomic";
}

/** The step of a field set that leads to an item of the list at `place`. An item that lacks all its keys has none. */
export function stepToItem(item: Node, { type, field }: Place): string | undefined {
  const keys = keysOf(field);
  if (!keys) return `v:${JSON.stringify(toJson(item))}`;
  const parts = keys.toSorted().flatMap((key) => {
    const written = child(item, key);
    const value = written ? toJson(written) : fieldOf(childType(type, 0), key)?.default;
    return value === undefined ? [] : [`${JSON.stringify(key)}:${JSON.stringify(value)}`];
  });
  return item.kind === "map" && parts.length > 0 ? `k:{${parts.join(",")}}` : undefined;
}

export interface Part {
  readonly node: Node;
  readonly place: Place;
}

/** The parts of a value by their steps. An atomic value has none. Of items that share a key, the first stands for all. */
export function partsOf(node: Node | undefined, place: Place): Map<string, Part> {
  const parts = new Map<string, Part>();
  if (shapeOf(node, place) === "atomic") return parts;
  if (node?.kind === "map") {
    for (const [key, entry] of node.entries) parts.set(`f:${key}`, { node: entry, place: placeUnder(place, key) });
  } else if (node?.kind === "list") {
    const inner = placeUnder(place, 0);
    for (const item of node.items) {
      const step = stepToItem(item, place);
      if (step !== undefined && !parts.has(step)) parts.set(step, { node: item, place: inner });
    }
  }
  return parts;
}
