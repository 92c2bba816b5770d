import type { Composition, Layer } from "../composition.ts";
import type { Engine, Export, Language, Starter } from "../engines/engine.ts";
import { ENGINES, findEngine, recognise } from "../engines/registry.ts";
import { kindOf, typeOf } from "../kubernetes/workload.ts";
import type { Merged } from "../stack/merged.ts";
import { ownerOfBase } from "../stack/read-base.ts";
import type { MapNode } from "../tree/node.ts";

/** An engine as plain data, for menus and forms. */
export interface ToolDescription extends Pick<
  Engine,
  "id" | "label" | "summary" | "phase" | "options" | "internal" | "fixedRoot"
> {
  /** Whether Podloom can write its layers from a desired result. */
  derives: boolean;
  starters: Pick<Starter, "label" | "description">[];
  exports: Pick<Export, "id" | "label" | "of">[];
}

export function describeTools(): ToolDescription[] {
  return ENGINES.map(
    ({ id, label, summary, phase, options, internal, fixedRoot, starters, exports = [], ...hooks }) => ({
      id,
      label,
      summary,
      phase,
      options,
      internal,
      fixedRoot,
      derives: hooks.loadDeriver !== undefined,
      starters: starters.map(({ label, description }) => ({ label, description })),
      exports: exports.map(({ id, label, of }) => ({ id, label, of })),
    }),
  );
}

/** What an editor needs to know about one text. */
export interface TextHint {
  language: Language;
  /** The row of the schema table that the text is written against. */
  schemaType: string | undefined;
  /** Another engine, when the text is plainly written for that one. */
  suggestedEngine?: string;
}

const POD = "core.v1.Pod";

function layerHint(layer: Layer, workloadType: string | undefined, wasUnderstood: boolean): TextHint {
  const own = findEngine(layer.engine);
  const ownLanguage = own?.recognise?.(layer.text);
  const other = ownLanguage ? undefined : recognise(layer.text);
  const types = { workload: workloadType, pod: POD, "pod-spec": "core.v1.PodSpec" };
  return {
    language: ownLanguage ?? other?.language ?? "yaml",
    // A text that a tool recognises has a shape of its own, which is not the workload's.
    schemaType: ownLanguage || other ? undefined : types[own?.fixedRoot ?? layer.root ?? "workload"],
    suggestedEngine: wasUnderstood ? undefined : other?.engine.id,
  };
}

/** By layer number. `merged` is absent when the composition was refused. */
export function hintsFor({ base, layers }: Composition, workload: MapNode | undefined, merged?: Merged): TextHint[] {
  const workloadType = workload && kindOf(workload) ? typeOf(workload)?.name : POD;
  // Two tools may read the same text. One that took it for a patch and changed the kind has not understood it.
  const understood = new Set(
    merged?.stages.flatMap(({ layer, before, after }) =>
      before !== after && kindOf(before) === kindOf(after) ? layer.source.layer : [],
    ),
  );
  return [
    { language: ownerOfBase(base.text)?.recognise?.(base.text) ?? "yaml", schemaType: workloadType },
    ...layers.map((layer, index) => layerHint(layer, workloadType, understood.has(index + 1))),
  ];
}
