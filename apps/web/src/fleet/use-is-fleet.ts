import { isLargeBase } from "@podloom/merge-core/fleet/large-base";
import { useMemo } from "react";
import { useDraft } from "../state/draft.ts";
import { useResult } from "../state/result.ts";

/** Whether the result lists only the open workload, and the survey has the others. */
export function useIsLargeBase(): boolean {
  const text = useDraft(({ composition }) => composition.base.text);
  return useMemo(() => isLargeBase(text), [text]);
}

/** Whether the base holds several workloads. */
export function useIsFleet(): boolean {
  const hasSeveral = useResult(({ latest }) => (latest?.view.workloads.length ?? 0) > 1);
  return useIsLargeBase() || hasSeveral;
}
