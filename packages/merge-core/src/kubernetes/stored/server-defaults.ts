import { equal } from "../../tree/equal.ts";
import { fromJson, type Json } from "../../tree/json.ts";
import { copyOfEntries, type MapNode, type Node } from "../../tree/node.ts";
import { childPointer } from "../../tree/path.ts";
import { forEachChild, itemsOf, stringOf } from "../../tree/query.ts";
import { childType, type ObjectType, type Type } from "../schema.ts";
import { DEFAULT_TOLERATIONS } from "./adjustments.ts";
import { storedValue } from "./as-stored.ts";
import { storedTypeOf, storingOf } from "./storing.ts";
import { habitsOf } from "./type-habits.ts";

/**
 * The JSON pointers of the values in an object that the server would put back if they were left out.
 * A map or a list is among them when all of it is a default, and then so is each value in it.
 */
export function serverDefaultsIn(object: MapNode): Set<string> {
  const pointers = new Set<string>();
  const storing = storingOf(object, object.origin.source, object);
  const markAll = (node: Node, pointer: string): void => {
    pointers.add(pointer);
    forEachChild(node, (entry, step) => markAll(entry, childPointer(pointer, step)));
  };
  const isStoredAs = (value: Json | undefined, type: Type | undefined, node: Node): boolean =>
    value !== undefined && equal(storedValue(fromJson(value, node.origin), type, storing), node);

  const markFields = (node: MapNode, type: ObjectType, pointer: string): void => {
    const { defaults, alwaysWritten } = habitsOf(type);
    for (const [key, fallback] of [...defaults, ...alwaysWritten]) {
      const entry = node.entries.get(key);
      if (!entry) continue;
      const others = copyOfEntries(node);
      others.delete(key);
      const value = typeof fallback === "function" ? fallback(others, storing) : fallback;
      if (isStoredAs(value, childType(type, key), entry)) markAll(entry, childPointer(pointer, key));
    }
    if (type.name !== "core.v1.PodSpec") return;
    const account = stringOf(node.entries.get("serviceAccountName"));
    if (account && account === stringOf(node.entries.get("serviceAccount"))) pointers.add(`${pointer}/serviceAccount`);
    const tolerations = storing.kind === "Pod" ? itemsOf(node.entries.get("tolerations")) : [];
    let count = 0;
    for (const [index, toleration] of tolerations.entries()) {
      if (!DEFAULT_TOLERATIONS.some((value) => isStoredAs(value, undefined, toleration))) continue;
      markAll(toleration, `${pointer}/tolerations/${index}`);
      if (++count === tolerations.length) pointers.add(`${pointer}/tolerations`);
    }
  };
  const walk = (node: Node, type: Type | undefined, pointer: string): void => {
    if (!type || pointer === "/status") return;
    if (type.kind === "object" && node.kind === "map") markFields(node, type, pointer);
    forEachChild(node, (entry, step) => {
      if (entry.kind !== "scalar") walk(entry, childType(type, step), childPointer(pointer, step));
    });
  };
  walk(object, storedTypeOf(object), "");
  return pointers;
}
