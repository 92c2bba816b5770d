import { identityOf } from "../../kubernetes/workload.ts";
import { copyOfEntries, map, type MapNode, type Node, scalar, withEntries, withEntry } from "../../tree/node.ts";
import { madeBy, type Origin } from "../../tree/origin.ts";
import { asMap, isLeaf } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { converted, withoutEntry } from "../../tree/trace.ts";
import { invalidAt } from "../patch-text.ts";
import { kustomizeDialect } from "./dialect.ts";
import { kustomizeRules as rules } from "./rules.ts";
import type { Spelling } from "./spelling.ts";

const BUILD_ANNOTATION =
  /^(?:config\.kubernetes\.io\/(?:index|path|origin)|config\.k8s\.io\/id|alpha\.config\.kubernetes\.io\/transformations|internal\.config\.kubernetes\.io\/(?:index|path|id|seqindent|previous(?:Kinds|Names|Namespaces)))$/;

/** kustomize takes a list of labels or annotations for keys and values in turn, and crashes if one is left over. */
export function pairedUp(values: Node | undefined, spelling: Spelling, by: Origin): Node | undefined {
  if (values?.kind !== "list" || isLeaf(values)) return values;
  const entries = new Map<string, Node>();
  for (let index = 0; index < values.items.length; index += 2) {
    const [key, value] = values.items.slice(index, index + 2);
    if (!key || !value) {
      const message = "kustomize crashes on labels or annotations that are a list. Write `key: value` with no dash.";
      throw invalidAt(values.origin, message);
    }
    entries.set(spelling.textOf(key), value);
  }
  return converted(values, map(entries, values.origin), rules.pairedUp, by);
}

/** A map of labels or annotations as kustomize rewrites it: each value is the text that spelled it. */
export function asText(values: MapNode, spelling: Spelling, by: Origin): MapNode {
  let entries: Map<string, Node> | undefined;
  values.entries.forEach((node, key) => {
    const text = spelling.textOf(node);
    if (node.kind === "unknown" || (node.kind === "scalar" && node.value === text)) return;
    const isRespelled = node.kind === "scalar" && typeof node.value === "number" && (node.plain ?? text) !== text;
    const rule = isRespelled ? rules.respelled : rules.annotationText;
    (entries ??= copyOfEntries(values)).set(key, converted(node, scalar(text, node.origin), rule, by));
  });
  return entries ? withEntries(values, entries) : values;
}

/** During a JSON 6902 patch kustomize keeps the object's name in `annotations`, so that map always exists. */
export function withOpenAnnotations(object: MapNode, spelling: Spelling, by: Origin): MapNode {
  const metadata = asMap(object.entries.get("metadata"));
  const written = pairedUp(metadata?.entries.get("annotations"), spelling, by);
  if (!metadata || written?.kind === "unknown") return object;
  const origin = madeBy(by.source, rules.buildAnnotation);
  const annotations = asMap(written) ?? map(new Map(), origin);
  const { kind, name, namespace } = identityOf(object);
  const entries = copyOfEntries(annotations);
  for (const [key, value] of Object.entries({ Kinds: kind, Names: name, Namespaces: namespace || "default" })) {
    entries.set(`internal.config.kubernetes.io/previous${key}`, scalar(value ?? "", origin));
  }
  return withEntry(object, "metadata", withEntry(metadata, "annotations", withEntries(annotations, entries)));
}

/** Drops an entry, and leaves a record unless it was kustomize's own. */
function without(node: MapNode, key: string, rule: Rule, by: Origin): MapNode {
  const rest = withoutEntry(node, key, rule, by);
  const gone = node.entries.get(key);
  const isOwn = gone?.origin.madeBy === rules.buildAnnotation && !(gone.kind === "map" && gone.removals.length > 0);
  return isOwn && gone.steps.length === 0 ? withEntries(node, rest.entries) : rest;
}

function finished(written: MapNode, spelling: Spelling, by: Origin): MapNode {
  let annotations = asText(written, spelling, by);
  written.entries.forEach(({ origin }, key) => {
    if (BUILD_ANNOTATION.test(key)) annotations = without(annotations, key, rules.buildAnnotation, by);
    if (typeof kustomizeDialect.resolve(key, origin) === "string") return;
    const message = `kustomize writes the annotation key \`${key}\` without quotes, and then fails because it is not text. Rename it.`;
    throw invalidAt(origin, message);
  });
  return annotations;
}

/** What every build does to an object's own annotations. */
export function withFinalAnnotations(object: MapNode, spelling: Spelling, by: Origin): MapNode {
  const metadata = asMap(object.entries.get("metadata"));
  const written = pairedUp(metadata?.entries.get("annotations"), spelling, by);
  if (!metadata || !written || written.kind === "unknown") return object;
  if (asMap(written)?.entries.has(""))
    return withEntry(object, "metadata", withoutEntry(metadata, "annotations", rules.emptyAnnotationKey, by));
  const annotations = written.kind === "map" ? finished(written, spelling, by) : written;
  const result = withEntry(metadata, "annotations", annotations);
  const isKept = annotations.kind === "map" && !isLeaf(annotations);
  return withEntry(object, "metadata", isKept ? result : without(result, "annotations", rules.noAnnotations, by));
}
