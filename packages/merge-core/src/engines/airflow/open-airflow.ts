import { podPath, titleOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { type Origin, type Source, wholeOf } from "../../tree/origin.ts";
import { asMap, child, nodeAt } from "../../tree/query.ts";
import type { Note } from "../../tree/trace.ts";
import type { LayerSettings, MergeContext, Override } from "../engine.ts";
import { namedTarget } from "../patch-text.ts";
import { mergePod } from "./merge-pod.ts";
import { isPython } from "./python/is-python.ts";
import { type OnDrop, readPod, withoutNones } from "./read-pod.ts";
import { readingRules } from "./rules.ts";
import { readYamlPod } from "./written-pod.ts";

function refuseWorkload(workload: MapNode, source: Source): void {
  if (!child(workload, "spec") || nodeAt(workload, ["spec", "containers"]) || !podPath(workload)?.length) return;
  const message =
    `Airflow takes only a Pod, and refuses ${titleOf(workload)} because it has no \`spec.containers\`. ` +
    "Have this layer written against the pod template, by setting its root to `pod`.";
  throw new Refusal("invalid-base", message, wholeOf(source));
}

export async function openAirflow(source: Source, settings: LayerSettings): Promise<Override> {
  const read = isPython(source.text) ? (await import("./python/read-python-pod.ts")).readPythonPod : readYamlPod;
  const written = read(source, settings);
  const { pod, models, choices } = written;
  const by = wholeOf(source);
  const notes: Note[] = [...(written.notes ?? [])];
  const nulls = new Map<Origin, [string, Node][]>();
  const onDrop: OnDrop = ({ origin }, key, node, rule) => {
    // A null is harmless unless it was meant to delete something, which only the merge can tell.
    if (rule === readingRules.null) nulls.set(origin, [...(nulls.get(origin) ?? []), [key, node]]);
    notes.push({ kind: rule === readingRules.null ? "directive" : "no-effect", node, rule });
  };
  const isPlainDict = (node: Node): boolean => models !== undefined && node.kind === "map" && !models.has(node.origin);
  const override =
    pod && (models ? asMap(withoutNones(pod, models, onDrop)) : readPod(pod, { by, fromText: true, onDrop }));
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
