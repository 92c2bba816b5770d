import type { Evaluator } from "../../../formats/hcl/evaluate.ts";
import type { Block, Expression } from "../../../formats/hcl/syntax.ts";
import { invalid, toBoolean } from "../../../formats/hcl/values.ts";
import type { Origin } from "../../../tree/origin.ts";
import type { Path } from "../../../tree/path.ts";
import type { ResourceSchema } from "../provider/schema.ts";
import { staticStep } from "./module.ts";

export interface Lifecycle {
  /** `all` is the empty path. */
  readonly ignoreChanges: readonly Path[];
  /** Each of these is where the setting is switched on, if it is. */
  readonly createBeforeDestroy?: Origin;
  readonly preventDestroy?: Origin;
  /** What the block says that only Terraform can follow. */
  readonly doubts: readonly string[];
}

const SETTINGS = new Set([
  "create_before_destroy",
  "prevent_destroy",
  "ignore_changes",
  "replace_triggered_by",
  "enabled",
  "destroy",
]);

function ignoredPath(item: Expression, schema: ResourceSchema, at: Origin): Path {
  // Terraform still takes the quoted form of its early releases.
  const quoted = item.kind === "literal" && typeof item.value === "string" ? item.value.match(/[^.[\]"]+/g) : undefined;
  const path = item.kind === "reference" ? [item.name, ...item.steps.map(staticStep)] : (quoted ?? [undefined]);
  if (!path.every((step) => step !== undefined)) {
    throw invalid("`ignore_changes` lists plain paths such as `spec[0].replicas`, without `*` or expressions.", at);
  }
  let fields = schema.fields;
  for (let index = 0; index < path.length && fields.size > 0; index += 2) {
    const field = fields.get(String(path[index]));
    if (!field)
      throw invalid(`\`ignore_changes\` names \`${path[index]}\`, which the resource does not have there.`, at);
    if (field.isBlock && !/^\d+$/.test(String(path[index + 1] ?? 0))) {
      throw invalid(`\`${field.name}\` is a list of blocks. Write \`${field.name}[0]\`.`, at);
    }
    fields = field.fields;
  }
  return path;
}

export function readLifecycle(block: Block | undefined, schema: ResourceSchema, evaluator: Evaluator): Lifecycle {
  if (!block) return { ignoreChanges: [], doubts: [] };
  for (const attribute of block.attributes.values()) {
    if (!SETTINGS.has(attribute.name))
      throw invalid(`\`lifecycle\` has no attribute \`${attribute.name}\`.`, evaluator.originOf(attribute));
  }
  const doubts: string[] = [];
  const switchedOn = (name: string): Origin | undefined => {
    const attribute = block.attributes.get(name);
    if (!attribute) return undefined;
    const at = evaluator.originOf(attribute);
    const value = evaluator.evaluate(attribute.value);
    if (value.kind === "unknown") doubts.push(`\`${name}\` is unknown.`);
    return value.kind !== "unknown" && toBoolean(value, at) ? at : undefined;
  };
  if (block.attributes.has("replace_triggered_by")) {
    doubts.push("`replace_triggered_by` replaces the resource whenever one that it names changes.");
  }
  if (block.attributes.has("enabled") && !switchedOn("enabled"))
    doubts.push("Unless `enabled` is true, the resource is destroyed.");
  const ignored = block.attributes.get("ignore_changes")?.value;
  const isAll = ignored?.kind === "reference" && ignored.name === "all";
  if (ignored && !isAll && ignored.kind !== "tuple")
    throw invalid("`ignore_changes` is `all` or a list of paths.", evaluator.originOf(ignored));
  const items = ignored?.kind === "tuple" ? ignored.items : [];
  return {
    ignoreChanges: isAll ? [[]] : items.map((item) => ignoredPath(item, schema, evaluator.originOf(item))),
    createBeforeDestroy: switchedOn("create_before_destroy"),
    preventDestroy: switchedOn("prevent_destroy"),
    doubts,
  };
}
