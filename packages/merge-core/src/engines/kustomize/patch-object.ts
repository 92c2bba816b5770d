import type { Root } from "../../composition.ts";
import { identityOf } from "../../kubernetes/workload.ts";
import { Refusal, type RefusalCode } from "../../refusal.ts";
import { map, type MapNode, type Node, withEntries, withEntry, withoutKeys } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { asMap, child, nodeAt, valueOf } from "../../tree/query.ts";
import { merged } from "../../tree/trace.ts";
import type { MergeContext } from "../engine.ts";
import { applyJsonPatch } from "../kubectl/json/apply.ts";
import type { JsonPatch } from "../kubectl/json/operations.ts";
import { Merge } from "./merge.ts";
import { asText, pairedUp, withFinalAnnotations, withOpenAnnotations } from "./metadata.ts";
import { kustomizeRules as rules } from "./rules.ts";
import { Spelling } from "./spelling.ts";

/** How a patch meets its object. */
interface Aim {
  readonly root: Root;
  /** Whether a `target` chose the object, in place of the name in the patch. */
  readonly targeted: boolean;
}

/** @param subject Starts the message: "This patch has". */
export function requireIdentity(object: MapNode, code: RefusalCode, subject: string, at: Origin, remedy = ""): void {
  const name = nodeAt(object, ["metadata", "name"]);
  const lacking = identityOf(object).kind
    ? name?.kind === "unknown" || (valueOf(name) ?? "") !== ""
      ? ""
      : "metadata.name"
    : "kind";
  if (lacking) throw new Refusal(code, `${subject} no \`${lacking}\`, which kustomize needs.${remedy}`, at);
}

function checkBase(object: MapNode, { root, targeted }: Aim, by: Origin): void {
  if (root !== "workload") return;
  requireIdentity(object, "invalid-base", "This object has", object.origin, " Add one.");
  // A target reads the labels, even if it selects by none.
  const labels = targeted ? child(child(object, "metadata"), "labels") : undefined;
  if (labels?.kind === "list") pairedUp(labels, new Spelling(object), by);
}

/** Takes out of a patch the keys that only say which object it is for. */
function withoutIdentity(patch: MapNode, keys: readonly string[], context: MergeContext): MapNode {
  for (const key of keys) {
    const node = patch.entries.get(key);
    if (node) context.note({ kind: "directive", node, rule: rules.identity });
  }
  return withoutKeys(patch, keys);
}

/** Gives `result` the entries that `base` has under `keys`, where a `$patch` took them away. */
function withKeysOf(base: Node | undefined, result: MapNode, keys: readonly string[]): MapNode {
  if (keys.every((key) => result.entries.has(key) || !child(base, key))) return result;
  const lost = keys.flatMap((key): [string, Node][] => {
    const node = child(base, key);
    return node && !result.entries.has(key) ? [[key, node]] : [];
  });
  return withEntries(result, new Map([...lost, ...result.entries]));
}

const TYPE_KEYS = ["apiVersion", "kind"];
const NAME_KEYS = ["name", "namespace"];

/** A patch that a `target` aims is copied first, and the copy's labels and annotations are text, `null` included. */
function bodyOf(patch: MapNode, targeted: boolean, spelling: Spelling, context: MergeContext): MapNode {
  const body = withoutIdentity(patch, TYPE_KEYS, context);
  const written = asMap(body.entries.get("metadata"));
  if (!written) return body;
  let metadata = withoutIdentity(written, NAME_KEYS, context);
  for (const key of targeted ? ["labels", "annotations"] : []) {
    const values = pairedUp(metadata.entries.get(key), spelling, patch.origin);
    if (values?.kind === "map" && values.entries.size > 0) {
      metadata = withEntry(metadata, key, asText(values, spelling, values.origin));
    } else if (values) {
      context.note({ kind: "no-effect", node: values, rule: rules.targetedMetadata });
      metadata = withoutKeys(metadata, [key]);
    }
  }
  if (metadata.entries.size > 0 || patch.entries.has("$patch")) return withEntry(body, "metadata", metadata);
  return withoutKeys(body, ["metadata"]);
}

/**
 * Applies a strategic entry of `patches:` to the object that it is for. Gives nothing if it deletes the object.
 * Its annotations stay as they are merged until the build ends.
 */
export function applyStrategicPatch(
  object: MapNode,
  patch: MapNode,
  aim: Aim,
  context: MergeContext,
): MapNode | undefined {
  const by = patch.origin;
  checkBase(object, aim, by);
  const spelling = new Spelling(object);
  const body = aim.root === "workload" ? bodyOf(patch, aim.targeted, spelling, context) : patch;
  const outcome = asMap(new Merge(spelling, context, by).node(object, body, undefined, "the object"));
  if (!outcome) return undefined;
  let result = withKeysOf(object, outcome, TYPE_KEYS);
  if (aim.root === "workload") {
    const metadata = object.entries.get("metadata");
    const rest = asMap(result.entries.get("metadata")) ?? map(new Map(), metadata?.origin ?? by);
    result = withEntry(result, "metadata", withKeysOf(metadata, rest, NAME_KEYS));
  }
  // The object's own steps tell the next layer that it continues this build.
  const steps = outcome.origin === object.origin ? object.steps : [...object.steps, ...outcome.steps];
  return merged(map(result.entries, result.origin, steps, result.removals), patch, rules.patch);
}

/** Applies a JSON 6902 entry of `patches:`. */
export function applyOperations(object: MapNode, patch: JsonPatch, root: Root, context: MergeContext): MapNode {
  const by = patch.document.origin;
  checkBase(object, { root, targeted: true }, by);
  patch.notes.forEach(context.note);
  const opened = root === "workload" ? withOpenAnnotations(object, new Spelling(object), by) : object;
  const result = merged(applyJsonPatch(opened, patch, root, context), patch.document, rules.operations);
  if (root !== "workload") return result;
  requireIdentity(result, "invalid-override", "This patch leaves the object with", by);
  return withFinalAnnotations(result, new Spelling(result), by);
}
