import type { Base, Composition } from "@podloom/merge-core/composition";
import type { Bookmark } from "@podloom/merge-core/fleet/large-base";
import type { SurveyRow } from "@podloom/merge-core/fleet/survey";

/** The rows so far of each base, which know where its workloads start. */
export const surveyed = new WeakMap<Base, readonly SurveyRow[]>();

/** The nearest known place from which the open workload can be read. */
export function bookmarkFor({ base, view }: Composition): Bookmark | undefined {
  const wanted = view?.workload ?? 0;
  const row = surveyed.get(base)?.findLast(({ workload, offset }) => workload <= wanted && offset !== undefined);
  return row && { workload: row.workload, offset: row.offset ?? 0 };
}
