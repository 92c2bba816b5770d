import type { Deriver } from "../../derive/deriver.ts";
import { literal, mapOf, patchEntries, rootSpot, type Spot } from "../../derive/spot.ts";
import { rewriteYaml } from "../../formats/yaml/rewrite-yaml.ts";
import { writeYaml } from "../../formats/yaml/write-yaml.ts";
import { equal } from "../../tree/equal.ts";
import type { Node } from "../../tree/node.ts";

function patchAt(spot: Spot): Node | undefined {
  const { below, desired } = spot;
  if (!desired) return below && literal(null);
  if (below?.kind !== "map" || desired.kind !== "map") return equal(below, desired) ? undefined : desired;
  const entries = patchEntries(spot, patchAt);
  return entries.size > 0 ? mapOf(entries, spot.written) : undefined;
}

export const mergePatchDeriver: Deriver = {
  *drafts(task) {
    const [written] = task.layer.override.documents;
    const patch = patchAt(rootSpot(task, written)) ?? mapOf([]);
    yield written ? rewriteYaml(written, patch, { respell: false }) : writeYaml(patch);
  },
  explain: () => "In a merge patch, `null` deletes a field, so it cannot be a value.",
};
