import type { OptionValues, Root } from "../composition.ts";
import type { Engine } from "../engines/engine.ts";
import { titleOf } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { engineOf } from "../stack/open-layer.ts";
import { readBase } from "../stack/read-base.ts";
import type { MapNode } from "../tree/node.ts";
import { type Source, wholeOf } from "../tree/origin.ts";
import { type Derived, deriveLayer } from "./derive-layer.ts";

export interface DeriveRequest {
  base: { text: string };
  desired: { text: string };
  engine: string;
  options?: OptionValues;
  root?: Root;
  /** An override to edit in place. */
  text?: string;
}

export type DeriveAnswer = Omit<Derived, "result">;

/** The `layer` that a refusal names for the desired text. The base is 0, and the override 1. */
const DESIRED = 2;

async function onlyDocument(source: Source, reader: Engine, what: string): Promise<MapNode> {
  if (source.layer === DESIRED && source.text.trim() === "")
    throw new Refusal("empty-base", "The desired manifest is empty. Give it the whole workload.", wholeOf(source));
  let only: MapNode | undefined;
  for (const { object } of await readBase(source, reader)) {
    const message = `An override is derived for one object, and ${what} also has ${titleOf(object)}. Leave only one in it.`;
    if (only) throw new Refusal("invalid-base", message, object.origin);
    only = object;
  }
  if (!only) throw new Error("A base has at least one document.");
  return only;
}

/** Writes the override with which a tool turns one manifest into another. The tool reads both. */
export async function deriveText({
  base,
  desired,
  engine,
  options,
  root,
  text = "",
}: DeriveRequest): Promise<DeriveAnswer> {
  const layer = { engine, options, root, text };
  const reader = engineOf(layer, { layer: 1, text });
  const derived = await deriveLayer({
    below: await onlyDocument({ layer: 0, text: base.text }, reader, "the base"),
    desired: await onlyDocument({ layer: DESIRED, text: desired.text }, reader, "the desired text"),
    layer,
  });
  return { text: derived.text, unreachable: derived.unreachable, remarks: derived.remarks };
}
