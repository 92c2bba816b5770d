// "Check with the cluster", apart from the talking: what to ask, and the layer that holds the answers.
import { compose } from "../compose.ts";
import type { Composition, Layer } from "../composition.ts";
import { admittedChanges } from "../engines/admission/admitted.ts";
import { fingerprintOf } from "../engines/admission/fingerprint.ts";
import { withoutQuotedFreeText } from "../engines/admission/free-text.ts";
import { admission } from "../engines/admission/index.ts";
import { remarksOf, type Verdict } from "../engines/admission/remarks.ts";
import { asPod, claimsOf, expectCheckable } from "../engines/admission/requests.ts";
import { writeYaml } from "../formats/yaml/write-yaml.ts";
import { identityOf, podOf } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import type { Merged } from "../stack/merged.ts";
import { fromJson } from "../tree/json.ts";
import { map } from "../tree/node.ts";
import { withoutAdmission } from "./admission-layer.ts";

export type { Verdict };
export { podRequest, workloadRequest } from "../engines/admission/requests.ts";

/** Each costs the cluster three requests and a run of its admission webhooks. */
const MOST_WORKLOADS = 500;

/** The verdicts on one workload. A Pod that does not exist yet has only the second. */
export interface Check {
  merged: Merged;
  workload?: Verdict;
  pod?: Verdict;
}

/**
 * The merges to ask about: every workload that has a result, or only the one at `index`. An earlier answer plays no
 * part. Throws a `Refusal` for an unknown or masked value.
 */
export async function mergesToCheck(composition: Composition, index?: number): Promise<Merged[]> {
  const merges: Merged[] = [];
  let count = 0;
  await compose(withoutAdmission(composition), ({ document, analysis, refusal }) => {
    if (!document.isWorkload || (index !== undefined && index !== count++)) return;
    if (merges.length === MOST_WORKLOADS) {
      const message = `A check with the cluster takes at most ${MOST_WORKLOADS} workloads. Choose fewer.`;
      throw new Refusal("limit", message, document.object.origin);
    }
    if (analysis) merges.push(analysis.merged);
    else if (index !== undefined) throw refusal;
  });
  merges.forEach(expectCheckable);
  return merges;
}

function documentOf(context: string, { merged, workload, pod }: Check): string {
  const { result } = merged;
  const { kind, name, namespace = "default" } = identityOf(result);
  const said = remarksOf(context, workload, pod).map(({ field, message, ...remark }) => ({
    ...remark,
    ...(field && { field }),
    message: withoutQuotedFreeText(message, result),
  }));
  const record = { ...(kind && { kind }), ...(name && { name }), namespace, ...fingerprintOf(result), said };
  const entries = new Map([["check", fromJson(record, result.origin)]]);
  const overlay =
    pod?.kind === "accepted" && admittedChanges(asPod(podOf(result) ?? result), pod.object, claimsOf(merged));
  return writeYaml(map(overlay ? new Map([["pod", overlay], ...entries]) : entries, result.origin));
}

/** @param context The name of the cluster that was asked. */
export const admissionLayer = (context: string, checks: readonly Check[]): Layer => ({
  name: admission.label,
  engine: admission.id,
  text: checks.map((check) => documentOf(context, check)).join("---\n"),
});
