import type { Deriver } from "../../../derive/deriver.ts";
import { editYaml } from "../../../derive/edit-yaml.ts";
import { listOf, mapOf, rootSpot, withAndWithoutText } from "../../../derive/spot.ts";
import { fieldOf } from "../../../kubernetes/schema.ts";
import type { Node } from "../../../tree/node.ts";
import { child, isNull } from "../../../tree/query.ts";
import { type Entries, type ListPlan, patchMap, type Strategy } from "./derive-patch.ts";
import { DELETE_VALUES, SET_ORDER } from "./directives.ts";
import { strategicMerge } from "./merge.ts";
import { strategicTypeOf } from "./type-of.ts";

/** Up to this many items, an order that lists them all is the easier one to read. */
const SHORT_LIST = 6;

/** kubectl puts a new item first. Any other order takes `$setElementOrder`. */
function* listPatches(plan: ListPlan): Generator<Entries> {
  const { name, owner, items, removed } = plan;
  const values = removed.filter(({ kind }) => kind === "scalar");
  const entries: Entries = [...plan.entries(0)];
  if (values.length > 0) entries.unshift([`${DELETE_VALUES}/${name}`, listOf(values)]);
  const orderKey = `${SET_ORDER}/${name}`;
  const inOrder = (listed: typeof items): Entries => [
    [orderKey, listOf(listed.map(({ placeholder }): Node => placeholder))],
    ...entries,
  ];
  const isUnchanged = entries.length === 0 && items.every(({ from }, index) => from === index);
  // kubectl takes a set's additions and deletions in a random order, unless the set has an order of its own.
  const needsOrder = (child(owner.written, orderKey) && !isUnchanged) || entries.length > 1;
  if (!needsOrder) yield entries;
  if (items.length > SHORT_LIST)
    yield inOrder(items.filter(({ patch }, index) => patch ?? items[index + 1]?.from === -1));
  yield inOrder(items);
  yield entries;
}

const strategy: Strategy = {
  merge: (below, patch, type) => strategicMerge(below, patch, type, { readBase: false, workload: below, note() {} }),
  keysOf(owner, name) {
    const field = fieldOf(owner, name);
    if (!field?.patchStrategy?.includes("merge")) return undefined;
    return field.mergeKey ? [field.mergeKey] : [];
  },
  listPatches,
  hasRetainKeys: true,
};

export const strategicDeriver: Deriver = {
  *drafts(task) {
    const { source, override } = task.layer;
    const [written] = override.documents;
    for (const spot of withAndWithoutText(rootSpot(task, written, strategicTypeOf(task.below))))
      yield editYaml(source.text, [[written, mapOf(patchMap(spot, strategy))]]);
  },
  explain: ({ desired }) =>
    isNull(desired)
      ? "In a strategic merge patch, `null` deletes a field, so it cannot be a value."
      : "kubectl's strategic merge has no directive that gives this.",
};
