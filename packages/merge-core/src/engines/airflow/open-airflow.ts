import { readYaml } from "../../formats/yaml/read-yaml.ts";
import { podPath, titleOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { type Origin, type Source, wholeOf, writtenAt } from "../../tree/origin.ts";
import { child, nodeAt } from "../../tree/query.ts";
import type { Note } from "../../tree/trace.ts";
import type { LayerSettings, MergeContext, Override } from "../engine.ts";
import { liftToRoot, namedTarget } from "../patch-text.ts";
import { mergePod } from "./merge-pod.ts";
import { pyyamlDialect } from "./pyyaml-dialect.ts";
import { type PodReading, readPod } from "./read-pod.ts";
import { readingRules } from "./rules.ts";

/** The pod that a layer's text spells. */
export interface WrittenPod extends Pick<Override, "notes" | "choices"> {
  readonly pod: Node | undefined;
  /** Set for a pod that Airflow merges without reading it first: the maps in it that are models. */
  readonly models?: ReadonlySet<Origin>;
}

function readYamlPod(source: Source, settings: LayerSettings): WrittenPod {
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

function refuseWorkload(workload: MapNode, source: Source): void {
  if (!child(workload, "spec") || nodeAt(workload, ["spec", "containers"]) || !podPath(workload)?.length) return;
  const message =
    `Airflow takes only a Pod, and refuses ${titleOf(workload)} because it has no \`spec.containers\`. ` +
    "Set this layer's root to `pod` to apply it to the pod template.";
  throw new Refusal("invalid-base", message, wholeOf(source));
}

export function openAirflow(source: Source, settings: LayerSettings): Override {
  const written = readYamlPod(source, settings);
  const { pod, models, choices } = written;
  const by = wholeOf(source);
  const notes: Note[] = [...(written.notes ?? [])];
  const nulls = new Map<Origin, [string, Node][]>();
  const onDrop: PodReading["onDrop"] = ({ origin }, key, node, rule) => {
    // A null is harmless unless it was meant to delete something, which only the merge can tell.
    if (rule === readingRules.null) nulls.set(origin, [...(nulls.get(origin) ?? []), [key, node]]);
    notes.push({ kind: rule === readingRules.null ? "directive" : "no-effect", node, rule });
  };
  const isPlainDict = (node: Node): boolean => models !== undefined && node.kind === "map" && !models.has(node.origin);
  const override = pod && readPod(pod, { by, fromText: true, onDrop });
  const initContainers = settings.options.initContainers === "append" ? "append" : "merge";

  const apply = (workload: MapNode, { readBase, note }: MergeContext): MapNode => {
    refuseWorkload(workload, source);
    const base = readPod(workload, { by, fromText: readBase });
    return override ? mergePod(base, override, { initContainers, nulls, isPlainDict, note }) : base;
  };
  return {
    documents: pod ? [pod] : [],
    patches: [{ target: pod && namedTarget(pod, settings), apply }],
    notes,
    choices,
  };
}
