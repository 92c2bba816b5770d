import { kubectlDialect } from "../formats/yaml/go-dialect.ts";
import { readYaml } from "../formats/yaml/read-yaml.ts";
import { podPath } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { fromJson, type Json } from "../tree/json.ts";
import { list, map, type MapNode, type Node } from "../tree/node.ts";
import { wholeOf } from "../tree/origin.ts";
import { forEachLeaf, stringOf } from "../tree/query.ts";
import { unknownText } from "../tree/unknown.ts";

/** The result as an editor holds it: as YAML, or its pod's spec as data. It may leave parts out. */
export type Picture = { text: string } | { podSpec: Json };

/** The number under which a fault in a picture's text is reported, which no layer has. */
export const PICTURE_LAYER = Number.MAX_SAFE_INTEGER;

function readText(text: string): Node {
  const source = { layer: PICTURE_LAYER, text };
  const [document, second] = readYaml(source, kubectlDialect);
  if (document?.kind === "map" && !second) return document;
  const message = "The result is one manifest: a map of fields such as `kind` and `spec`.";
  throw new Refusal("syntax", message, (second ?? document)?.origin ?? wholeOf(source));
}

/** A picture shows an unknown value as text, which must not be taken for a literal. */
function withUnknownsOf(result: MapNode, tree: Node): Node {
  const unknowns = new Map<string | undefined, Node>();
  forEachLeaf(result, (leaf) => {
    if (leaf.kind === "unknown") unknowns.set(unknownText(leaf), leaf);
  });
  const restore = (node: Node): Node => {
    if (node.kind === "list") return list(node.items.map(restore), node.origin);
    if (node.kind !== "map") return unknowns.get(stringOf(node)) ?? node;
    return map(new Map([...node.entries].map(([key, value]) => [key, restore(value)])), node.origin);
  };
  return unknowns.size > 0 ? restore(tree) : tree;
}

/** Throws a `Refusal` for text that is no manifest. */
export function readPicture(picture: Picture, result: MapNode): Node {
  if ("text" in picture) return withUnknownsOf(result, readText(picture.text));
  const path = [...(podPath(result) ?? []), "spec"];
  const workload = path.reduceRight<Json>((inner, key) => ({ [key]: inner }), picture.podSpec);
  return withUnknownsOf(result, fromJson(workload, wholeOf({ layer: PICTURE_LAYER, text: "" })));
}
