import type { Target } from "../../composition.ts";
import { refuseUnknown } from "../../derive/runnable.ts";
import { entriesOf, entriesUnder, literal, mapOf, UNWRITTEN } from "../../derive/spot.ts";
import { writeYaml } from "../../formats/yaml/write-yaml.ts";
import { identityOf } from "../../kubernetes/workload.ts";
import { fold } from "../../stack/fold.ts";
import type { Merged, Stage } from "../../stack/merged.ts";
import type { OpenLayer } from "../../stack/open-layer.ts";
import type { RetainedStack } from "../../stack/open-stack.ts";
import { fromJson } from "../../tree/json.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { child } from "../../tree/query.ts";
import type { Exported } from "../engine.ts";
import { wholePatch } from "../kubectl/whole-patch.ts";

interface Entry {
  text: string;
  target?: Target;
}

/** The consecutive kustomize layers that one of them is among. They are one build. */
function buildAround(layer: OpenLayer, layers: readonly OpenLayer[]): OpenLayer[] {
  const at = layers.indexOf(layer);
  const isOther = ({ engine }: OpenLayer): boolean => engine !== layer.engine;
  const later = layers.slice(at).findIndex(isOther);
  return layers.slice(layers.slice(0, at).findLastIndex(isOther) + 1, later < 0 ? undefined : at + later);
}

/** A patch needs a kind and a name even when a target chooses its objects. */
function withIdentity(patch: Node, object: MapNode): Node {
  if (patch.kind === "list") return patch;
  const metadata: [string, Node] = [
    "metadata",
    mapOf([["name", literal("any")], ...entriesOf(child(patch, "metadata"))]),
  ];
  return mapOf([...entriesUnder(object, ["apiVersion", "kind"]), metadata, ...entriesOf(patch), metadata]);
}

/** kustomize would also patch other kinds, such as a Service with the same labels, so each target has a kind. */
async function entriesFor(layer: OpenLayer, stages: readonly Stage[]): Promise<Entry[]> {
  const [first] = layer.override.documents;
  if (!first) return [];
  refuseUnknown(layer.override.documents);
  const namesItsObjects = first.kind === "map" && layer.settings.root === "workload" && !layer.target;
  if (namesItsObjects) return [{ text: layer.source.text }];
  const byKind = new Map<string | undefined, Required<Entry>[]>();
  for (const stage of stages) {
    const { kind, name, namespace } = identityOf(stage.before);
    const complete = (patch: Node): Node => withIdentity(patch, stage.before);
    const { source } = await wholePatch(stage, { complete, fallbacks: [], target: { kind } });
    const entry = { text: source.text, target: { kind, name, namespace } };
    if (!byKind.get(kind)?.push(entry)) byKind.set(kind, [entry]);
  }
  return [...byKind].flatMap(([kind, entries]) => {
    const [{ text } = { text: "" }] = entries;
    const isShared = entries.length > 1 && entries.every((entry) => entry.text === text);
    return isShared ? [{ text, target: { ...layer.target?.target, kind } }] : entries;
  });
}

/** kustomize takes a target's kind, name and namespace for regular expressions. */
function spellTarget({ kind, name, namespace, labelSelector }: Target): Record<string, string> {
  const exactly = (text = ""): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const parts = {
    kind: exactly(kind),
    name: exactly(name),
    namespace: exactly(namespace),
    labelSelector: labelSelector ?? "",
  };
  return Object.fromEntries(Object.entries(parts).filter(([, text]) => text));
}

/** A folder that `kustomize build` turns into what the layers give. */
export async function writeKustomization(
  stage: Stage,
  merged: Merged,
  stack: RetainedStack | undefined,
): Promise<Exported> {
  const layers = stack?.layers ?? merged.stages.map(({ layer }) => layer);
  const build = buildAround(stage.layer, layers);
  const used = layers.slice(0, layers.indexOf(build.at(-1) ?? stage.layer) + 1);
  const folded = stack?.documents.map((document) => fold(document, used)) ?? [merged];
  const resources = folded.map(
    ({ stages, result }) => stages.find(({ layer }) => build.includes(layer))?.before ?? result,
  );
  refuseUnknown(resources);

  const files = [{ name: "resources.yaml", text: resources.map((object) => writeYaml(object)).join("---\n") }];
  const patches = [];
  const paths = new Map<string, string>();
  for (const layer of build) {
    const stages = folded.flatMap((each) => each.stages.filter((one) => one.layer === layer));
    for (const { text, target } of await entriesFor(layer, stages)) {
      const path = paths.get(text) ?? `patch-${paths.size + 1}.yaml`;
      if (!paths.has(text)) files.push({ name: path, text });
      paths.set(text, path);
      patches.push({ path, ...(target && { target: spellTarget(target) }) });
    }
  }
  const kustomization = {
    apiVersion: "kustomize.config.k8s.io/v1beta1",
    kind: "Kustomization",
    resources: ["resources.yaml"],
    patches,
  };
  return {
    files: [{ name: "kustomization.yaml", text: writeYaml(fromJson(kustomization, UNWRITTEN)) }, ...files],
    omitted: [],
  };
}
