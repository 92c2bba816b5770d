import type { MapNode, Node } from "../tree/node.ts";
import type { Path } from "../tree/path.ts";
import { child, itemsOf, nodeAt, stringOf, valueOf } from "../tree/query.ts";
import { type FieldSet, parseStep, readFieldSet } from "./field-set.ts";
import { type Place, placeUnder, shapeOf } from "./field-shape.ts";
import { typeOf } from "./workload.ts";

export interface Manager {
  name: string;
  /** `Apply` for server-side apply, and `Update` for any other write. */
  operation: string;
  time: string | undefined;
  /** `status` or `scale`, for a write through one. */
  subresource: string | undefined;
}

/** An entry of `metadata.managedFields`. */
export interface Ownership {
  readonly manager: Manager;
  readonly apiVersion: string | undefined;
  readonly fields: FieldSet;
  /** The entry as the object has it, unless it has changed since. */
  readonly node: Node | undefined;
}

const known = new WeakMap<Node, Ownership[]>();

export function ownershipsOf(object: MapNode): readonly Ownership[] {
  const entries = nodeAt(object, ["metadata", "managedFields"]);
  if (!entries) return [];
  const ownerships =
    known.get(entries) ??
    itemsOf(entries).map((node) => {
      const text = (key: string): string | undefined => stringOf(child(node, key));
      const manager = {
        name: text("manager") ?? "",
        operation: text("operation") ?? "Update",
        time: text("time"),
        subresource: text("subresource"),
      };
      return { manager, apiVersion: text("apiVersion"), fields: readFieldSet(child(node, "fieldsV1")), node };
    });
  known.set(entries, ownerships);
  return ownerships;
}

function isStepTo(step: string, item: Node | undefined): boolean {
  const key = parseStep(step);
  if (step.startsWith("v:")) return key === valueOf(item);
  if (!step.startsWith("k:") || typeof key !== "object" || key === null) return false;
  // A port that leaves out its protocol is keyed by the default.
  return Object.entries(key).every(
    ([name, value]) => (valueOf(child(item, name)) ?? (name === "protocol" ? "TCP" : "")) === value,
  );
}

/** A set that ends at a map or a list holds all of it, unless it says only that an empty one was written. */
function owns(set: FieldSet, node: Node | undefined, path: Path, isWhole: (path: Path) => boolean, depth = 0): boolean {
  const step = path[depth];
  if (step === undefined) return set.isMember || set.children.size > 0;
  if (set.children.size === 0) return set.isMember && isWhole(path.slice(0, depth));
  const entry = child(node, step);
  const inner =
    node?.kind === "list"
      ? [...set.children].find(([key]) => isStepTo(key, entry))?.[1]
      : set.children.get(`f:${step}`);
  return inner !== undefined && owns(inner, entry, path, isWhole, depth + 1);
}

/** The managers that own the field at `path`, a part of it, or the atomic value that it is a part of. */
export function managersOf(object: MapNode, path: Path): Manager[] {
  const isWhole = (prefix: Path): boolean => {
    const place = prefix.reduce<Place>(placeUnder, { type: typeOf(object), field: undefined });
    return !place.type || shapeOf(nodeAt(object, prefix), place) === "atomic";
  };
  return ownershipsOf(object)
    .filter(({ fields }) => owns(fields, object, path, isWhole))
    .map(({ manager }) => manager);
}
