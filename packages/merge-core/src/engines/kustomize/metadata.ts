import { map, type MapNode, type Node, scalar, withEntries, withEntry } from "../../tree/node.ts";
import { madeBy, type Origin } from "../../tree/origin.ts";
import { asMap, isLeaf } from "../../tree/query.ts";
import { converted, withoutEntry } from "../../tree/trace.ts";
import { kustomizeRules as rules } from "./rules.ts";
import type { Spelling } from "./spelling.ts";

const BUILD_ANNOTATION =
  /^(?:config\.kubernetes\.io\/(?:index|path|origin)|config\.k8s\.io\/id|alpha\.config\.kubernetes\.io\/transformations|internal\.config\.kubernetes\.io\/(?:index|path|id|seqindent))$/;

/** A map of labels or annotations as kustomize rewrites it: each value is the text that spelled it. */
export function asText(values: MapNode, spelling: Spelling, by: Origin): MapNode {
  let entries: Map<string, Node> | undefined;
  for (const [key, node] of values.entries) {
    const text = spelling.textOf(node);
    if (node.kind === "unknown" || (node.kind === "scalar" && node.value === text)) continue;
    (entries ??= new Map(values.entries)).set(
      key,
      converted(node, scalar(text, node.origin), rules.annotationText, by),
    );
  }
  return entries ? withEntries(values, entries) : values;
}

/** During a JSON 6902 patch kustomize keeps notes of its own in `annotations`, so that map always exists. */
export function withOpenAnnotations(object: MapNode, spelling: Spelling, by: Origin): MapNode {
  const metadata = asMap(object.entries.get("metadata"));
  const written = metadata?.entries.get("annotations");
  if (!metadata || written?.kind === "unknown") return object;
  const annotations =
    written?.kind === "map" ? asText(written, spelling, by) : map(new Map(), madeBy(by.source, rules.noAnnotations));
  return withEntry(object, "metadata", withEntry(metadata, "annotations", annotations));
}

/** What every build does to an object's own annotations. */
export function withFinalAnnotations(object: MapNode, spelling: Spelling, by: Origin): MapNode {
  const metadata = asMap(object.entries.get("metadata"));
  const written = metadata?.entries.get("annotations");
  if (!metadata || !written || written.kind === "unknown") return object;
  let annotations = written;
  if (written.kind === "map") {
    annotations = [...written.entries.keys()]
      .filter((key) => BUILD_ANNOTATION.test(key))
      .reduce((rest, key) => withoutEntry(rest, key, rules.buildAnnotation, by), asText(written, spelling, by));
  }
  let result = withEntry(metadata, "annotations", annotations);
  if (annotations.kind !== "map" || isLeaf(annotations)) {
    const dropped = withoutEntry(result, "annotations", rules.noAnnotations, by);
    const untouched = annotations.kind === "map" && annotations.origin.madeBy && annotations.removals.length === 0;
    result = untouched ? withEntries(metadata, dropped.entries) : dropped;
  }
  return withEntry(object, "metadata", result);
}
