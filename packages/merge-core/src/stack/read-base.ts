import type { Engine } from "../engines/engine.ts";
import { ENGINES } from "../engines/registry.ts";
import { kubectlDialect } from "../formats/yaml/go-dialect.ts";
import { readYaml } from "../formats/yaml/read-yaml.ts";
import { kindOf, podPath } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { map, type MapNode, type Node, scalar, withEntries } from "../tree/node.ts";
import { type Source, wholeOf } from "../tree/origin.ts";
import { child, describe, stringOf } from "../tree/query.ts";
import type { Stage } from "./merged.ts";

export interface BaseDocument {
  readonly object: MapNode;
  /** The only document of its base. */
  readonly alone: boolean;
  /** If not, it passes through unless a layer names it. */
  readonly isWorkload: boolean;
  /** Set for a workload of an overlay, whose `object` has been through the overlay's own steps. */
  readonly built?: Built;
}

export interface Built {
  /** As its file spells it. */
  readonly written: MapNode;
  /** As the overlay built it before the user's edits and switches. */
  readonly unedited: MapNode;
  readonly stages: readonly Stage[];
  /** The ids of the steps that changed it. */
  readonly changedBy: readonly string[];
  /** The overlay's objects whose names end in a hash, by those names. */
  readonly generated: ReadonlyMap<string, MapNode>;
}

/** The items of a typed list such as `PodList` leave their kind to the list. */
function withKindOfList(item: MapNode, list: MapNode): MapNode {
  const [apiVersion, kind] = [list.entries.get("apiVersion"), list.entries.get("kind")];
  const itemKind = stringOf(kind)?.replace(/List$/, "");
  if (!apiVersion || !kind || !itemKind || item.entries.has("kind")) return item;
  const identity: [string, Node][] = [
    ["apiVersion", apiVersion],
    ["kind", scalar(itemKind, kind.origin)],
  ];
  return withEntries(item, new Map([...identity, ...item.entries]));
}

function* objectsIn(documents: Iterable<Node>, list?: MapNode): Generator<MapNode> {
  for (const document of documents) {
    if (document.kind !== "map") {
      const message = `A manifest is a map of fields such as \`kind\` and \`spec\`, and this is ${describe(document)}.`;
      throw new Refusal("invalid-base", message, document.origin);
    }
    const items = child(document, "items");
    if (items?.kind === "list" && kindOf(document)?.endsWith("List")) yield* objectsIn(items.items, document);
    else yield list ? withKindOfList(document, list) : document;
  }
}

/** Looks one object ahead, to tell whether the first is the only one. */
function* classified(objects: Iterable<MapNode>, source: Source, acceptsEmpty: boolean): Generator<BaseDocument> {
  const among = (object: MapNode): BaseDocument => ({
    object,
    alone: false,
    isWorkload: podPath(object) !== undefined,
  });
  let first: MapNode | undefined;
  let count = 0;
  let hasWorkload = false;
  for (const object of objects) {
    count++;
    hasWorkload ||= podPath(object) !== undefined;
    if (!first) first = object;
    else yield* count === 2 ? [among(first), among(object)] : [among(object)];
  }
  if (count === 0 && !acceptsEmpty) {
    throw new Refusal("empty-base", "The base is empty. Give it a workload's manifest.", wholeOf(source));
  }
  if (count > 1 && !hasWorkload) {
    throw new Refusal("empty-base", `None of the base's ${count} documents has a pod template.`, wholeOf(source));
  }
  if (count < 2) yield { object: first ?? map(new Map(), wholeOf(source)), alone: true, isWorkload: true };
}

/** The engine that reads a base written in its own language. */
export const ownerOfBase = (text: string): Engine | undefined =>
  ENGINES.find((engine) => engine.readBase && engine.recognise?.(text));

/** Reads the base as `reader`, the first enabled layer's tool, does. The documents can be walked once. */
export async function readBase(source: Source, reader: Engine | undefined, from = 0): Promise<Iterable<BaseDocument>> {
  const owner = ownerOfBase(source.text);
  const objects =
    (await owner?.readBase?.(source)) ?? objectsIn(readYaml(source, reader?.dialect ?? kubectlDialect, from));
  return classified(objects, source, reader?.acceptsEmptyBase ?? false);
}
