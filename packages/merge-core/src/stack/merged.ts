import type { MapNode } from "../tree/node.ts";
import type { Note } from "../tree/trace.ts";
import type { OpenLayer } from "./open-layer.ts";

/** One layer's turn at one workload. */
export interface Stage {
  readonly layer: OpenLayer;
  readonly before: MapNode;
  readonly after: MapNode;
  readonly notes: readonly Note[];
}

/** A workload after all layers: what findings, impact and every output are read from. */
export interface Merged {
  readonly base: MapNode;
  readonly result: MapNode;
  /** The result without the layers that act only when a pod is created: what would be sent to a cluster. */
  readonly applied: MapNode;
  /** The layers that were applied to it, in order. */
  readonly stages: readonly Stage[];
  /** Whether it is the only document of its base. */
  readonly alone: boolean;
}
