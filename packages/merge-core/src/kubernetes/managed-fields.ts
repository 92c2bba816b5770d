import type { MapNode, Node } from "../tree/node.ts";
import { child, itemsOf, nodeAt, stringOf } from "../tree/query.ts";
import { type FieldSet, readFieldSet } from "./field-set.ts";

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
