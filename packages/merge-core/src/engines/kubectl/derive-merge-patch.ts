import type { Deriver } from "../../derive/deriver.ts";
import { editYaml } from "../../derive/edit-yaml.ts";
import { literal, mapOf, patchEntries, rootSpot, type Spot, withAndWithoutText } from "../../derive/spot.ts";
import { equal } from "../../tree/equal.ts";
import type { Node } from "../../tree/node.ts";
import { isNull } from "../../tree/query.ts";

function patchAt(spot: Spot): Node | undefined {
  const { below, desired } = spot;
  if (!desired) return below && literal(null);
  if (below?.kind !== "map" || desired.kind !== "map")
    return equal(below, desired) || isNull(desired) ? undefined : desired;
  const entries = patchEntries(spot, patchAt);
  return entries.size > 0 ? mapOf(entries) : undefined;
}

export const mergePatchDeriver: Deriver = {
  *drafts(task) {
    const { source, override } = task.layer;
    const [written] = override.documents;
    for (const spot of withAndWithoutText(rootSpot(task, written)))
      yield editYaml(source.text, [[written, patchAt(spot) ?? mapOf([])]]);
  },
  explain: () => "A merge patch cannot write a `null`, which deletes the field, not even in a list that it restates.",
};
