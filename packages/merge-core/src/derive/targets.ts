import type { Target } from "../composition.ts";
import { identityOf, labelsOf } from "../kubernetes/workload.ts";
import { matcherFor } from "../stack/target.ts";
import type { MapNode } from "../tree/node.ts";
import { UNWRITTEN } from "./spot.ts";

const SELECTABLE = /^[\w./-]+$/;

/** Targets that match `seed`, plainest first. */
function* targetsAround(seed: MapNode, members: readonly MapNode[], others: readonly MapNode[]): Generator<Target> {
  const { kind, name, namespace } = identityOf(seed);
  yield { kind, name };
  yield { kind, name, namespace: namespace ?? "default" };
  yield { kind };
  if (namespace) yield { kind, namespace };
  const labels = [...labelsOf(seed)].filter((pair) => pair.every((text) => SELECTABLE.test(text)));
  for (const [key, value] of labels) yield { labelSelector: `${key}=${value}` };
  for (const [key, value] of labels) yield { kind, labelSelector: `${key}=${value}` };
  const shared = labels.filter(([key, value]) => members.every((each) => labelsOf(each).get(key) === value));
  if (shared.length > 1) yield { kind, labelSelector: shared.map((pair) => pair.join("=")).join(",") };
  for (const [key] of labels) {
    for (const ofKind of [undefined, kind]) {
      const valuesAmong = (objects: readonly MapNode[]): string[] =>
        objects
          .filter((each) => !ofKind || identityOf(each).kind === ofKind)
          .map((each) => labelsOf(each).get(key) ?? "");
      const taken = new Set(valuesAmong(others));
      const values = [...new Set(valuesAmong(members))].filter((value) => SELECTABLE.test(value) && !taken.has(value));
      if (values.length > 1) yield { kind: ofKind, labelSelector: `${key} in (${values.join(", ")})` };
    }
  }
}

/** The target that chooses the first of `members`, as many of the rest as any does, and none of `others`. */
export function widestTarget(
  members: readonly MapNode[],
  others: readonly MapNode[],
): { target: Target; chosen: MapNode[] } | undefined {
  const [seed] = members;
  let widest: { target: Target; chosen: MapNode[] } | undefined;
  for (const target of seed ? targetsAround(seed, members, others) : []) {
    const matcher = matcherFor(target, UNWRITTEN.source);
    if (!Object.values(target).some(Boolean) || others.some((each) => matcher.matches(each))) continue;
    const chosen = members.filter((each) => matcher.matches(each));
    if (chosen[0] === seed && chosen.length > (widest?.chosen.length ?? 0)) widest = { target, chosen };
  }
  return widest;
}
