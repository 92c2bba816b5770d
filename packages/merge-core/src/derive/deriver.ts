import type { OpenLayer } from "../stack/open-layer.ts";
import type { MapNode } from "../tree/node.ts";
import type { Gap } from "./gaps.ts";

/** One layer to write, for one workload. */
export interface Task {
  /** The layer as it is now. Its text may be empty. */
  readonly layer: OpenLayer;
  /** The workload as the layer receives it. */
  readonly below: MapNode;
  /** What the layer makes of it now. */
  readonly current: MapNode;
  readonly desired: MapNode;
  /** What the layer would make of it with another text. Nothing, if the tool refuses that text. */
  attempt(this: void, text: string): Promise<MapNode | undefined>;
}

/** How to write overrides for one tool. Nothing that it says is trusted: the engine runs each draft. */
export interface Deriver {
  /** Texts for the layer, best first. The first that reaches the goal is taken, or else the closest. */
  drafts(task: Task): Iterable<string> | AsyncIterable<string>;
  /** The goal, with those differences from `result` granted that count as reaching it. Each is remarked on. */
  concede?(result: MapNode, task: Task, remark: (text: string) => void): MapNode;
  /** Why the tool cannot close a gap, in a sentence. */
  explain(gap: Gap, task: Task): string;
}
