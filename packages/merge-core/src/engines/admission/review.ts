import type { Finding } from "../../findings/finding.ts";
import { describeChange } from "../../impact/describe-change.ts";
import { storedChanges } from "../../impact/stored-changes.ts";
import { podPath } from "../../kubernetes/workload.ts";
import type { Merged, Stage } from "../../stack/merged.ts";
import type { Node } from "../../tree/node.ts";
import { type Path, toField } from "../../tree/path.ts";
import { child, findPath, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import { isUnknown } from "../../tree/unknown.ts";
import type { Reviewer } from "../engine.ts";
import { locateField } from "./locate-field.ts";
import { admissionRules, CLUSTER_CODES, STALE } from "./rules.ts";

const KINDS = new Map<string | undefined, { code: keyof typeof CLUSTER_CODES; lead?: string }>([
  ["accepted", { code: "cluster-accepted" }],
  ["refused", { code: "cluster-refusal", lead: "The cluster refuses" }],
  ["warning", { code: "cluster-warning", lead: "The cluster warns about" }],
  ["unchecked", { code: "cluster-unchecked" }],
]);

const SHARED = " In a shared link, later edits to env values, arguments and annotations go unnoticed.";

/** Admission may shift the items of a list, so a place is found again by the value that stands there. */
function placeOf(merged: Merged, stage: Stage, isOfPod: boolean, field: string): Pick<Finding, "path" | "origin"> {
  const [tree, prefix]: [Node, Path] = isOfPod ? [stage.after, podPath(stage.after) ?? []] : [merged.applied, []];
  const path = [...prefix, ...locateField(nodeAt(tree, prefix), field || (isOfPod ? "spec" : ""))];
  const { origin } = nodeAt(tree, path) ?? tree;
  const isInPlace = nodeAt(merged.result, path)?.origin === origin;
  return { origin, path: isInPlace ? path : (findPath(merged.result, (node) => node.origin === origin) ?? []) };
}

function findingsOf(merged: Merged, stage: Stage, record: Node): Finding[] {
  return itemsOf(child(record, "said")).flatMap((remark) => {
    const [kind, of, field = "", said = ""] = ["kind", "of", "field", "message"].map((key) =>
      stringOf(child(remark, key)),
    );
    const known = KINDS.get(kind);
    if (!known) return [];
    const { code, lead } = known;
    const { severity } = CLUSTER_CODES[code];
    const caveat = kind === "accepted" && isUnknown(child(record, "secret")) ? SHARED : "";
    const message = lead ? `${lead} the ${of === "pod" ? "Pod" : "workload"}: ${said}` : said + caveat;
    const place = lead ? placeOf(merged, stage, of === "pod", field) : { path: [], origin: remark.origin };
    return { code, severity, field, message, ...place };
  });
}

/** In a long manifest, what admission did is easy to miss. */
function changesOf({ before, after }: Stage): Finding[] {
  const depth = podPath(after)?.length ?? 0;
  return storedChanges(before, after).map((change) => {
    const path = change.trail.map(({ step }) => step);
    const message = `At admission, ${describeChange(change, depth)}.`;
    return { code: "cluster-admission", severity: "info", field: toField(path), message, path, origin: change.by };
  });
}

/** What the cluster said, for as long as the result is what it was asked about. */
export const reviewAdmission: Reviewer = (merged) => ({
  findings: merged.stages.flatMap((stage) =>
    stage.notes.flatMap(({ rule, node }): Finding[] => {
      if (rule !== admissionRules.record) return [];
      if (stage === merged.stages.at(-1)) return [...findingsOf(merged, stage, node), ...changesOf(stage)];
      const message = "A layer comes after the cluster's answer, so the cluster has not seen this result.";
      return [{ ...STALE, severity: "warning", field: "", message, path: [], origin: node.origin }];
    }),
  ),
});
