import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { Refusal } from "../../refusal.ts";
import type { Node } from "../../tree/node.ts";
import { type Origin, type Source, writtenAt } from "../../tree/origin.ts";
import type { LayerSettings, Override } from "../engine.ts";
import { liftToRoot } from "../patch-text.ts";
import { pyyamlDialect } from "./pyyaml-dialect.ts";

/** The pod that a layer's text spells. */
export interface WrittenPod extends Pick<Override, "notes" | "choices"> {
  readonly pod: Node | undefined;
  /** Set for a pod that Airflow merges without reading it first: the maps in it that are models. */
  readonly models?: ReadonlySet<Origin>;
}

export function readYamlPod(source: Source, settings: LayerSettings): WrittenPod {
  const [pod] = readYaml(source, pyyamlDialect);
  // An empty document counts too, so this goes by the markers.
  const opening = /^[ \t]*[^\s#%\uFEFF]/m.exec(source.text)?.index ?? 0;
  const second = [...source.text.matchAll(/^---(?=\s|$)/gm)].find(({ index }) => index > opening)?.index;
  if (second !== undefined) {
    const message =
      "Airflow reads a single YAML document, and this `---` starts another. Give each a layer of its own.";
    throw new Refusal("invalid-override", message, writtenAt(source, second, second + 3));
  }
  return { pod: pod?.kind === "map" ? liftToRoot(pod, settings) : pod };
}
