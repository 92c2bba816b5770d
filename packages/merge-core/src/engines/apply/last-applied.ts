import { writeJson } from "../../formats/write-json.ts";
import { LAST_APPLIED } from "../../kubernetes/bookkeeping.ts";
import { fromJson, type Json } from "../../tree/json.ts";
import { map, type MapNode, type Node, withEntries, withEntry, withItems } from "../../tree/node.ts";
import { asMap, child, nodeAt, stringOf } from "../../tree/query.ts";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { tooDeep } from "../../tree/budget.ts";
import { withAnnotation } from "./request.ts";
import { manifestRules } from "./rules.ts";

export const lastAppliedNode = (live: MapNode): Node | undefined =>
  nodeAt(live, ["metadata", "annotations", LAST_APPLIED]);

const exceedsDepth = (value: unknown, depth: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => exceedsDepth(inner, depth - 1)));

function parsed(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** The manifest in the live object's annotation, if it holds one. */
export function readLastApplied(live: MapNode): MapNode | undefined {
  const node = lastAppliedNode(live);
  const value = parsed(stringOf(node) ?? "");
  if (node && exceedsDepth(value, LIMITS.depth)) throw tooDeep(node.origin);
  return node && value ? asMap(fromJson(value, node.origin)) : undefined;
}

/** kubectl, unlike the server, stops at an annotation that it cannot read. */
export function requireLastApplied(live: MapNode): MapNode | undefined {
  const node = lastAppliedNode(live);
  const manifest = readLastApplied(live);
  if (manifest || !node || !stringOf(node)) return manifest;
  const message = `The annotation \`${LAST_APPLIED}\` is not a manifest in JSON, so \`kubectl apply\` stops. Correct or remove it.`;
  throw new Refusal("invalid-base", message, node.origin);
}

function sorted(node: Node): Node {
  if (node.kind === "list") return withItems(node, node.items.map(sorted));
  if (node.kind !== "map") return node;
  const entries = [...node.entries].toSorted(([a], [b]) => (a < b ? -1 : 1));
  return withEntries(node, new Map(entries.map(([key, entry]) => [key, sorted(entry)])));
}

/** As Go writes JSON: with sorted keys, and safe to put in HTML. */
const goJson = (node: Node): string =>
  writeJson(sorted(node)).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * Records `manifest` in the annotation of `object`.
 * @param writer kubectl leaves an empty map of annotations in its copy, and the server does not.
 */
export function withLastApplied(object: MapNode, manifest: MapNode, writer: "kubectl" | "server"): MapNode {
  const metadata = new Map(asMap(child(manifest, "metadata"))?.entries);
  for (const key of ["name", "namespace"]) {
    const node = nodeAt(object, ["metadata", key]);
    if (node) metadata.set(key, node);
  }
  const annotations = new Map(asMap(metadata.get("annotations"))?.entries);
  annotations.delete(LAST_APPLIED);
  if (writer === "kubectl" || metadata.has("annotations"))
    metadata.set("annotations", map(annotations, manifest.origin));
  const text = `${goJson(withEntry(manifest, "metadata", map(metadata, manifest.origin)))}\n`;
  return withAnnotation(object, LAST_APPLIED, text, manifestRules.lastApplied, manifest.origin.source);
}
