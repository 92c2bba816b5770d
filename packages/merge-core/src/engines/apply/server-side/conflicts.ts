import { type FieldSet, parseStep, pathsIn } from "../../../kubernetes/field-set.ts";
import { type Part, partsOf, type Place } from "../../../kubernetes/field-shape.ts";
import type { Manager } from "../../../kubernetes/managed-fields.ts";
import { Refusal } from "../../../refusal.ts";
import type { MapNode } from "../../../tree/node.ts";

export const BEFORE_FIRST_APPLY = "before-first-apply";
const NAMED_FIELDS = 3;

interface Conflict {
  manager: Manager;
  fields: FieldSet;
}

/** `.image`, `[name=app]` */
export function describeStep(step: string): string {
  if (step.startsWith("f:")) return `.${step.slice(2)}`;
  if (step.startsWith("v:")) return `[${step.slice(2)}]`;
  return `[${Object.entries(parseStep(step) ?? {})
    .map(([key, value]) => `${key}=${String(value)}`)
    .join(",")}]`;
}

function describeConflict({ manager, fields }: Conflict): string {
  const paths = [...pathsIn(fields)];
  const named = paths.slice(0, NAMED_FIELDS).map((path) => `\`${path.map(describeStep).join("").slice(1)}\``);
  const rest = paths.length > NAMED_FIELDS ? ` and ${paths.length - NAMED_FIELDS} more` : "";
  return `\`${manager.name}\`${manager.subresource ? ` (through \`${manager.subresource}\`)` : ""} owns ${named.join(", ")}${rest}`;
}

/** Points at the manifest's line for the first field in conflict. */
export function conflictRefusal(conflicts: readonly Conflict[], manifest: MapNode, place: Place): Refusal {
  let part: Part = { node: manifest, place };
  const [first = []] = conflicts[0] ? pathsIn(conflicts[0].fields) : [];
  for (const step of first) part = partsOf(part.node, part.place).get(step) ?? part;
  const remedy = conflicts.some(({ manager }) => manager.name === BEFORE_FIRST_APPLY)
    ? "That manager stands for an object with no `managedFields`: fetch the base with `--show-managed-fields`, or set `force`."
    : "Leave that out of the manifest, keep the live value, or set `force` to take it over.";
  const message = `This manifest changes what another manager has set: ${conflicts.map(describeConflict).join("; ")}. ${remedy}`;
  return new Refusal("conflict", message, part.node.origin);
}
