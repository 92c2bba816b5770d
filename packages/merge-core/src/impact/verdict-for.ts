import { storedTypeOf } from "../kubernetes/stored/storing.ts";
import { podPath } from "../kubernetes/workload.ts";
import { podVerdict } from "./pod-verdict.ts";
import { daemonSetVerdict, deploymentVerdict, lastingReplicas, statefulSetVerdict } from "./rolling-verdicts.ts";
import type { Change } from "./stored-changes.ts";
import { type Action, isNodeAffinityOnly, isUnder, stepAt, type Update, type Verdict } from "./update.ts";

function templateTest(update: Update): (change: Change) => boolean {
  const path = podPath(update.after);
  return (change) => path !== undefined && change.kind !== "respelled" && isUnder(change, ...path);
}

/** For the kinds that make pods from their template and never touch those that exist. */
function templateVerdict(update: Update, remark: string, hasFixedSelector = false): Verdict {
  const inTemplate = templateTest(update);
  return {
    actionOf(change) {
      if (hasFixedSelector && isUnder(change, "spec", "selector")) return "recreate";
      return inTemplate(change) ? "future-pods" : "in-place";
    },
    outcome: (action) =>
      action === "recreate" ? { pods: lastingReplicas(update) ?? null } : action === "future-pods" ? { remark } : {},
  };
}

const FIXED_IN_JOB = new Set<unknown>([
  "selector",
  "completionMode",
  "podFailurePolicy",
  "backoffLimitPerIndex",
  "managedBy",
  "successPolicy",
]);
const SCHEDULING_FIELDS = new Set<unknown>(["nodeSelector", "tolerations", "schedulingGates"]);

const isSchedulingDirective = (change: Change): boolean =>
  stepAt(change, 2) === "metadata"
    ? stepAt(change, 3) === "labels" || stepAt(change, 3) === "annotations"
    : SCHEDULING_FIELDS.has(stepAt(change, 3)) || isNodeAffinityOnly(change, 3);

function jobVerdict(update: Update): Verdict {
  const hasNotStarted =
    update.value("before", "spec", "suspend") === true && !update.stored("before", "status", "startTime");
  const scalesElastically = (): boolean =>
    update.value("after", "spec", "completionMode") === "Indexed" &&
    update.count("after", "spec", "completions") === update.count("after", "spec", "parallelism");
  const actionOf = (change: Change): Action => {
    if (!isUnder(change, "spec") || change.kind === "respelled") return "in-place";
    const field = stepAt(change, 1);
    if (field === "template") return hasNotStarted && isSchedulingDirective(change) ? "future-pods" : "recreate";
    return FIXED_IN_JOB.has(field) || (field === "completions" && !scalesElastically()) ? "recreate" : "in-place";
  };
  return {
    actionOf,
    outcome(action) {
      if (action === "future-pods") return { remark: "The Job was suspended before it started any." };
      if (action !== "recreate") return {};
      return { pods: hasNotStarted ? 0 : (update.count("before", "spec", "parallelism") ?? null) };
    },
  };
}

const KEEPS_PODS = "Its controller never replaces a running pod.";

const VERDICTS: Readonly<Record<string, (update: Update) => Verdict>> = {
  "core.v1.Pod": podVerdict,
  "apps.v1.Deployment": deploymentVerdict,
  "apps.v1.DaemonSet": daemonSetVerdict,
  "apps.v1.StatefulSet": statefulSetVerdict,
  "apps.v1.ReplicaSet": (update) => templateVerdict(update, KEEPS_PODS, true),
  "core.v1.ReplicationController": (update) => templateVerdict(update, KEEPS_PODS),
  "core.v1.PodTemplate": (update) => templateVerdict(update, "A PodTemplate runs no pods of its own."),
  "batch.v1.Job": jobVerdict,
  "batch.v1.CronJob": (update) => templateVerdict(update, "Jobs that have already been created keep the old template."),
};

/** The rules of the object's kind, if Podloom knows them. */
export const verdictFor = (update: Update): Verdict | undefined =>
  VERDICTS[storedTypeOf(update.after)?.name ?? ""]?.(update);

/** Most controllers roll their pods when the template changes. */
export function guessedVerdict(update: Update): Verdict {
  const inTemplate = templateTest(update);
  const remark = "Podloom does not know the rules of this kind.";
  return {
    actionOf: (change) => (inTemplate(change) ? "rollout" : "in-place"),
    outcome: (action) =>
      action === "rollout"
        ? { lead: "Probably rolls its pods", headline: "may roll pods", remark, pods: null }
        : { remark },
  };
}
