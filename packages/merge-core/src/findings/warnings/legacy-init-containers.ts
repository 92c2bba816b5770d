// Before Kubernetes 1.8 an annotation silently beat `spec.initContainers`. From 1.8 on it is silently ignored.
import { kubectlDialect } from "../../formats/yaml/go-dialect.ts";
import { readEmbedded } from "../../formats/yaml/read-yaml.ts";
import { podOf, podPath } from "../../kubernetes/workload.ts";
import type { Merged } from "../../stack/merged.ts";
import { equal } from "../../tree/equal.ts";
import { fromJson, type Json } from "../../tree/json.ts";
import { list, type MapNode, type Node } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, forEachChild, isLeaf, isNull, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import { latest, Place } from "../errors/place.ts";
import type { Finding } from "../finding.ts";
import { warning } from "./warning.ts";

/** The first that is present wins, whatever its value. */
export const LEGACY_KEYS = ["pod.beta.kubernetes.io/init-containers", "pod.alpha.kubernetes.io/init-containers"];

interface LegacyInitContainers {
  key: string;
  annotation: Node;
  /** What ran before 1.8, with origins inside the annotation's JSON. Nothing, when the server refused the pod. */
  old: readonly Node[] | undefined;
  /** Why a server before 1.8 refused the pod. */
  fault?: string;
  /** What runs from 1.8 on. */
  current: readonly Node[];
}

function readAnnotation(annotation: Node): Pick<LegacyInitContainers, "old" | "fault"> {
  const text = isNull(annotation) ? "" : stringOf(annotation);
  if (text === undefined) return { old: undefined, fault: "it is not text" };
  if (text.trim() === "") return { old: undefined, fault: "it is empty, which is not JSON" };
  let parsed: Node;
  try {
    parsed = fromJson(JSON.parse(text) as Json, annotation.origin);
  } catch {
    return { old: undefined, fault: "it is not valid JSON" };
  }
  if (isNull(parsed)) return { old: [] };
  if (parsed.kind !== "list" || parsed.items.some(({ kind }) => kind !== "map"))
    return { old: undefined, fault: "it is not a JSON list of containers" };
  // Where escapes keep the source from being the JSON itself, every value points at the annotation as a whole.
  const inPlace = readEmbedded(annotation.origin, kubectlDialect);
  return { old: itemsOf(equal(inPlace, parsed) ? inPlace : parsed) };
}

/** What runs on each side of 1.8, for a workload that has either annotation. */
export function legacyInitContainers(workload: MapNode): LegacyInitContainers | undefined {
  const pod = podOf(workload);
  const annotations = nodeAt(pod, ["metadata", "annotations"]);
  const key = annotations && LEGACY_KEYS.find((each) => child(annotations, each));
  const annotation = key === undefined ? undefined : child(annotations, key);
  if (!key || !annotation || annotation.kind === "unknown") return undefined;
  return { key, annotation, ...readAnnotation(annotation), current: itemsOf(nodeAt(pod, ["spec", "initContainers"])) };
}

/** The lines that wrote, moved or removed anything in a node. */
function touchesOf(node: Node): Origin[] {
  const touches = isLeaf(node) ? [node.origin] : [];
  forEachChild(node, (entry) => touches.push(latest(entry.origin, touchesOf(entry))));
  const events = [
    ...node.steps.filter(({ effect }) => effect === "moved"),
    ...("removals" in node ? node.removals : []),
  ];
  return [...touches, ...events.map(({ by }) => by)];
}

const names = (containers: readonly Node[]): string =>
  containers.map((container) => `\`${stringOf(child(container, "name")) ?? "?"}\``).join(", ") || "no init container";

export function legacyWarnings({ base, result }: Merged): Finding[] {
  const legacy = legacyInitContainers(result);
  if (!legacy || isUnknown(legacy.annotation)) return [];
  const { key, annotation, old, fault, current } = legacy;
  const same = (a: readonly Node[], b: readonly Node[]): boolean =>
    equal(list(a, annotation.origin), list(b, annotation.origin));
  const path = [...(podPath(result) ?? []), "metadata", "annotations", key];
  const warn = (origin: Origin, message: string): Finding[] => [
    warning(
      "legacy-init-containers",
      path,
      origin,
      message,
      "Keep the init containers in `initContainers` alone, and delete both annotations.",
    ),
  ];
  if (!old)
    return warn(
      annotation.origin,
      `Before Kubernetes 1.8 this pod was refused for its \`${key}\` annotation: ${fault}. From 1.8 on the annotation is ignored.`,
    );
  if (same(old, current)) return [];

  const editedField = !same(current, itemsOf(nodeAt(podOf(base), ["spec", "initContainers"])));
  const editedAnnotation = annotation.origin.source.layer > 0;
  if (editedField && !editedAnnotation) {
    const message = `An override edits \`initContainers\` and not the \`${key}\` annotation. Before Kubernetes 1.8 the annotation wins, so the edit does nothing there.`;
    const field = Place.root(podOf(result) ?? result)
      .get("spec")
      .get("initContainers");
    return warn(latest(field.origin, field.node ? touchesOf(field.node) : []), message);
  }
  if (editedAnnotation && !editedField) {
    return warn(
      annotation.origin,
      `An override edits the \`${key}\` annotation and not \`initContainers\`. From Kubernetes 1.8 on the annotation is ignored, so the edit does nothing.`,
    );
  }
  const differently = names(old) === names(current) ? ", with other settings" : "";
  return warn(
    annotation.origin,
    `Before Kubernetes 1.8 this pod runs ${names(old)}, from the \`${key}\` annotation. From 1.8 on it runs ${names(current)}${differently}, because the annotation is ignored.`,
  );
}
