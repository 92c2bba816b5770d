import type { Deriver, Task } from "../../derive/deriver.ts";
import { editYaml } from "../../derive/edit-yaml.ts";
import type { Gap } from "../../derive/gaps.ts";
import { entriesOf, entriesUnder, listOf, literal, mapOf } from "../../derive/spot.ts";
import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { identityOf, kindOf, podOf, podPath } from "../../kubernetes/workload.ts";
import { equal } from "../../tree/equal.ts";
import { type MapNode, type Node, withEntry } from "../../tree/node.ts";
import type { Path } from "../../tree/path.ts";
import { asMap, child, isLeaf, isNull, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import { type Injected, injectedFor } from "./injected-for.ts";
import { ANNOTATION_PREFIX, whyNot } from "./match.ts";
import { INJECTED_LISTS, presetOf } from "./preset.ts";
import { presetRules as rules } from "./rules.ts";

const OWN_ANNOTATION = `${ANNOTATION_PREFIX}podpreset-`;
/** The name is part of the annotation's key, which may have 63 characters after its slash. */
const LONGEST_NAME = 63 - "podpreset-".length;

const annotationsOf = (workload: MapNode): Node | undefined => nodeAt(podOf(workload), ["metadata", "annotations"]);

function newPreset(workload: MapNode, name: string, version: Node | undefined): MapNode {
  const pod = podOf(workload);
  const labels = [nodeAt(workload, ["spec", "selector", "matchLabels"]), nodeAt(pod, ["metadata", "labels"])];
  const matchLabels = labels
    .map((each) =>
      mapOf(entriesOf(each).filter(([key, value]) => stringOf(value) && equal(value, child(labels[1], key)))),
    )
    .find((each) => !isLeaf(each));
  const metadata = mapOf([["name", literal(name)], ...entriesUnder(child(workload, "metadata"), ["namespace"])]);
  return mapOf([
    ["apiVersion", literal("settings.k8s.io/v1alpha1")],
    ["kind", literal("PodPreset")],
    ["metadata", version && stringOf(version) ? withEntry(metadata, "resourceVersion", version) : metadata],
    ["spec", mapOf([["selector", mapOf(matchLabels ? [["matchLabels", matchLabels]] : [])]])],
  ]);
}

/** The name and version of each preset whose annotation is new in the goal. */
const askedPresets = ({ current, desired }: Task): (readonly [string, Node])[] =>
  entriesOf(annotationsOf(desired))
    .filter(([key, version]) => key.startsWith(OWN_ANNOTATION) && !equal(version, child(annotationsOf(current), key)))
    .map(([key, version]) => [key.slice(OWN_ANNOTATION.length), version] as const);

/** The presets that the goal asks for. If it asks for none and none applies yet, one named for the workload. */
function newPresets(task: Task, written: readonly Node[], applying: number): MapNode[] {
  const { below } = task;
  const taken = new Set(written.map((preset) => identityOf(preset).name));
  const presets = askedPresets(task).flatMap(([name, version]) =>
    taken.has(name) ? [] : newPreset(below, name, version),
  );
  if (presets.length > 0 || applying > 0) return presets;
  const stem = (identityOf(below).name ?? "").slice(0, LONGEST_NAME - 3).replace(/[.-]+$/, "") || "preset";
  let name = stem;
  for (let count = 2; taken.has(name) || child(annotationsOf(below), OWN_ANNOTATION + name); count++)
    name = `${stem}-${count}`;
  return [newPreset(below, name, undefined)];
}

/** A preset with other entries. The server wants one of the four lists, even if it is empty. */
function withInjected(preset: MapNode, injected: Injected): MapNode {
  const spec = new Map(entriesOf(child(preset, "spec")));
  for (const list of INJECTED_LISTS) {
    if (injected[list].length > 0) spec.set(list, listOf(injected[list]));
    else if (itemsOf(spec.get(list)).length > 0) spec.delete(list);
  }
  if (!INJECTED_LISTS.some((list) => spec.get(list)?.kind === "list")) spec.set("env", listOf([]));
  return withEntry(preset, "spec", mapOf(spec));
}

function* drafts(task: Task): Generator<string> {
  const { layer, below } = task;
  const documents = [...readYaml(layer.source, kubectlDialect)];
  const presetsIn = (document: Node): readonly Node[] =>
    kindOf(document)?.endsWith("List") ? itemsOf(child(document, "items")) : [document];
  const written = documents.flatMap(presetsIn).flatMap((preset) => asMap(preset) ?? []);
  const applying = written.filter((preset) => !whyNot(presetOf(preset), podOf(below) ?? below, below));
  const added = newPresets(task, written, applying.length);
  const presets = [...applying, ...added];
  for (const trustsDefaults of [false, true]) {
    const injections = injectedFor(presets, task, trustsDefaults);
    const edited = new Map<Node, Node>(
      injections.map(([preset, injected]) => [preset, withInjected(preset, injected)]),
    );
    const isEmpty = injections.every(([, injected]) => Object.values(injected).every(({ length }) => length === 0));
    if (isEmpty && applying.length === 0 && askedPresets(task).length === 0) continue;
    const editOf = (node: Node): Node =>
      edited.get(node) ??
      (node.kind === "map" && presetsIn(node)[0] !== node
        ? withEntry(node, "items", listOf(presetsIn(node).map(editOf)))
        : node);
    yield editYaml(layer.source.text, [
      ...documents.map((document) => [document, editOf(document)] as const),
      ...added.map((preset) => [undefined, editOf(preset)] as const),
    ]);
  }
}

/** Whether all that a node at `path` holds is the annotations with which presets mark a pod. */
function isOwnMark(node: Node | undefined, path: Path): boolean {
  const key = String(path.at(-1));
  if (node?.kind === "map")
    return (
      (key === "metadata" || key === "annotations") &&
      !isLeaf(node) &&
      [...node.entries].every(([inner, value]) => isOwnMark(value, [inner]))
    );
  const isByPreset = node?.steps.some(({ rule }) => rule === rules.annotation || rule === rules.unversioned);
  return key.startsWith(OWN_ANNOTATION) && isByPreset === true;
}

function explain({ path, actual, desired }: Gap, { layer, below }: Task): string {
  const [part, field, , inContainer] = path.slice(podPath(below)?.length);
  const list = INJECTED_LISTS.find((name) => part === "spec" && (name === field || name === inContainer));
  if (!list)
    return "A preset can only add `env`, `envFrom`, `volumeMounts` and `volumes`, and cannot change anything else.";
  const probe = presetOf(newPreset(below, "preset", undefined));
  const obstacle = whyNot(probe, podOf(below) ?? below, below);
  if (obstacle) return obstacle.text.replace(/^The preset \S+ does not apply/, "No preset applies");
  const isAddition = path.at(-1) === list && itemsOf(actual).every((item, index) => equal(item, child(desired, index)));
  if (!isAddition || !desired) {
    const isInjected = actual?.origin.source === layer.source;
    return isInjected && list !== "volumes"
      ? "A preset gives every container the same entries, so one container cannot have another."
      : `A preset only appends to \`${list}\`, so it cannot change, remove or reorder what is there.`;
  }
  if (list === "volumes") return "Two volumes of one name conflict, and a conflict cancels every preset.";
  const also = list === "volumeMounts" ? " It mounts a volume only once, and that volume must be in the pod." : "";
  return `A preset adds the same \`${list}\` to every container, init containers too, and none may have such an entry with another value.${also}`;
}

export const presetDeriver: Deriver = {
  drafts,
  excuse: ({ path, actual, desired }) =>
    (!desired || isNull(desired)) && isOwnMark(actual, path)
      ? `A preset marks each pod with the annotation \`${OWN_ANNOTATION}NAME\`, which is empty when the preset has no \`resourceVersion\`.`
      : undefined,
  explain,
};
