import { inlineHcl } from "../../../formats/hcl/write-hcl.ts";
import type { Finding } from "../../../findings/finding.ts";
import { equal } from "../../../tree/equal.ts";
import type { Origin } from "../../../tree/origin.ts";
import { nodeAt } from "../../../tree/query.ts";
import { terraformWarning as warning } from "../finding-codes.ts";
import { isNeverSent, whyUpdateFails } from "./apply-faults.ts";
import { type Change, Comparison, type Leftover, type Place } from "./compare.ts";
import { attributeOf, causesOf, clauseOf } from "./describe-plan.ts";
import { isDoubtful, type Planning } from "./make-plan.ts";

type Locate = (place: Place) => Origin;

function replacementFindings(planning: Planning, locate: Locate): Finding[] {
  const { resource, displacement, state, fresh } = planning;
  const outcome = `destroy the ${resource.schema.kind} and create it again`;
  const findings = causesOf(planning).map((change) => {
    const message = `${clauseOf(change)}, so Terraform ${isDoubtful(change) ? "may" : "will"} ${outcome}.`;
    return warning(
      "terraform-forces-replacement",
      change.objectPath,
      locate(change),
      message,
      "Plan for the downtime, or leave this as it was.",
    );
  });
  if (displacement) {
    const message = `Terraform will ${outcome}, because ${displacement.reason}.`;
    return [warning("terraform-forces-replacement", [], displacement.at, message, displacement.remedy)];
  }
  const { preventDestroy, createBeforeDestroy } = resource.lifecycle;
  if (preventDestroy) {
    const message = "This edit needs a replacement, so `prevent_destroy` makes the plan fail.";
    findings.push(
      warning("terraform-prevent-destroy", [], preventDestroy, message, "Undo the edit, or remove `prevent_destroy`."),
    );
  }
  const keeps = (name: string): boolean =>
    equal(nodeAt(state, ["metadata", 0, name]), nodeAt(fresh, ["metadata", 0, name]));
  if (createBeforeDestroy && nodeAt(fresh, ["metadata", 0, "name"]) && keeps("name") && keeps("namespace")) {
    const message = "`create_before_destroy` makes the new object while the old one has its name, so the apply fails.";
    findings.push(
      warning(
        "terraform-apply-fails",
        ["metadata", "name"],
        createBeforeDestroy,
        message,
        "Use `generate_name`, or remove `create_before_destroy`.",
      ),
    );
  }
  return findings;
}

function updateFinding(change: Change, planning: Planning, locate: Locate): Finding | undefined {
  const failure = whyUpdateFails(change, planning);
  if (failure) {
    const message = `${clauseOf(change)}. Terraform plans an update, and applying it fails: ${failure[0]}.`;
    return warning("terraform-apply-fails", change.objectPath, locate(change), message, failure[1]);
  }
  if (!isNeverSent(change, planning)) return undefined;
  const message = `${clauseOf(change)}. Terraform plans an update, but applying it leaves the ${planning.resource.schema.kind} as it is, and every later plan shows it again.`;
  return warning(
    "terraform-update-ignored",
    change.objectPath,
    locate(change),
    message,
    "Apply it with `-replace`, or undo the edit.",
  );
}

function settlingRemedy({ field, after }: Change): string {
  if (!after) return "Write out what the server adds here.";
  return field.isBlock
    ? "Remove the block, or list it in `ignore_changes`."
    : "Remove it, or list it in `ignore_changes`.";
}

/** What the plan after a successful apply would still show. */
function unsettledFindings({ fresh, resource, terms }: Planning, locate: Locate): Finding[] {
  const { changes } = new Comparison(fresh, resource.configuration, fresh, resource.schema, terms);
  const action = changes.some(({ forces }) => forces) ? "replace" : "update";
  return changes
    .filter((change) => !change.within && !isDoubtful(change))
    .map((change) => {
      const message = `Terraform does not read \`${attributeOf(change)}\` back as it is written, so every plan will ${action} the ${resource.schema.kind}, even without an edit.`;
      return warning("terraform-never-settles", change.objectPath, locate(change), message, settlingRemedy(change));
    });
}

function leftoverFinding(leftover: Leftover, { prior }: Planning, locate: Locate): Finding | undefined {
  const { field, value, heir, objectPath } = leftover;
  const old = nodeAt(prior.object, objectPath);
  // Of what the server chose, only the pull policy changes what runs.
  if ((!old || old.origin.madeBy) && field.name !== "image_pull_policy") return undefined;
  const what = value.kind === "scalar" ? `\`${field.name} = ${inlineHcl(value)}\`` : `\`${field.name}\``;
  const isSidecar = field.name === "restart_policy";
  if (heir) {
    const message = `Terraform pairs blocks by position, so \`${heir.to}\` inherits ${what} from \`${heir.from}\`${isSidecar ? " and becomes a sidecar" : ""}.`;
    const remedy = isSidecar
      ? "Apply it with `-replace`, or add the container after the sidecar."
      : `Set \`${field.name}\` here, or add new blocks last.`;
    return {
      ...warning("terraform-inherits-by-position", objectPath, locate(leftover), message, remedy),
      related: old?.origin,
    };
  }
  const remedy =
    field.name === "resources"
      ? "Write `limits = {}` and `requests = {}`."
      : field.type.startsWith("map")
        ? `Write \`${field.name} = {}\`.`
        : "Write the value that you want, or apply it with `-replace`.";
  const message = `\`${attributeOf(leftover)}\` is left out, which Terraform takes as no change: the old ${what} stays.`;
  return { ...warning("terraform-value-stays", objectPath, locate(leftover), message, remedy), related: old?.origin };
}

/** A mark on each line that forces replacement, and a warning for each thing that the plan does not tell. */
export function planFindings(planning: Planning, locate: Locate): Finding[] {
  const { action, comparison } = planning;
  const unsettled = action === "no-op" ? [] : unsettledFindings(planning, locate);
  if (action === "replace") return [...replacementFindings(planning, locate), ...unsettled];
  const told = new Set(unsettled.map(({ field }) => field));
  const updates = comparison.changes
    .filter(({ within }) => !within)
    .map((change) => updateFinding(change, planning, locate));
  return [
    ...updates.filter((finding) => finding?.code !== "terraform-update-ignored" || !told.has(finding.field)),
    ...unsettled,
    ...comparison.leftovers.map((leftover) => leftoverFinding(leftover, planning, locate)),
  ].filter((finding) => finding !== undefined);
}
