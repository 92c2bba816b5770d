import { storingOf } from "../../kubernetes/stored/storing.ts";
import { map, type MapNode, type Node, scalar, withEntry, withItems } from "../../tree/node.ts";
import { madeBy, type Source } from "../../tree/origin.ts";
import { child, isNull, nodeAt, stringOf } from "../../tree/query.ts";
import { added, overridden } from "../../tree/trace.ts";
import type { MergeContext } from "../engine.ts";
import { injectEnvFrom, type Injection, injectKeyed } from "./inject.ts";
import { ANNOTATION_PREFIX, whyMatched, whyNot } from "./match.ts";
import { entriesOf, INJECTED_LISTS, type Preset } from "./preset.ts";
import { presetRules as rules } from "./rules.ts";

/** Changes the map under `key`, which is made if it is missing. */
function within(parent: MapNode, key: string, source: Source, change: (inner: MapNode) => MapNode): MapNode {
  const old = child(parent, key);
  const inner = old && !isNull(old) ? old : added(map(new Map(), madeBy(source, rules.annotation)), rules.annotation);
  return inner.kind === "map" ? withEntry(parent, key, change(inner)) : parent;
}

function annotated(annotations: MapNode, { document, name }: Preset): MapNode {
  const key = `${ANNOTATION_PREFIX}podpreset-${name}`;
  const stated = nodeAt(document, ["metadata", "resourceVersion"]);
  const version = stated && stringOf(stated) ? stated : scalar("", madeBy(document.origin.source, rules.unversioned));
  return withEntry(
    annotations,
    key,
    overridden(child(annotations, key), version, version.origin.madeBy ?? rules.annotation),
  );
}

function injectSpec(spec: MapNode, injection: Injection): MapNode {
  const injectContainer = (container: Node): Node => {
    if (container.kind !== "map") return container;
    return injectKeyed(injectEnvFrom(injectKeyed(container, "env", injection), injection), "volumeMounts", injection);
  };
  let result = injectKeyed(spec, "volumes", injection);
  for (const key of ["initContainers", "containers"]) {
    const containers = child(result, key);
    if (containers?.kind === "list")
      result = withEntry(result, key, withItems(containers, containers.items.map(injectContainer)));
  }
  return result;
}

/** Says what became of the parts of an applied preset that are not in the pod. */
function noteLeftovers(preset: Preset, { placed }: Injection, { note }: MergeContext): void {
  for (const entry of INJECTED_LISTS.flatMap((list) => entriesOf(preset, list))) {
    if (!placed.has(entry)) note({ kind: "no-effect", node: entry, rule: rules.unplaced });
  }
  note({ kind: "directive", node: preset.document, rule: rules.identity });
}

/** What PodPreset admission makes of a pod. */
export function admit(pod: MapNode, all: readonly Preset[], source: Source, context: MergeContext): MapNode {
  const { note, workload } = context;
  const presets = all.filter((preset) => {
    const obstacle = whyNot(preset, pod, workload);
    const node = nodeAt(preset.document, ["metadata", "name"]) ?? preset.document;
    note({ kind: "remark", node, rule: { ...(obstacle ?? whyMatched(preset)), warning: undefined } });
    if (obstacle) note({ kind: "no-effect", node: preset.document, rule: obstacle });
    return !obstacle;
  });
  if (presets.length === 0) return pod;

  const injection: Injection = {
    presets,
    storing: storingOf(workload, source),
    placed: new Set(),
    conflicts: new Map(),
  };
  const spec = child(pod, "spec");
  const injected = spec?.kind === "map" ? withEntry(pod, "spec", injectSpec(spec, injection)) : pod;
  if (injection.conflicts.size > 0) {
    injection.conflicts.forEach((conflict) => note(conflict));
    for (const { document } of presets) note({ kind: "no-effect", node: document, rule: rules.cancelled });
    return pod;
  }
  for (const preset of presets) noteLeftovers(preset, injection, context);
  return within(injected, "metadata", source, (metadata) =>
    within(metadata, "annotations", source, (annotations) => presets.reduce(annotated, annotations)),
  );
}
