import type { Layer } from "../composition.ts";
import { Refusal } from "../refusal.ts";
import { fold } from "../stack/fold.ts";
import { openLayer } from "../stack/open-layer.ts";
import type { MapNode } from "../tree/node.ts";
import { wholeOf } from "../tree/origin.ts";
import { toField, toPointer } from "../tree/path.ts";
import type { Task } from "./deriver.ts";
import { gapsBetween } from "./gaps.ts";

export interface LayerGoal {
  /** The workload as the layer receives it. */
  below: MapNode;
  /** The whole workload as it should leave the layer, whatever the layer's root. Its origins play no part. */
  desired: MapNode;
  /** Its text is edited in place, and may be empty. */
  layer: Layer;
  /** The layer's number, from 1. */
  number?: number;
  /** Whether it is the first enabled layer, whose tool read the base. */
  readBase?: boolean;
  /** Whether the workload is the base's only document. */
  alone?: boolean;
}

export interface Unreachable {
  /** A JSON pointer. */
  path: string;
  /** The same place, as the API server spells it. */
  field: string;
  reason: string;
  /** The id of an engine that can get there. */
  engine?: string;
}

export interface Derived {
  text: string;
  /** What the engine made of `text`. It differs from the goal only where `unreachable` or a remark says so. */
  result: MapNode;
  unreachable: Unreachable[];
  remarks: string[];
}

/** Writes the text with which a layer gives the desired workload. Throws a `Refusal` if its present text is refused. */
export async function deriveLayer({ below, desired, layer, number = 1, alone = true }: LayerGoal): Promise<Derived> {
  const opened = await openLayer(layer, number);
  const deriver = await opened.engine.loadDeriver?.();
  if (!deriver) throw new Refusal("unsupported", "Podloom cannot write this tool's layers.", wholeOf(opened.source));
  const document = { object: below, alone, isWorkload: true };
  const attempt = async (text: string): Promise<MapNode> =>
    fold(document, [await openLayer({ ...layer, text }, number)]).result;
  const task: Task = { layer: opened, below, current: fold(document, [opened]).result, desired, attempt };
  let best = { text: layer.text, result: task.current };
  for await (const text of deriver.drafts(task)) best = { text, result: await attempt(text) };
  const unreachable = gapsBetween(best.result, desired).map((gap) => ({
    path: toPointer(gap.path),
    field: toField(gap.path),
    reason: deriver.explain(gap, task),
  }));
  return { ...best, unreachable, remarks: [] };
}
