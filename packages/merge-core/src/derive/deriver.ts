import type { OpenLayer } from "../stack/open-layer.ts";
import type { MapNode } from "../tree/node.ts";
import type { Gap } from "./gaps.ts";

/** One layer to write, for one workload. */
export interface Task {
  /** The layer as it is now. Its text may be empty. */
  readonly layer: OpenLayer;
  /** Whether the workload is the only document of its base. */
  readonly alone: boolean;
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
  /** A text that asks for nothing, if the tool changes more with that than with no text at all. */
  readonly idleText?: string;
  /** For a difference that the tool cannot avoid and that counts as reaching the goal: what to tell the user. */
  excuse?(gap: Gap): string | undefined;
  /** Why the tool cannot close a gap, in a sentence. */
  explain(gap: Gap, task: Task): string;
}
