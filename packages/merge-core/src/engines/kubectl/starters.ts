import type { Root } from "../../composition.ts";
import { writeYaml } from "../../formats/yaml/write-yaml.ts";
import { podOf, podPath } from "../../kubernetes/workload.ts";
import { fromJson, type Json } from "../../tree/json.ts";
import type { MapNode } from "../../tree/node.ts";
import { wholeOf } from "../../tree/origin.ts";
import { toPointer } from "../../tree/path.ts";
import { child, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import type { Starter } from "../engine.ts";
import { strategicTypeOf } from "./strategic/type-of.ts";

type JsonMap = Record<string, Json>;

const ENV_ENTRY = { name: "EXAMPLE", value: "on" };
export const NODE_SELECTOR = { nodeSelector: { "kubernetes.io/os": "linux" } };
const LABEL = { metadata: { labels: { example: "on" } } };

export const starterLayer = (name: string, body: Json, root?: Root) => [
  { name, text: writeYaml(fromJson(body, wholeOf({ layer: 0, text: "" }))), root },
];

const containersOf = (workload: MapNode) => itemsOf(nodeAt(podOf(workload), ["spec", "containers"]));

/** A pod spec that gives one container a variable: the one called `preferred`, or else the first. */
export function envPatch(workload: MapNode, preferred?: string): JsonMap {
  const names = containersOf(workload).flatMap((container) => stringOf(child(container, "name")) ?? []);
  const name = names.find((each) => each === preferred) ?? names[0];
  return name === undefined ? NODE_SELECTOR : { containers: [{ name, env: [ENV_ENTRY] }] };
}

/** `spec` at the place of the workload's pod spec. An object that has none gets a label. */
export function atPodSpec(workload: MapNode, spec: JsonMap): JsonMap {
  return podPath(workload)?.reduceRight<JsonMap>((inner, key) => ({ [key]: inner }), { spec }) ?? LABEL;
}

/** @param path Where the pod is, seen from the layer's root. */
export function envOperations(workload: MapNode, path = podPath(workload) ?? []): Json {
  const [container] = containersOf(workload);
  if (!container) return [{ op: "test", path: "/kind", value: stringOf(child(workload, "kind")) ?? null }];
  const env = toPointer([...path, "spec", "containers", 0, "env"]);
  const exists = child(container, "env")?.kind === "list";
  return [{ op: "add", path: exists ? `${env}/-` : env, value: exists ? ENV_ENTRY : [ENV_ENTRY] }];
}

export const strategicStarters: Starter[] = [
  {
    label: "kubectl patch",
    description: "A strategic merge patch, which pairs containers and variables by name.",
    layers: (workload) =>
      strategicTypeOf(workload) || !podPath(workload)
        ? starterLayer("patch", atPodSpec(workload, envPatch(workload)))
        : starterLayer("patch", { spec: envPatch(workload) }, "pod"),
  },
  {
    label: "Argo Workflows podSpecPatch",
    description: "A strategic merge patch of the pod's `spec`.",
    layers: (workload) => starterLayer("podSpecPatch", envPatch(workload, "main"), "pod-spec"),
  },
  {
    label: "GitLab Runner pod_spec",
    description: "A patch of the pod's `spec`: strategic, unless its `patch_type` is `merge` or `json`.",
    layers: (workload) => starterLayer("pod_spec", envPatch(workload, "build"), "pod-spec"),
  },
];

export const mergePatchStarters: Starter[] = [
  {
    label: "kubectl patch --type merge",
    description: "A JSON merge patch, which replaces every list whole.",
    layers: (workload) => starterLayer("merge patch", atPodSpec(workload, NODE_SELECTOR)),
  },
];

export const jsonPatchStarters: Starter[] = [
  {
    label: "kubectl patch --type json",
    description: "A list of JSON Patch operations, which name list items by index.",
    layers: (workload) => starterLayer("JSON patch", envOperations(workload)),
  },
];
