// The kinds whose controllers replace running pods when the template changes.
import type { ScalarValue } from "../tree/node.ts";
import type { Change } from "./stored-changes.ts";
import { type Action, isUnder, type Outcome, podCount, stepAt, type Update, type Verdict } from "./update.ts";

type Side = "before" | "after";

interface Roller {
  isImmutable(change: Change): boolean;
  /** Why a changed template leaves the running pods alone, if it does. */
  hold: string | undefined;
  /** The fields that can let go of a rollout that was held back. */
  releases(change: Change): boolean;
  /** How many pods a live object's status shows on an older template. */
  outdated(): number;
  /** The running pods, if that can be known. */
  running: number | undefined;
  /** How many of them a rollout leaves alone. */
  spared?: number;
  pace(): string;
  /** A StatefulSet tells revisions apart by their text. */
  rollsOnSpelling?: boolean;
}

function rollingVerdict(update: Update, roller: Roller): Verdict {
  const { hold } = roller;
  const inTemplate = (change: Change): boolean =>
    isUnder(change, "spec", "template") && (change.kind !== "respelled" || roller.rollsOnSpelling === true);
  const actionOf = (change: Change): Action => {
    if (change.kind !== "respelled" && roller.isImmutable(change)) return "recreate";
    if (inTemplate(change)) return hold ? "future-pods" : "rollout";
    return !hold && roller.releases(change) && roller.outdated() > 0 ? "rollout" : "in-place";
  };
  const outcome = (action: Action): Outcome => {
    const { running, spared = 0 } = roller;
    if (action === "recreate") return { pods: running ?? null };
    if (action === "future-pods") return { remark: hold };
    if (action !== "rollout") {
      const isReleased = !hold && update.changes.some((change) => roller.releases(change));
      return {
        remark: isReleased ? "If an earlier change of the template was held back, it rolls out now." : undefined,
      };
    }
    const all = update.changes.some(inTemplate) ? running : roller.outdated();
    if (all === undefined)
      return { lead: `Rolls every pod, ${roller.pace()}`, headline: "rolls every pod", pods: null };
    const pods = Math.max(0, all - spared);
    if (pods === 0) return { lead: "Starts a new revision, with no running pod to replace", headline: "new revision" };
    return {
      lead: `Rolls ${podCount(pods)}${pods > 1 ? `, ${roller.pace()}` : ""}`,
      headline: `rolls ${podCount(pods)}`,
      remark: spared > 0 ? `The partition keeps ${podCount(spared)} on the old template.` : undefined,
      pods,
    };
  };
  return { actionOf, outcome };
}

/** A number, or a percentage of `total`. */
function share(value: ScalarValue | undefined, total: number, round: (value: number) => number): number {
  if (typeof value === "number") return value;
  const percent = /^(\d+)%$/.exec(String(value))?.[1];
  return percent === undefined ? 0 : round((Number(percent) * total) / 100);
}

/** The pods that run now and are still wanted afterwards. */
export function lastingReplicas(update: Update): number | undefined {
  const [before, after] = [update.count("before", "spec", "replicas"), update.count("after", "spec", "replicas")];
  return before === undefined || after === undefined ? undefined : Math.min(before, after);
}

const ON_DELETE = "With the `OnDelete` strategy, a pod changes only when someone deletes it.";
const isOnDelete = (update: Update, side: Side): boolean =>
  update.value(side, "spec", "updateStrategy", "type") === "OnDelete";
const leavesOnDelete = (update: Update, change: Change): boolean =>
  isUnder(change, "spec", "updateStrategy", "type") && isOnDelete(update, "before");
const behind = (update: Update, all: string, updated: string): number =>
  (update.count("before", "status", all) ?? 0) - (update.count("before", "status", updated) ?? 0);

export const deploymentVerdict = (update: Update): Verdict =>
  rollingVerdict(update, {
    isImmutable: (change) => isUnder(change, "spec", "selector"),
    hold: update.value("after", "spec", "paused")
      ? "The Deployment is paused, so the rollout waits until it is resumed."
      : undefined,
    releases: (change) => isUnder(change, "spec", "paused"),
    outdated: () => behind(update, "replicas", "updatedReplicas"),
    running: lastingReplicas(update),
    pace() {
      if (update.value("after", "spec", "strategy", "type") === "Recreate") return "all at once and with downtime";
      const replicas = update.count("after", "spec", "replicas") ?? 1;
      const limit = (key: string) => update.value("after", "spec", "strategy", "rollingUpdate", key);
      const batch =
        share(limit("maxSurge"), replicas, Math.ceil) + share(limit("maxUnavailable"), replicas, Math.floor);
      return batch >= replicas && replicas > 1 ? "all at once" : `${Math.max(1, batch)} at a time`;
    },
  });

export const daemonSetVerdict = (update: Update): Verdict =>
  rollingVerdict(update, {
    isImmutable: (change) => isUnder(change, "spec", "selector"),
    hold: isOnDelete(update, "after") ? ON_DELETE : undefined,
    releases: (change) => leavesOnDelete(update, change),
    outdated: () => behind(update, "currentNumberScheduled", "updatedNumberScheduled"),
    running: update.count("before", "status", "currentNumberScheduled") || undefined,
    pace() {
      const limit = (key: string) => update.value("after", "spec", "updateStrategy", "rollingUpdate", key);
      const batch = share(limit("maxSurge"), 100, Math.ceil) > 0 ? limit("maxSurge") : limit("maxUnavailable");
      return typeof batch === "string" ? `${batch} of the nodes at a time` : `${batch ?? 1} at a time`;
    },
  });

const MUTABLE_IN_STATEFUL_SET = new Set<unknown>([
  "replicas",
  "ordinals",
  "template",
  "updateStrategy",
  "revisionHistoryLimit",
  "persistentVolumeClaimRetentionPolicy",
  "minReadySeconds",
]);

export function statefulSetVerdict(update: Update): Verdict {
  const partition = (side: Side): number =>
    update.count(side, "spec", "updateStrategy", "rollingUpdate", "partition") ?? 0;
  const holdsAll = partition("after") >= (update.count("after", "spec", "replicas") ?? Infinity);
  const partitionHold = `No pod has an ordinal as high as the partition, ${partition("after")}.`;
  return rollingVerdict(update, {
    isImmutable: (change) => isUnder(change, "spec") && !MUTABLE_IN_STATEFUL_SET.has(stepAt(change, 1)),
    hold: isOnDelete(update, "after") ? ON_DELETE : holdsAll ? partitionHold : undefined,
    releases: (change) =>
      leavesOnDelete(update, change) ||
      (isUnder(change, "spec", "updateStrategy") && partition("after") < partition("before")),
    outdated: () => behind(update, "replicas", "updatedReplicas"),
    running: lastingReplicas(update),
    spared: partition("after"),
    pace: () => "1 at a time",
    rollsOnSpelling: true,
  });
}
