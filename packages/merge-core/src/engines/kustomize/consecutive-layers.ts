// Each layer's result is shown as a finished build, and yet consecutive kustomize layers are entries of one build.
import { map, type MapNode, type Node, withEntry } from "../../tree/node.ts";
import { madeBy, type Origin } from "../../tree/origin.ts";
import { asMap } from "../../tree/query.ts";
import { withFinalAnnotations } from "./metadata.ts";
import { kustomizeRules as rules } from "./rules.ts";
import { Spelling } from "./spelling.ts";

/** An object's metadata as it was before its build ended. */
const unfinished = new WeakMap<Node, MapNode>();

/** The object as it is printed if no further entry follows. */
export function ended(object: MapNode, by: Origin): MapNode {
  const metadata = asMap(object.entries.get("metadata"));
  if (!metadata?.entries.has("annotations")) return object;
  const result = withFinalAnnotations(object, new Spelling(object), by);
  const finished = result.entries.get("metadata");
  if (finished && finished !== metadata) unfinished.set(finished, metadata);
  return result;
}

/** The object as the next entry meets it. */
export function resumed(object: MapNode): MapNode {
  const last = object.steps.at(-1);
  const metadata = asMap(object.entries.get("metadata"));
  if (!last || !metadata || !new Spelling(object).isOfThisBuild(last)) return object;
  if (last.rule === rules.patch) return withEntry(object, "metadata", unfinished.get(metadata) ?? metadata);
  if (last.rule !== rules.operations || metadata.entries.has("annotations")) return object;
  // A JSON 6902 patch has left kustomize's own notes there.
  const notes = map(new Map(), madeBy(last.by.source, rules.buildAnnotation));
  return withEntry(object, "metadata", withEntry(metadata, "annotations", notes));
}
