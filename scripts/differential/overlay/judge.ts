import { deepStrictEqual } from "node:assert";
import { podPath } from "../../../packages/merge-core/src/kubernetes/workload.ts";
import { buildOverlay } from "../../../packages/merge-core/src/overlay/build.ts";
import { Refusal } from "../../../packages/merge-core/src/refusal.ts";
import { fromJson, toJson } from "../../../packages/merge-core/src/tree/json.ts";
import { wholeOf } from "../../../packages/merge-core/src/tree/origin.ts";
import { overlayOf } from "../../../packages/merge-core/test/support/memory-disk.ts";
import { kustomizeBuild } from "../tools.ts";
import { type Files, TOP } from "./tree.ts";

const NOWHERE = wholeOf({ layer: 0, text: "" });

/** `workloads` counts those of a tree that both build alike. Neither part is set for one that both refuse. */
export async function judge(files: Files): Promise<{ workloads?: number; disagreement?: string }> {
  const { objects, error } = kustomizeBuild(files, TOP);
  const build = await buildOverlay(await overlayOf(files, TOP)).catch((refusal: unknown) => {
    if (refusal instanceof Refusal) return refusal;
    throw refusal;
  });
  if (build instanceof Refusal) return error ? {} : { disagreement: `Only Podloom refuses: ${JSON.stringify(build)}` };
  if (error) return { disagreement: `Only kustomize refuses: ${error.slice(-400)}` };
  const expected = objects.filter((object) => podPath(fromJson(object, NOWHERE)));
  try {
    deepStrictEqual(
      build.workloads.map(({ object }) => toJson(object)),
      expected,
    );
    return { workloads: expected.length };
  } catch (difference) {
    return { disagreement: String(difference) };
  }
}
