import { podPath } from "../../kubernetes/workload.ts";
import type { Merged, Stage } from "../../stack/merged.ts";
import { type Origin, turnOf, wholeOf } from "../../tree/origin.ts";
import { latest } from "../errors/place.ts";
import type { Finding } from "../finding.ts";
import { warning } from "../warnings/warning.ts";
import { BASELINE } from "./baseline.ts";
import { RESTRICTED } from "./restricted.ts";
import { type Control, Review } from "./review.ts";

const BOTH = [...RESTRICTED, ...BASELINE];

/** The last layer to start from a pod that passes. A pod without containers has no level to lose. */
const lastToStartFrom = (stages: readonly Stage[], controls: readonly Control[]): Stage | undefined =>
  stages.findLast(({ before, after }) => {
    const path = before !== after && podPath(before);
    const pod = path && new Review(before, path);
    return pod && pod.containers.length > 0 && pod.surelyPasses(controls);
  });

/** One warning for each line of an override that leaves the pod below a level which it had met. */
export function podSecurityWarnings({ result, stages }: Merged): Finding[] {
  const path = stages.length > 0 && podPath(result);
  if (!path) return [];
  const pod = new Review(result, path);
  const isBaseline = pod.passes(BASELINE);
  const leftRestricted = lastToStartFrom(stages, BOTH);
  const culprit = leftRestricted ?? (isBaseline ? undefined : lastToStartFrom(stages, BASELINE));
  if (!culprit || pod.passes(leftRestricted ? RESTRICTED : [])) return [];

  const best = leftRestricted ? "restricted" : "baseline";
  const lead = `The pod met the \`${best}\` Pod Security Standard, and now meets only \`${isBaseline ? "baseline" : "privileged"}\`.`;
  const remedy = `A namespace that enforces \`${best}\` will refuse these pods. Undo this, or check the namespace's level.`;
  const whole = wholeOf(culprit.layer.source);
  const byLine = new Map<Origin, Finding>();
  for (const { place, other, reason } of pod.breaches) {
    const line = latest(place.origin, other ? [other.origin] : []);
    const origin = turnOf(line.source) < turnOf(whole.source) ? whole : line;
    const finding = byLine.get(origin) ?? warning("pod-security-lowered", place.path, origin, lead, remedy);
    if (!finding.message.includes(reason)) finding.message += ` ${reason}`;
    byLine.set(origin, finding);
  }
  return [...byLine.values()];
}
