import { inlineHcl } from "../../../formats/hcl/write-hcl.ts";
import type { Plan } from "../../../impact/plan.ts";
import type { Origin } from "../../../tree/origin.ts";
import { toPointer } from "../../../tree/path.ts";
import { firstUnknown } from "../../../tree/unknown.ts";
import { addressOf } from "../configuration/read-resources.ts";
import type { Change, Place } from "./compare.ts";
import { isDoubtful, type Planning } from "./make-plan.ts";
import { placeOf, planLines } from "./plan-lines.ts";

/** As Terraform spells it: `spec[0].container[0].resources[0].limits["cpu"]`. */
export function attributeOf({ path }: Place): string {
  const spelled = path.map((step, index) => (index % 2 === 0 ? `.${step}` : `[${JSON.stringify(step)}]`));
  return spelled.join("").slice(1);
}

const isInsideForced = ({ within }: Change): boolean =>
  within !== undefined && (within.forces || isInsideForced(within));

/** The changes that force a replacement. A block that comes or goes is named once, and not for all that is in it. */
export function causesOf({ comparison, displacement }: Planning): Change[] {
  if (displacement) return [];
  const causes = comparison.changes.filter((change) => change.forces && !isInsideForced(change));
  return [...new Set(causes.map((change) => outermost(change)))];
}

const outermost = (change: Change): Change => (change.within ? outermost(change.within) : change);

export const clauseOf = (change: Change): string =>
  `\`${attributeOf(change)}\` ${change.before && change.after ? "changes" : change.after ? "is added" : "is removed"}`;

function summaryOf(planning: Planning): string {
  const { action, resource, displacement, comparison } = planning;
  const { kind } = resource.schema;
  if (action === "no-op") return `Terraform sees no change to the ${kind}.`;
  if (action === "update") return `Terraform will update the ${kind} in place.`;
  const [first = comparison.changes[0], ...others] = causesOf(planning);
  const more = others.length > 0 ? `, and for ${others.length} more ${others.length === 1 ? "change" : "changes"}` : "";
  const because = `because ${displacement?.reason ?? (first && clauseOf(first))}${more}`;
  const { preventDestroy, createBeforeDestroy } = resource.lifecycle;
  if (preventDestroy && !displacement)
    return `Terraform would have to replace the ${kind} ${because}, so \`prevent_destroy\` fails the plan.`;
  if (createBeforeDestroy) return `Terraform will create a new ${kind} and then destroy this one, ${because}.`;
  return `Terraform will destroy the ${kind} and create it again, ${because}.`;
}

function expressionIn({ before, after }: Change): string {
  const node = (after && firstUnknown(after)) ?? (before && firstUnknown(before));
  return node ? inlineHcl(node) : "";
}

/** Why unknown values may make the action another. */
function doubtOf({ action, comparison: { changes, assumed }, displacement }: Planning): string | undefined {
  if (displacement) return undefined;
  const deciding = changes.filter(({ forces }) => forces || action === "update");
  const [first] = deciding;
  if (first && deciding.every(isDoubtful)) {
    return `\`${attributeOf(first)}\` depends on \`${expressionIn(first)}\`, which may turn out to leave it as it is.`;
  }
  const open = action === "replace" ? undefined : assumed.find(({ forces }) => forces || action === "no-op");
  return (
    open &&
    `This holds if \`${expressionIn(open)}\`, in \`${attributeOf(open)}\`, has the same value as at the last apply.`
  );
}

export function describePlan(planning: Planning, doubts: readonly string[], locate: (change: Change) => Origin): Plan {
  const uncertain = [...new Set([...doubts, doubtOf(planning)])].filter(Boolean).join(" ");
  const { displacement } = planning;
  const forcedBy = causesOf(planning).map((change) => ({
    attribute: attributeOf(change),
    path: toPointer(change.objectPath),
    ...placeOf(locate(change)),
  }));
  return {
    tool: "Terraform",
    action: planning.action,
    summary: summaryOf(planning),
    ...(uncertain && { uncertain }),
    forcedBy: displacement
      ? [{ attribute: addressOf(planning.resource), path: "", ...placeOf(displacement.at) }]
      : forcedBy,
    lines: planLines(planning, locate),
  };
}
