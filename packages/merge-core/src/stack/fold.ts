import type { MergeContext, Patch } from "../engines/engine.ts";
import { checkObject } from "../engines/kubectl/check-object.ts";
import { Refusal } from "../refusal.ts";
import type { MapNode } from "../tree/node.ts";
import type { Note } from "../tree/trace.ts";
import type { Merged, Stage } from "./merged.ts";
import type { OpenLayer } from "./open-layer.ts";
import { throughPodView } from "./pod-view.ts";
import type { BaseDocument } from "./read-base.ts";
import { matcherFor } from "./target.ts";

/** The patches of a layer that are meant for an object. */
export function patchesFor(layer: OpenLayer, object: MapNode, { alone, isWorkload }: BaseDocument): readonly Patch[] {
  const { patches } = layer.override;
  if (layer.target) return (isWorkload || layer.target.target.kind) && layer.target.matches(object) ? patches : [];
  if (alone) return patches;
  return patches.filter(({ target }) => (target ? matcherFor(target, layer.source).matches(object) : isWorkload));
}

function stagesOf(document: BaseDocument, layers: readonly OpenLayer[], matched?: Set<Patch>): Stage[] {
  const stages: Stage[] = [];
  let result = document.object;
  for (const layer of layers) {
    const before = result;
    const patches = patchesFor(layer, before, document);
    if (patches.length === 0) continue;
    const notes = [...(layer.override.notes ?? [])];
    const note = (each: Note): void => void notes.push(each);
    const context: MergeContext = { readBase: layer === layers[0], workload: before, note };
    for (const patch of patches) matched?.add(patch);
    for (const patch of patches) {
      const apply = (object: MapNode): MapNode => patch.apply(object, context);
      result =
        layer.settings.root === "workload" ? apply(result) : throughPodView(result, layer.source, context, apply);
    }
    stages.push({ layer, before, after: result, notes });
  }
  return stages;
}

const updatesObjects = (layer: OpenLayer): boolean => layer.engine.phase === "workload";

function appliedOf(document: BaseDocument, stages: readonly Stage[], result: MapNode): MapNode {
  const updates = stages.filter(({ layer }) => updatesObjects(layer));
  const isPrefix = updates.every((stage, index) => stage === stages[index]);
  try {
    const kept = isPrefix
      ? updates
      : stagesOf(
          document,
          updates.map(({ layer }) => layer),
        );
    return kept.at(-1)?.after ?? document.object;
  } catch (error) {
    // A later layer builds on what a pod-creation layer made, so the two cannot be told apart.
    if (error instanceof Refusal) return result;
    throw error;
  }
}

/** Applies the layers to one document, in order. `matched` collects the patches that were meant for it. */
export function fold(document: BaseDocument, layers: readonly OpenLayer[], matched?: Set<Patch>): Merged {
  // With no layer, it is kubectl that reads the base.
  if (layers.length === 0) checkObject(document.object);
  const stages = stagesOf(document, layers, matched);
  const result = stages.at(-1)?.after ?? document.object;
  return { base: document.object, result, applied: appliedOf(document, stages, result), stages };
}
