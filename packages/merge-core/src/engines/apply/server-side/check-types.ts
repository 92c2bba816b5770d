import { type Place, placeUnder, shapeOf, stepToItem } from "../../../kubernetes/field-shape.ts";
import type { Type } from "../../../kubernetes/schema.ts";
import { Refusal } from "../../../refusal.ts";
import type { Node } from "../../../tree/node.ts";
import { type PathStep, toField } from "../../../tree/path.ts";
import { describe, forEachChild, isNull } from "../../../tree/query.ts";
import { describeStep } from "./conflicts.ts";
import { INFERRED } from "./root-place.ts";

/** What the type takes, if `node` is not that. */
function expectation(node: Node, type: Type): string | undefined {
  const found = node.kind === "scalar" ? typeof node.value : node.kind;
  switch (type.kind) {
    case "object":
    case "map":
      return found === "map" ? undefined : "a map";
    case "list":
      return found === "list" ? undefined : "a list";
    case "string":
    case "bytes":
      return found === "string" ? undefined : "text";
    case "boolean":
      return found === "boolean" ? undefined : "`true` or `false`";
    case "int32":
    case "int64":
    case "number":
      return found === "number" || found === "bigint" ? undefined : "a number";
    default:
      return undefined;
  }
}

/** Server-side apply checks a manifest against the schema before it merges anything. */
export function checkTypes(node: Node, place: Place, path: PathStep[] = []): void {
  const { type } = place;
  if (!type || isNull(node)) return;
  const refuse = (fault: string, at: Node): never => {
    throw new Refusal("invalid-override", `Server-side apply refuses this manifest: ${fault}`, at.origin);
  };
  const isInferred = type.kind === "object" && type.name === INFERRED;
  const expected = isInferred ? undefined : expectation(node, type);
  if (expected) refuse(`\`${toField(path)}\` must be ${expected}, and this is ${describe(node)}.`, node);
  const seen = shapeOf(node, place) === "items" ? new Set<string>() : undefined;
  forEachChild(node, (entry, step) => {
    const inner = placeUnder(place, step);
    if (type.kind === "object" && !isInferred && !inner.type) {
      refuse(
        `\`${toField([...path, step])}\` is not a field that Kubernetes knows. Correct its name or remove it.`,
        entry,
      );
    }
    if (seen) {
      const key =
        stepToItem(entry, place) ??
        refuse(`this item of \`${toField(path)}\` lacks the fields that are its key.`, entry);
      if (seen.has(key)) refuse(`\`${toField(path)}\` has two items \`${describeStep(key)}\`. Remove one.`, entry);
      seen.add(key);
    }
    path.push(step);
    checkTypes(entry, inner, path);
    path.pop();
  });
}
