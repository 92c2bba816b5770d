import { kustomizeDialect } from "../engines/kustomize/dialect.ts";
import { requireIdentity } from "../engines/kustomize/patch-object.ts";
import { readYaml } from "../formats/yaml/read-yaml.ts";
import { kindOf } from "../kubernetes/workload.ts";
import type { MapNode, Node } from "../tree/node.ts";
import type { Source } from "../tree/origin.ts";
import { describe, isNull, itemsOf } from "../tree/query.ts";
import { refuse } from "./fields.ts";

function refuseNullItems(node: Node): void {
  if (node.kind === "map") node.entries.forEach(refuseNullItems);
  if (node.kind !== "list") return;
  for (const item of node.items) {
    if (isNull(item)) throw refuse(item.origin, "kustomize refuses a list with an empty item. Delete this one.");
    refuseNullItems(item);
  }
}

/** The objects among some documents. The items of a `List` come after all that stands beside it. */
export function objectsAmong(documents: Iterable<Node>): MapNode[] {
  const waiting = [...documents];
  const objects: MapNode[] = [];
  for (const node of waiting) {
    if (node.kind !== "map") {
      const message = `A manifest is a map of fields such as \`kind\` and \`spec\`, and this is ${describe(node)}.`;
      throw refuse(node.origin, message);
    }
    if (node.entries.size === 0) continue;
    refuseNullItems(node);
    const items = kindOf(node)?.endsWith("List") && node.entries.get("items");
    if (items) {
      for (const item of itemsOf(items)) waiting.push(item);
      continue;
    }
    requireIdentity(node, "invalid-base", "This object has", node.origin, " Add one.");
    objects.push(node);
  }
  return objects;
}

const objectsBySource = new WeakMap<Source, MapNode[]>();

/** A file is parsed once, however many kustomizations and builds use it. */
export function readObjects(source: Source): MapNode[] {
  const objects = objectsBySource.get(source) ?? objectsAmong(readYaml(source, kustomizeDialect));
  objectsBySource.set(source, objects);
  return objects;
}
