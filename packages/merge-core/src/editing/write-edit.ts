import type { Layer } from "../composition.ts";
import { deriveLayer, type Unreachable } from "../derive/derive-layer.ts";
import { identityOf } from "../kubernetes/workload.ts";
import { isAdmissionLayer } from "../live/admission-layer.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { fold, patchesFor } from "../stack/fold.ts";
import type { Merged } from "../stack/merged.ts";
import { type OpenLayer, openLayer } from "../stack/open-layer.ts";
import type { RetainedStack } from "../stack/open-stack.ts";
import type { BaseDocument } from "../stack/read-base.ts";
import { equal } from "../tree/equal.ts";
import type { MapNode, Node } from "../tree/node.ts";
import { wholeOf } from "../tree/origin.ts";
import { asMap } from "../tree/query.ts";
import { type Beaten, beatenIn } from "./beaten.ts";
import { carry } from "./carry.ts";

/** One workload of a stack. */
export interface Subject {
  stack: RetainedStack;
  document: BaseDocument;
}

/** A layer by its number, or a new one at the end of the stack. */
export type Destination = { layer: number } | { engine: string };

interface Edit {
  /** The layers to start from, which the user saw the result of. */
  layers: readonly Layer[];
  into: Destination;
  /** Gives what the user saw, and what they want in its place. */
  change(merged: Merged): { seen: Node; wanted: Node };
}

export interface Written {
  layers: Layer[];
  /** The number of the layer that took the change. */
  layer: number;
  unreachable: Unreachable[];
  beaten: Beaten[];
  remarks: string[];
}

/** A new layer changes only the workload that the user is looking at. */
function newLayer(engine: string, workload: MapNode, { alone }: BaseDocument): Layer {
  const { kind, name, namespace } = identityOf(workload);
  return { engine, text: "", ...(!alone && { target: { kind, name, ...(namespace && { namespace }) } }) };
}

/** A later layer may refuse what the edit leaves it, which the result then says. */
function laterStages(document: BaseDocument, layers: readonly OpenLayer[], edited: number): Merged["stages"] {
  try {
    return fold(document, layers).stages.filter(({ layer }) => layer.source.layer > edited);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function sharingRemarks({ stack, document }: Subject, layer: OpenLayer): string[] {
  const isReached = (other: BaseDocument): boolean =>
    other !== document && other.isWorkload && patchesFor(layer, other.object, other).length > 0;
  return stack.documents.some(isReached) ? ["This override also applies to other workloads of the base."] : [];
}

/** Writes a change of the result into one layer. Throws a `Refusal` when that layer cannot be written. */
export async function writeEdit(subject: Subject, edit: Edit): Promise<Written> {
  const { document } = subject;
  const { layers, into } = edit;
  const opened = await Promise.all(
    layers.flatMap((each, at) => (each.enabled === false ? [] : openLayer(each, at + 1))),
  );
  const merged = fold(document, opened);
  const { seen, wanted } = edit.change(merged);
  const number = "layer" in into ? into.layer : layers.findLastIndex((each) => !isAdmissionLayer(each)) + 2;
  if (equal(seen, wanted)) return { layers: [...layers], layer: number, unreachable: [], beaten: [], remarks: [] };

  const earlier = merged.stages.filter(({ layer }) => layer.source.layer > 0 && layer.source.layer < number);
  const below = earlier.at(-1)?.after ?? document.object;
  const own = "layer" in into ? merged.stages.find(({ layer }) => layer.source.layer === number) : undefined;
  const layer = "layer" in into ? own && layers[number - 1] : newLayer(into.engine, below, document);
  const whole = wholeOf({ layer: number, text: "" });
  if (!layer) throw new Refusal("no-match", "This override is not applied to the open workload.", whole);
  if (!own && layers.length >= LIMITS.layers)
    throw new Refusal("limit", `A stack holds at most ${LIMITS.layers} overrides. Remove one first.`, whole);

  const current = own?.after ?? below;
  const desired = asMap(carry(seen, wanted, current)) ?? current;
  const readBase = !document.built && !opened.some(({ source }) => source.layer < number);
  const derived = await deriveLayer({ below, desired, layer, number, readBase, alone: document.alone });
  const { text, unreachable, remarks } = derived;
  const written = { ...layer, text };
  // A new layer that can do none of it is not made.
  if (!own && equal(derived.result, below))
    return { layers: [...layers], layer: number, unreachable, beaten: [], remarks };

  const reopened = await openLayer(written, number);
  const after = opened.map((each) => (each === own?.layer ? reopened : each));
  const hasLater = own && own !== merged.stages.at(-1);
  return {
    layers: layers.toSpliced(number - 1, own ? 1 : 0, written),
    layer: number,
    unreachable,
    beaten: hasLater ? beatenIn(laterStages(document, after, number), seen, wanted) : [],
    remarks: [...remarks, ...sharingRemarks(subject, reopened)],
  };
}
