import type { Destination } from "@podloom/merge-core/editing/write-edit";
import type { ToolDescription } from "@podloom/merge-core/view/tools";
import { create } from "zustand";
import { openLayerOf, useDraft } from "../state/draft.ts";
import { useResult, useTools } from "../state/result.ts";

/** The tool that the user has picked for an override that is yet to be made. */
export const useNewTool = create<string | undefined>(() => undefined);

export const writers = (tools: readonly ToolDescription[]): ToolDescription[] => tools.filter(({ derives }) => derives);

/** Whether a change of the open workload can be written into a layer. */
export function isWritable(layer: number): boolean {
  const engine = useDraft.getState().composition.layers[layer - 1]?.engine;
  const isIdle = useResult.getState().good?.workload.idleLayers.includes(layer);
  return !isIdle && writers(useTools.getState()).some(({ id }) => id === engine);
}

/** The open override, or else a new one. */
export function currentDestination(): Destination {
  const layer = openLayerOf(useDraft.getState().composition);
  const picked = useNewTool.getState();
  if (!picked && isWritable(layer)) return { layer };
  const ofOverlay = useResult.getState().latest?.view.overlay?.engine;
  return {
    engine: picked ?? ofOverlay ?? writers(useTools.getState()).find(({ phase }) => phase === "workload")?.id ?? "",
  };
}
