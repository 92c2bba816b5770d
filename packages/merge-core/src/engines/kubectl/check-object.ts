import { kindOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode } from "../../tree/node.ts";
import { asMap, describe, isNull, nodeAt, stringOf } from "../../tree/query.ts";

export function checkKind(object: MapNode): void {
  if (kindOf(object)) return;
  const message = "This object has no `kind`, which kubectl needs. Add one, such as `kind: Pod`.";
  throw new Refusal("invalid-base", message, object.origin);
}

/** Refuses what kubectl cannot decode as an object. */
export function checkObject(object: MapNode): void {
  checkKind(object);
  for (const field of ["labels", "annotations"]) {
    for (const [key, value] of asMap(nodeAt(object, ["metadata", field]))?.entries ?? []) {
      if (stringOf(value) !== undefined || isNull(value) || value.kind === "unknown") continue;
      const message = `kubectl reads \`${key}\` in \`metadata.${field}\` as ${describe(value)}, and only text is allowed. Quote it.`;
      throw new Refusal("invalid-base", message, value.origin);
    }
  }
}
