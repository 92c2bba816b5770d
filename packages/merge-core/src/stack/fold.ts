import type { MergeContext, Patch } from "../engines/engine.ts";
import { checkKind } from "../engines/kubectl/check-object.ts";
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

/** One layer's turn at a document, if any of its patches is meant for it. `matched` collects those that are. */
function stageOf(
  layer: OpenLayer,
  before: MapNode,
  document: BaseDocument,
  readBase: boolean,
  matched?: Set<Patch>,
): Stage | undefined {
  const patches = patchesFor(layer, before, document);
  if (patches.length === 0) return undefined;
  const notes = [...(layer.override.notes ?? [])];
  const note = (each: Note): void => void notes.push(each);
  const context: MergeContext = { readBase: readBase && !document.built, workload: before, note };
  for (const patch of patches) matched?.add(patch);
  let after = before;
  for (const patch of patches) {
    const apply = (object: MapNode): MapNode => patch.apply(object, context);
    after = layer.settings.root === "workload" ? apply(after) : throughPodView(after, layer.source, context, apply);
  }
  return { layer, before, after, notes };
}

function stagesOf(document: BaseDocument, layers: readonly OpenLayer[], matched?: Set<Patch>): Stage[] {
  const stages: Stage[] = [];
  for (const layer of layers) {
    const stage = stageOf(layer, stages.at(-1)?.after ?? document.object, document, layer === layers[0], matched);
    if (stage) stages.push(stage);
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
  if (layers.length === 0) checkKind(document.object);
  const stages = stagesOf(document, layers, matched);
  const result = stages.at(-1)?.after ?? document.object;
  const { object, built, alone } = document;
  const applied = appliedOf(document, stages, result);
  const base = built?.unedited ?? object;
  return { base, result, applied, stages: built ? [...built.stages, ...stages] : stages, alone };
}
