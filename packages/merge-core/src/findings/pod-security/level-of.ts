import { podPath } from "../../kubernetes/workload.ts";
import type { Merged } from "../../stack/merged.ts";
import type { MapNode } from "../../tree/node.ts";
import { type Origin, wholeOf } from "../../tree/origin.ts";
import { toPointer } from "../../tree/path.ts";
import { latest, Place } from "../errors/place.ts";
import type { Finding } from "../finding.ts";
import { type PodUnderReview, reviewBaseline, reviewRestricted } from "./standards.ts";

const LEVELS = ["privileged", "baseline", "restricted"] as const;
export type PodSecurityLevel = (typeof LEVELS)[number];

export const POD_SECURITY_CODES = {
  "pod-security-lowered": "An override makes the pod meet a lower Pod Security Standard than it did before.",
} as const;

export interface PodSecurity {
  /** The strictest standard that nothing known breaks. */
  level: PodSecurityLevel;
  /** What keeps the pod from the next level. `path` is a JSON pointer, and may name a field that is missing. */
  blockers: { control: string; path: string; reason: string }[];
  /** An unknown value could make the level lower. */
  uncertain: boolean;
}

interface Breach {
  control: string;
  place: Place;
  reason: string;
  other: Place | undefined;
}

function review(object: MapNode, standard: (pod: PodUnderReview) => void): { breaches: Breach[]; uncertain: boolean } {
  const outcome = { breaches: [] as Breach[], uncertain: false };
  const template = (podPath(object) ?? []).reduce((place, key) => place.get(key), Place.root(object));
  const spec = template.get("spec");
  const itemsOf = (list: Place): readonly Place[] => {
    outcome.uncertain ||= list.isUnknown;
    return list.items;
  };
  const containers = ["initContainers", "containers", "ephemeralContainers"].flatMap((key) => itemsOf(spec.get(key)));
  standard({
    metadata: template.get("metadata"),
    spec,
    containers,
    podContext: spec.get("securityContext"),
    contexts: containers.map((container) => container.get("securityContext")),
    itemsOf,
    breach(control, place, reason, other) {
      if (place.isUnknown || other?.isUnknown) outcome.uncertain = true;
      else outcome.breaches.push({ control, place, reason, other });
    },
  });
  return outcome;
}

function assess(object: MapNode): { level: PodSecurityLevel; breaches: Breach[]; uncertain: boolean } {
  const baseline = review(object, reviewBaseline);
  if (baseline.breaches.length > 0) return { level: "privileged", breaches: baseline.breaches, uncertain: false };
  const { breaches, uncertain } = review(object, reviewRestricted);
  if (breaches.length > 0) return { level: "baseline", breaches, uncertain: baseline.uncertain };
  return { level: "restricted", breaches, uncertain: baseline.uncertain || uncertain };
}

/** The Pod Security Standard that an object's pod meets. Nothing for an object without a pod. */
export function podSecurityOf(object: MapNode): PodSecurity | undefined {
  if (!podPath(object)) return undefined;
  const { level, breaches, uncertain } = assess(object);
  const blockers = breaches.map(({ control, place, reason }) => ({ control, path: toPointer(place.path), reason }));
  return { level, blockers, uncertain };
}

/** A pod without containers breaks no rule, and so has no level to lose. */
function hasContainers(object: MapNode): boolean {
  const path = podPath(object);
  return (
    path !== undefined &&
    [...path, "spec", "containers"].reduce((place, key) => place.get(key), Place.root(object)).isFilled
  );
}

/** One warning for each line of an override that leaves the pod below a level which it had met. */
export function podSecurityWarnings({ result, stages }: Merged): Finding[] {
  if (stages.length === 0 || !podPath(result)) return [];
  const { level, breaches } = assess(result);
  if (level === "restricted") return [];
  // The last layer to start from the best level is the one that lost it.
  let [best, culprit]: [PodSecurityLevel, Merged["stages"][number] | undefined] = [level, undefined];
  for (const stage of stages) {
    if (stage.before === stage.after) continue;
    const before = assess(stage.before);
    const isBetter = before.level !== level && LEVELS.indexOf(before.level) >= LEVELS.indexOf(best);
    if (isBetter && !before.uncertain && hasContainers(stage.before)) [best, culprit] = [before.level, stage];
  }
  if (!culprit) return [];
  const { source } = culprit.layer;
  const further = best === "restricted" && level === "privileged" ? review(result, reviewRestricted).breaches : [];
  const byLine = new Map<Origin, Finding>();
  const whole = wholeOf(source);
  for (const breach of [...breaches, ...further]) {
    const { place, other, reason } = breach;
    const line = latest(place.origin, other ? [other.origin] : []);
    const origin = line.source.layer < source.layer ? whole : line;
    const known = byLine.get(origin);
    if (known && !known.message.includes(reason)) known.message += ` ${reason}`;
    if (known) continue;
    byLine.set(origin, {
      code: "pod-security-lowered",
      severity: "warning",
      field: place.field,
      message: `The pod met the \`${best}\` Pod Security Standard, and now meets only \`${level}\`. ${reason}`,
      remedy: `A namespace that enforces \`${best}\` will refuse these pods. Undo this, or check the namespace's level.`,
      path: place.path,
      origin,
    });
  }
  return [...byLine.values()];
}
