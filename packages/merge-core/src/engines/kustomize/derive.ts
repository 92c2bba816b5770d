import type { Deriver, Task } from "../../derive/deriver.ts";
import { editYaml } from "../../derive/edit-yaml.ts";
import { entriesOf, entriesUnder, mapOf, rootSpot, UNWRITTEN, withAndWithoutText } from "../../derive/spot.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { identityOf } from "../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { child } from "../../tree/query.ts";
import { operationDrafts } from "../kubectl/json/derive.ts";
import { type Entries, type ListPlan, patchMap, type Strategy } from "../kubectl/strategic/derive-patch.ts";
import { kustomizeDialect } from "./dialect.ts";
import { Merge } from "./merge.ts";
import { kustomizeTypeOf, mergeKeysOf, SELF } from "./schema.ts";
import { Spelling } from "./spelling.ts";

/** kustomize moves each item that a patch names to the front, so those that must stay ahead of it are named too. */
function* listPatches(plan: ListPlan): Generator<Entries> {
  const { items } = plan;
  yield plan.entries(0);
  const mustBeNamed = items.findLastIndex(
    ({ patch, from }, index) => patch ?? from > (items[index + 1]?.from ?? Infinity),
  );
  yield plan.entries(mustBeNamed + 1);
}

function strategyFor(workload: MapNode): Strategy {
  const merge = new Merge(new Spelling(workload), { readBase: false, workload, note() {} }, UNWRITTEN);
  return {
    merge: (below, patch, type) => merge.entries(below, patch, type),
    keysOf: (owner, name) => mergeKeysOf(owner, name)?.filter((key) => key !== SELF),
    listPatches,
    hasRetainKeys: false,
  };
}

/** A patch starts with what names its object. One that is written has that already. */
function withIdentity(entries: Entries, written: Node | undefined, { layer, below }: Task): MapNode {
  const patch = mapOf(entries);
  if (layer.settings.root !== "workload") return patch;
  const named = written ?? below;
  const names = entriesUnder(child(named, "metadata"), ["name", "namespace"]);
  const metadata = entriesOf(child(patch, "metadata"));
  const identity: Entries = [
    ...entriesUnder(named, ["apiVersion", "kind"]),
    ["metadata", mapOf(written ? [...metadata, ...names] : [...names, ...metadata])],
  ];
  return mapOf(written ? [...entries, ...identity] : [...identity, ...entries, ...identity]);
}

/** Of several documents, the last that is meant for the workload. */
function documentFor({ layer, below, alone }: Task): Node | undefined {
  const documents = [...readYaml(layer.source, { ...kustomizeDialect, duplicateKeys: "last-wins" })];
  if (alone || layer.settings.targeted || layer.settings.root !== "workload") return documents.at(-1);
  const nameOf = (object: Node): string => {
    const { kind, name, namespace } = identityOf(object);
    return `${kind} ${name} ${namespace || "default"}`;
  };
  return documents.findLast((document) => nameOf(document) === nameOf(below));
}

function* strategicDrafts(task: Task): Generator<string, void> {
  const written = documentFor(task);
  const strategy = strategyFor(task.below);
  const spot = rootSpot(task, written, kustomizeTypeOf(task.below));
  const write = (entries: Entries, old: Node | undefined): string =>
    editYaml(task.layer.source.text, [[old, withIdentity(entries, old, task)]]);
  const [edit = spot, anew] = withAndWithoutText(spot);
  yield write(patchMap(edit, strategy), written);
  if (anew) yield write(patchMap(anew, strategy), written);
  // What an earlier document of the layer does, a further one can undo.
  if (anew) yield write(patchMap({ ...anew, below: spot.current, current: spot.current }, strategy), undefined);
}

/** A strategic patch with more placeholders than this reads worse than operations do. */
const MOST_PLACEHOLDERS = 8;
const PLACEHOLDER = /^( *- )[^\n]*\n(?=\1)/gm;

export const kustomizeDeriver: Deriver = {
  async *drafts(task) {
    const { override, settings } = task.layer;
    const [first] = override.documents;
    if (first) {
      yield* first.kind === "list" ? operationDrafts(task) : strategicDrafts(task);
      return;
    }
    const [strategic = ""] = strategicDrafts(task);
    // Operations name no object, so without a target they would change every workload.
    const mayOperate = task.alone || settings.targeted || settings.root !== "workload";
    const isPadded =
      (strategic.match(PLACEHOLDER)?.filter((line) => line.includes(": ")).length ?? 0) > MOST_PLACEHOLDERS;
    if (!isPadded || !mayOperate) yield strategic;
    if (mayOperate) yield* operationDrafts(task);
  },
  idleText: "[]",
  explain: ({ path }) =>
    path[0] === "metadata" && path[1] === "annotations"
      ? "kustomize turns an object's annotations into text, and drops them when there are none."
      : "A strategic entry of `patches:` cannot give this. An entry that is a list of JSON 6902 operations may.",
};
