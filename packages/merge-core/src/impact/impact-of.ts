import { kindOf, podPath } from "../kubernetes/workload.ts";
import type { Merged } from "../stack/merged.ts";
import type { MapNode } from "../tree/node.ts";
import { lineOf } from "../tree/origin.ts";
import { toPointer } from "../tree/path.ts";
import { firstUnknown } from "../tree/unknown.ts";
import { describeChange } from "./describe-change.ts";
import { type Change, storedChanges } from "./stored-changes.ts";
import { type Action, ACTIONS, isUnder, type Outcome, podCount, Update } from "./update.ts";
import { guessedVerdict, verdictFor } from "./verdict-for.ts";

export interface Cause {
  /** A JSON pointer into the result. For what was removed, its last step is as in the base. */
  path: string;
  change: Change["kind"];
  /** "the image of init container `migrate` changed" */
  text: string;
  layer: number;
  line: number | null;
}

export interface Impact {
  action: Action;
  /** A few words: "rolls 3 pods". */
  headline: string;
  summary: string;
  /** The changes that call for this action. */
  causes: Cause[];
  /** The changes that would have a milder one by themselves. */
  otherChanges: (Cause & { action: Action })[];
  /** How many pods are replaced, or null when only the cluster knows. */
  pods: number | null;
  /** The verdict rests on an unknown value, or on a kind whose rules Podloom does not know. */
  uncertain: boolean;
}

const HEADLINES: Record<Action, string> = {
  none: "no change",
  "in-place": "updates in place",
  "future-pods": "future pods only",
  resize: "resizes in place",
  rollout: "rolls pods",
  recreate: "needs a recreate",
};

const noImpact = (): Impact => ({
  action: "none",
  headline: HEADLINES.none,
  summary: "Changes nothing that the API server stores.",
  causes: [],
  otherChanges: [],
  pods: 0,
  uncertain: false,
});

function causeOf(change: Change, templateDepth: number): Cause {
  return {
    path: toPointer(change.trail.map(({ step }) => step)),
    change: change.kind,
    text: describeChange(change, templateDepth),
    layer: change.by.source.layer,
    line: lineOf(change.by),
  };
}

function reasons(causes: readonly Cause[]): string {
  const [first, second, ...others] = new Set(causes.map(({ text }) => text));
  if (others.length > 0)
    return `${first}, ${second}, and of ${others.length} more ${others.length > 1 ? "changes" : "change"}`;
  return second ? `${first} and ${second}` : `${first}`;
}

function leadFor(action: Action, kind: string, pods: number | null): string {
  if (action === "in-place") return `Updates the ${kind} in place`;
  if (action === "future-pods") return "Changes only the pods that are created from now on";
  const lost = kind === "Pod" || pods === 0 ? "" : `, with ${pods === null ? "its pods" : `its ${podCount(pods)}`}`;
  return `The ${kind} must be deleted and created again${lost}`;
}

function worded(
  action: Action,
  outcome: Outcome,
  causes: Cause[],
  object: MapNode,
): Omit<Impact, "uncertain" | "otherChanges"> {
  const { pods = 0, headline = HEADLINES[action], remark } = outcome;
  const lead = outcome.lead ?? leadFor(action, kindOf(object) ?? "Pod", pods);
  return {
    action,
    headline,
    summary: `${lead}, because ${reasons(causes)}.${remark ? ` ${remark}` : ""}`,
    causes,
    pods,
  };
}

const changesIdentity = (change: Change): boolean =>
  isUnder(change, "kind") || isUnder(change, "metadata", "name") || isUnder(change, "metadata", "namespace");

const isInDoubt = ({ before, after }: Change): boolean => [before, after].some((node) => node && firstUnknown(node));

/** What happens when a cluster that holds `before` is given `after`. */
export function impactBetween(before: MapNode, after: MapNode): Impact {
  const changes = storedChanges(before, after);
  if (changes.length === 0) return noImpact();
  const update = new Update(before, after, changes);
  const known = verdictFor(update);
  const verdict = known ?? guessedVerdict(update);
  const judged = changes.map((change) => ({
    change,
    action: changesIdentity(change) ? ("recreate" as const) : verdict.actionOf(change),
  }));
  const action = ACTIONS.findLast((candidate) => judged.some((each) => each.action === candidate)) ?? "none";
  const deciding = judged.filter((each) => each.action === action).map(({ change }) => change);
  const outcome = verdict.outcome(action);
  if (changes.some(changesIdentity))
    outcome.remark = "Applied as it is, this makes a second object and leaves the old one running.";
  const depth = podPath(after)?.length ?? 0;
  return {
    ...worded(
      action,
      outcome,
      deciding.map((change) => causeOf(change, depth)),
      after,
    ),
    otherChanges: judged
      .filter((each) => each.action !== action)
      .map((each) => ({ ...causeOf(each.change, depth), action: each.action })),
    uncertain: !known || update.restsOnUnknown || deciding.every(isInDoubt),
  };
}

/** What applying the layers to a cluster that holds the base would do. */
export function impactOf({ base, applied, result }: Merged): Impact {
  const impact = impactBetween(base, applied);
  const later = impact.action === "none" ? storedChanges(applied, result) : [];
  if (later.length === 0) return impact;
  const depth = podPath(result)?.length ?? 0;
  const remark = "These layers act when a pod is created, and never on one that runs.";
  return {
    ...worded(
      "future-pods",
      { remark },
      later.map((change) => causeOf(change, depth)),
      result,
    ),
    otherChanges: [],
    uncertain: later.every(isInDoubt),
  };
}
