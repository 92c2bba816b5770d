import type { Layer } from "../../composition.ts";
import { refuseUnknown } from "../../derive/runnable.ts";
import { resultOf, Search } from "../../derive/search.ts";
import { entriesOf, entriesUnder, listOf, literal, mapOf } from "../../derive/spot.ts";
import { writeYaml } from "../../formats/yaml/write-yaml.ts";
import { podPath, titleOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { Stage } from "../../stack/merged.ts";
import { type OpenLayer, openLayer } from "../../stack/open-layer.ts";
import { equal } from "../../tree/equal.ts";
import type { Node } from "../../tree/node.ts";
import { wholeOf } from "../../tree/origin.ts";
import { toPointer } from "../../tree/path.ts";
import { stringOf } from "../../tree/query.ts";

/** A patch that is written against a pod or its spec, as one for the workload that holds them. */
function lifted(patch: Node, { layer, before }: Stage): Node {
  const isSpec = layer.settings.root === "pod-spec";
  const path = [...(podPath(before) ?? []), ...(isSpec ? ["spec"] : [])];
  if (patch.kind !== "list") {
    const body = isSpec ? patch : mapOf(entriesUnder(patch, ["metadata", "spec"]));
    return path.reduceRight((inner, key) => mapOf([[key, inner]]), body);
  }
  const prefixed = ([key, value]: [string, Node]): [string, Node] => {
    const pointer = key === "path" || key === "from" ? stringOf(value) : undefined;
    return [key, pointer === undefined ? value : literal(toPointer(path) + pointer)];
  };
  return listOf(patch.items.map((operation) => mapOf(entriesOf(operation).map(prefixed))));
}

interface Lifting {
  /** Adds what the tool needs in a patch for a whole object. */
  complete?(patch: Node): Node;
  /** The engines to derive the same change with, if the layer's own text does not give it. */
  fallbacks: readonly string[];
  target?: Layer["target"];
}

/** The real tools know no `root`. This is a layer for the whole workload, proven to give the result of a stage. */
export async function wholePatch(stage: Stage, lifting: Lifting): Promise<OpenLayer> {
  const { layer, before: below, after: desired } = stage;
  const { source, engine, override, settings } = layer;
  refuseUnknown(override.documents);
  if (settings.root === "workload" && override.documents.length > 0) return layer;

  const { target } = lifting;
  const [written] = override.documents;
  const patch = written && lifted(written, stage);
  for (const id of [undefined, engine.id, ...lifting.fallbacks]) {
    try {
      const blank = { engine: id ?? engine.id, text: "", target };
      const restated = patch ? writeYaml(lifting.complete?.(patch) ?? patch) : "";
      const text = id ? (await (await Search.open({ below, desired, layer: blank })).best()).text : restated;
      const whole = await openLayer({ ...blank, text }, source.layer);
      if (!text || !equal(resultOf(whole, { below }), desired)) continue;
      refuseUnknown(whole.override.documents);
      return whole;
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === "unknown-value") throw error;
    }
  }
  const message = `No patch of the whole ${titleOf(below)} gives the result of this layer. Export the merged manifest instead.`;
  throw new Refusal("unsupported", message, wholeOf(source));
}
