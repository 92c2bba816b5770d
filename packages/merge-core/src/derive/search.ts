import type { Layer } from "../composition.ts";
import { Refusal } from "../refusal.ts";
import { fold } from "../stack/fold.ts";
import { type OpenLayer, openLayer } from "../stack/open-layer.ts";
import type { MapNode } from "../tree/node.ts";
import { wholeOf } from "../tree/origin.ts";
import type { Path } from "../tree/path.ts";
import type { Deriver, Task } from "./deriver.ts";
import { type Gap, gapsBetween, overlap } from "./gaps.ts";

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

/** A text that the engine has run. */
export interface Trial {
  readonly text: string;
  readonly result: MapNode;
  readonly gaps: readonly Gap[];
  /** The differences that count as reaching the goal. */
  readonly remarks: readonly string[];
}

/** What a layer makes of a goal's workload. Throws where its tool refuses. */
export function resultOf(
  layer: OpenLayer,
  { below, alone = true, readBase = true }: Omit<LayerGoal, "desired" | "layer">,
): MapNode {
  // The first layer of a fold is the one that read the base.
  const earlier = readBase ? [] : [{ ...layer, override: { documents: [], patches: [] } }];
  return fold({ object: below, alone, isWorkload: true }, [...earlier, layer]).result;
}

export function judge(deriver: Deriver | undefined, text: string, result: MapNode, desired: MapNode): Trial {
  const remarks = new Set<string>();
  const gaps = gapsBetween(result, desired, (gap) => {
    const remark = deriver?.excuse?.(gap);
    if (remark) remarks.add(remark);
    return remark !== undefined;
  });
  return { text, result, gaps, remarks: [...remarks] };
}

/** How YAML output spells an unknown. In an override it would be taken for the value. */
const standIns = (text: string): number => text.split("<unknown: ").length;

/** Runs a deriver's drafts through its engine. */
export class Search {
  readonly task: Task;
  /** Why the tool refused the first draft that it did. */
  refusal: Refusal | undefined;

  private constructor(
    private readonly goal: LayerGoal,
    layer: OpenLayer,
    readonly deriver: Deriver,
  ) {
    const { below, desired, alone = true } = goal;
    this.task = { layer, alone, below, desired, current: resultOf(layer, goal), attempt: (text) => this.run(text) };
  }

  static async open(goal: LayerGoal): Promise<Search> {
    const layer = await openLayer(goal.layer, goal.number ?? 1);
    const deriver = await layer.engine.loadDeriver?.();
    if (deriver) return new Search(goal, layer, deriver);
    const message = `Podloom cannot write overrides for ${layer.engine.label}. Choose a tool that patches.`;
    throw new Refusal("unsupported", message, wholeOf(layer.source));
  }

  private async run(text: string): Promise<MapNode | undefined> {
    const { source } = this.task.layer;
    try {
      if (standIns(text) > standIns(source.text)) {
        const message = "The override would have to restate a value that only running a program would give.";
        throw new Refusal("unknown-value", message, wholeOf(source));
      }
      return resultOf(await openLayer({ ...this.goal.layer, text }, source.layer), this.goal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal ??= error;
      return undefined;
    }
  }

  /** The drafts that the tool accepts, best first. */
  async *trials(): AsyncGenerator<Trial> {
    for await (const text of this.deriver.drafts(this.task)) {
      const result = await this.run(text);
      if (result) yield judge(this.deriver, text, result, this.task.desired);
    }
  }

  private async unavoidableGaps(): Promise<Gap[]> {
    const { idleText } = this.deriver;
    const result = idleText === undefined ? undefined : await this.run(idleText);
    return result ? gapsBetween(result, this.task.below) : [];
  }

  /** The first draft that reaches the goal, or else the closest of those that spoil nothing which is right now. */
  async best(): Promise<Trial> {
    const { layer, current, desired } = this.task;
    const untouched = judge(this.deriver, layer.source.text, current, desired);
    if (untouched.gaps.length === 0 && untouched.text.trim()) return untouched;
    let tolerated: Path[] | undefined;
    let closest: Trial | undefined;
    for await (const trial of this.trials()) {
      if (trial.gaps.length === 0) return trial;
      tolerated ??= [...untouched.gaps, ...(await this.unavoidableGaps())].map(({ path }) => path);
      const isHarmless = trial.gaps.every(({ path }) => tolerated?.some((each) => overlap(each, path)));
      if (isHarmless && trial.gaps.length < (closest?.gaps.length ?? Infinity)) closest = trial;
    }
    if (!closest) return untouched;
    this.refusal = undefined;
    return untouched.text.trim() && gapsBetween(closest.result, current).length === 0 ? untouched : closest;
  }
}
