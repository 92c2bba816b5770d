import type { Composition, Overlay } from "../composition.ts";
import type { Reviewer } from "../engines/engine.ts";
import { LIMITS } from "../limits.ts";
import type { OverlayMemory } from "../overlay/documents.ts";
import { Refusal } from "../refusal.ts";
import { type Source, wholeOf } from "../tree/origin.ts";
import { type OpenLayer, openLayer } from "./open-layer.ts";
import { type BaseDocument, ownerOfBase, readBase } from "./read-base.ts";

/** A composition whose enabled layers have been read. */
export interface Stack<Documents extends Iterable<BaseDocument> = Iterable<BaseDocument>> {
  readonly composition: Composition;
  readonly base: Source;
  readonly documents: Documents;
  readonly layers: readonly OpenLayer[];
  readonly reviewers: readonly Reviewer[];
}

/** A stack that keeps its base's trees, so that it can be folded many times. */
export type RetainedStack = Stack<readonly BaseDocument[]> & { readonly memory?: OverlayMemory };

const readOverlay = async (overlay: Overlay, memory?: OverlayMemory): Promise<BaseDocument[]> =>
  (await import("../overlay/documents.ts")).readOverlay(overlay, memory);

async function openLayers({ layers }: Composition, previous?: Stack): Promise<OpenLayer[]> {
  if (layers.length > LIMITS.layers) {
    const message = `A composition holds at most ${LIMITS.layers} layers, and this one has ${layers.length}.`;
    throw new Refusal("limit", message, wholeOf({ layer: LIMITS.layers + 1, text: "" }));
  }
  const opened: OpenLayer[] = [];
  for (const [index, layer] of layers.entries()) {
    if (layer.enabled === false) continue;
    const unchanged = JSON.stringify(previous?.composition.layers[index]) === JSON.stringify(layer);
    const known = unchanged ? previous?.layers.find(({ source }) => source.layer === index + 1) : undefined;
    opened.push(known ?? (await openLayer(layer, index + 1)));
  }
  return opened;
}

async function loadReviewers(base: Source, layers: readonly OpenLayer[]): Promise<Reviewer[]> {
  const engines = new Set([ownerOfBase(base.text), ...layers.map(({ engine }) => engine)]);
  return Promise.all([...engines].flatMap((engine) => engine?.loadReviewer?.() ?? []));
}

/**
 * The base is read as it is folded, one document at a time, so its size does not weigh on memory.
 *
 * @param from The offset of the first document to read.
 */
export async function openStack(composition: Composition, from = 0): Promise<Stack> {
  const layers = await openLayers(composition);
  const base: Source = { layer: 0, text: composition.base.text };
  const { overlay } = composition.base;
  const documents = await (overlay ? readOverlay(overlay) : readBase(base, layers[0]?.engine, from));
  return { composition, base, documents, layers, reviewers: await loadReviewers(base, layers) };
}

/** For an editor: reads again only the texts that differ from those of `previous`. */
export async function reopenStack(composition: Composition, previous?: RetainedStack): Promise<RetainedStack> {
  const layers = await openLayers(composition, previous);
  const reader = layers[0]?.engine;
  const { overlay } = composition.base;
  const memory = overlay && (previous?.memory ?? { sources: new Map() });
  const known =
    previous?.base.text === composition.base.text && !previous.memory && previous.layers[0]?.engine === reader
      ? previous
      : undefined;
  const base: Source = known?.base ?? { layer: 0, text: composition.base.text };
  const documents = overlay
    ? await readOverlay(overlay, memory)
    : (known?.documents ?? [...(await readBase(base, reader))]);
  return { composition, base, documents, layers, memory, reviewers: await loadReviewers(base, layers) };
}
