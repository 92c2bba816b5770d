// What the API server lets an existing Pod change: by an update, or through the `resize` subresource.
import { isSidecar } from "../kubernetes/stored/peak-demand.ts";
import { resourcesOf } from "../resources/resources-of.ts";
import { equal } from "../tree/equal.ts";
import type { Node } from "../tree/node.ts";
import { asMap, child, itemsOf, nodeAt, stringOf, valueOf } from "../tree/query.ts";
import type { Change } from "./stored-changes.ts";
import { type Action, isNodeAffinityOnly, isUnder, type Outcome, stepAt, type Update, type Verdict } from "./update.ts";

const MIRROR = "kubernetes.io/config.mirror";
const APPARMOR_PREFIX = "container.apparmor.security.beta.kubernetes.io/";

function keepsTolerations(update: Update): boolean {
  const identify = (toleration: Node): string =>
    JSON.stringify(["key", "operator", "value", "effect"].map((field) => stringOf(child(toleration, field))));
  const kept = new Set(itemsOf(update.stored("after", "spec", "tolerations")).map(identify));
  return itemsOf(update.stored("before", "spec", "tolerations")).every((toleration) => kept.has(identify(toleration)));
}

/** Required terms are alternatives, so none may come or go. Each may gain conditions at its end. */
function onlyNarrowsNodeAffinity(update: Update): boolean {
  const path = [
    "spec",
    "affinity",
    "nodeAffinity",
    "requiredDuringSchedulingIgnoredDuringExecution",
    "nodeSelectorTerms",
  ];
  const before = itemsOf(update.stored("before", ...path));
  const after = itemsOf(update.stored("after", ...path));
  if (before.length > 0 && before.length !== after.length) return false;
  return before.every((term, index) => {
    const later = after[index];
    if (asMap(term)?.entries.size === 0) return equal(term, later);
    return ["matchExpressions", "matchFields"].every((key) =>
      itemsOf(child(term, key)).every((condition, place) => equal(condition, nodeAt(later, [key, place]))),
    );
  });
}

const containerOf = (update: Update, change: Change): Node | undefined =>
  nodeAt(
    update.after,
    change.trail.slice(0, 3).map(({ step }) => step),
  );

/** Why the server would refuse to resize this pod, whichever of its containers changed. */
function obstacleToResize(update: Update): string | undefined {
  if (update.stored("before", "spec", "resources")) return "A pod with pod-level resources cannot be resized.";
  if (update.value("before", "spec", "os", "name") === "windows") return "A Windows pod cannot be resized.";
  if (update.stored("before", "metadata", "annotations", MIRROR)) return "A static pod cannot be resized.";
  const [before, after] = [resourcesOf(update.before), resourcesOf(update.after)];
  update.restsOnUnknown ||= Boolean(before?.uncertain || after?.uncertain);
  return before?.qos === after?.qos
    ? undefined
    : `A resize may not change the QoS class, here from ${before?.qos} to ${after?.qos}.`;
}

const isAmount = (change: Change): boolean =>
  stepAt(change, 3) === "resources" && (stepAt(change, 5) === "cpu" || stepAt(change, 5) === "memory");

function restartsOnResize(container: Node | undefined, change: Change): boolean {
  return itemsOf(child(container, "resizePolicy")).some(
    (policy) =>
      valueOf(child(policy, "resourceName")) === stepAt(change, 5) &&
      valueOf(child(policy, "restartPolicy")) === "RestartContainer",
  );
}

function restartRemark(changes: readonly Change[]): string | undefined {
  const names = [...new Set(changes.map(({ trail }) => `\`${trail[2]?.name}\``))];
  if (names.length === 0) return undefined;
  return `The kubelet restarts ${names.length === 1 ? "container" : "containers"} ${names.join(", ")}.`;
}

export function podVerdict(update: Update): Verdict {
  // Each question is answered once, however many changes raise it.
  const answers = new Map<unknown, unknown>();
  const ask = <Answer>(question: (update: Update) => Answer): Answer => {
    if (!answers.has(question)) answers.set(question, question(update));
    return answers.get(question) as Answer;
  };
  const wasGated = (): boolean => itemsOf(nodeAt(update.before, ["spec", "schedulingGates"])).length > 0;
  const keepsRunning = (change: Change): boolean => {
    const container = containerOf(update, change);
    return stepAt(change, 1) === "containers" || (container !== undefined && isSidecar(container));
  };
  const isResizable = (change: Change): boolean =>
    isAmount(change) && change.kind !== "removed" && keepsRunning(change);

  const mayUpdate = (change: Change): boolean => {
    switch (stepAt(change, 1)) {
      case "containers":
      case "initContainers":
        return stepAt(change, 3) === "image" && change.kind !== "removed";
      case "activeDeadlineSeconds":
        return change.kind === "added" || Number(valueOf(change.after)) < Number(valueOf(change.before));
      case "tolerations":
        return ask(keepsTolerations);
      case "schedulingGates":
        return change.kind === "removed" || change.kind === "reordered";
      case "nodeSelector":
        return wasGated() && change.kind === "added";
      default:
        return isNodeAffinityOnly(change, 1) && wasGated() && ask(onlyNarrowsNodeAffinity);
    }
  };

  const actionOf = (change: Change): Action => {
    if (isUnder(change, "metadata", "annotations")) {
      const key = String(stepAt(change, 2));
      return key === MIRROR || key.startsWith(APPARMOR_PREFIX) ? "recreate" : "in-place";
    }
    if (!isUnder(change, "spec") || change.kind === "respelled" || mayUpdate(change)) return "in-place";
    return isResizable(change) && !ask(obstacleToResize) ? "resize" : "recreate";
  };

  const outcome = (action: Action): Outcome => {
    const { changes } = update;
    if (action === "recreate") {
      const remark = changes.some(isResizable) ? ask(obstacleToResize) : undefined;
      return { pods: 1, remark: remark ?? "The API server does not allow that on an existing Pod." };
    }
    const images = changes.filter((change) => stepAt(change, 3) === "image");
    const resizes = changes.filter(
      (change) => isAmount(change) && restartsOnResize(containerOf(update, change), change),
    );
    const restarts = restartRemark([...images.filter(keepsRunning), ...(action === "resize" ? resizes : [])]);
    if (action === "resize") {
      const remark = "Send it with `--subresource resize`: a plain update is refused.";
      return { lead: "Resizes the pod in place", remark: restarts ? `${remark} ${restarts}` : remark };
    }
    return {
      remark: restarts ?? (images.length > 0 ? "An init container that has finished does not run again." : undefined),
    };
  };
  return { actionOf, outcome };
}
