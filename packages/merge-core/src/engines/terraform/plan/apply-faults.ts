// A plan says "update" for every attribute that does not force replacement. The provider's update code sends only some.
import { nodeAt, stringOf, valueOf } from "../../../tree/query.ts";
import type { Change } from "./compare.ts";
import type { Planning } from "./make-plan.ts";

/** What the update code patches below `spec`. For the other kinds it sends all of `spec`. */
const PATCHED: Readonly<Record<string, RegExp>> = {
  // An image gets this far only with provider 1.x.
  Pod: /^spec\.(?:active_deadline_seconds|container\.image)$/,
  Job: /^spec\.(?:active_deadline_seconds|backoff_limit|manual_selector|parallelism|pod_failure_policy)\b/,
  StatefulSet: /^spec\.(?!volume_claim_template)/,
};

const isNewStrategyWithoutDetails = ({ field, before, after }: Change): boolean =>
  field.path === "spec.update_strategy" && !before && !nodeAt(after, ["rolling_update"]);

/** Whether an update leaves the object as it is. */
export function isNeverSent(change: Change, { resource }: Planning): boolean {
  const { path } = change.field;
  const patched = PATCHED[resource.schema.kind];
  return (
    isNewStrategyWithoutDetails(change) || (patched !== undefined && path.startsWith("spec.") && !patched.test(path))
  );
}

const REPLACE = "Apply it with `-replace`.";

/** Why an update is refused, and the remedy. */
export function whyUpdateFails(change: Change, { resource }: Planning): [string, string] | undefined {
  const { field, before, after } = change;
  const { kind } = resource.schema;
  if (kind === "DaemonSet" && field.path.startsWith("spec.selector")) {
    return ["Kubernetes does not let a DaemonSet's selector change", REPLACE];
  }
  if (kind === "Job" && field.path.startsWith("spec.pod_failure_policy")) {
    return ["Kubernetes does not let a Job's pod failure policy change", REPLACE];
  }
  if (kind === "Pod" && field.path === "spec.active_deadline_seconds" && before) {
    if (!after || Number(valueOf(after)) > Number(valueOf(before)))
      return ["Kubernetes only lets a Pod's deadline be lowered", REPLACE];
  }

  if (isNewStrategyWithoutDetails(change) && stringOf(nodeAt(after, ["type"])) === "OnDelete") {
    const remedy = "First apply an `update_strategy` with a `rolling_update` block, and then change it to `OnDelete`.";
    return ["the provider leaves the server's `rollingUpdate` in place, which `OnDelete` forbids", remedy];
  }
  return undefined;
}
