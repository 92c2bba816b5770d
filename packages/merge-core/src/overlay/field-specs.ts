import { list, type ListNode, map, type MapNode, type Node, withChangedItems, withEntry } from "../tree/node.ts";
import type { Origin } from "../tree/origin.ts";
import type { PathStep } from "../tree/path.ts";
import { describe, isNull } from "../tree/query.ts";
import type { Rule } from "../tree/rule.ts";
import { converted, overridden } from "../tree/trace.ts";
import { type Fields, refuse } from "./fields.ts";
import { type Gvk, isOfKind, readGvk } from "./identity.ts";
import { overlayRules as rules } from "./rules.ts";

/** A field of some kinds that a transformer acts on. */
export interface FieldSpec extends Gvk {
  readonly path: string;
  /** Split from `path` when first needed, since a build uses few of the hundreds of specs. Lists are passed through. */
  steps: readonly FieldStep[] | undefined;
  readonly create: boolean;
}

interface FieldStep {
  readonly key: string;
  /** Written with `[]` after the key. A list is never created. */
  readonly isList: boolean;
}

/** A backslash makes a slash part of a key. */
const stepsOf = (path: string): FieldStep[] =>
  path
    .replace(/^\//, "")
    .split(/(?<!\\)\//)
    .map((step) => ({ key: step.replaceAll("\\/", "/").replace(/\[\]$/, ""), isList: step.endsWith("[]") }));

export function fieldSpec({ group, version, kind }: Gvk, path: string, create: boolean): FieldSpec {
  return { group, version, kind, path, create, steps: undefined };
}

export const readFieldSpecs = (fields: Fields, key: string): FieldSpec[] =>
  fields
    .each(key)
    .map((spec) =>
      fieldSpec(readGvk(spec.only("group version kind path create")), spec.text("path"), spec.flag("create")),
    );

/** kustomize drops a new spec whose path it has for any kind that the new one covers, even if that is only one of many. */
export function mergeFieldSpecs(known: readonly FieldSpec[], incoming: readonly FieldSpec[], at: Origin): FieldSpec[] {
  const merged = [...known];
  for (const spec of incoming) {
    const twin = merged.find((each) => each.path === spec.path && isOfKind(each, spec));
    if (!twin) merged.push(spec);
    else if (twin.create !== spec.create)
      throw refuse(at, `Two field specs for \`${spec.path}\` disagree on \`create\`, which kustomize refuses.`);
  }
  return merged;
}

interface FieldEdit {
  /** What to blame for the maps that are made on the way. Without it, none is made. */
  readonly maker?: { readonly origin: Origin; readonly rule: Rule };
  /** The step's own place. */
  readonly by: Origin;
  /** Gives the field's new value. It is handed nothing for a field that is to be created. */
  change(old: Node | undefined, path: readonly PathStep[], creates: boolean): Node | undefined;
}

/** @param trail The path of `node`, which grows and shrinks with the walk. */
function editInMap(node: MapNode, spec: FieldSpec, edit: FieldEdit, depth: number, trail: PathStep[]): MapNode {
  const steps = (spec.steps ??= stepsOf(spec.path));
  const step = steps[depth];
  if (!step?.key) throw refuse(edit.by, `The field spec \`${spec.path}\` has an empty step.`);
  const { key, isList } = step;
  let field = node.entries.get(key);
  const maker = spec.create && !isList ? edit.maker : undefined;
  if (!field && !maker) return node;
  const isLast = depth === steps.length - 1;
  if (field && isList && isNull(field)) field = converted(field, list([], field.origin), rules.emptyList, edit.by);
  else if (maker && !isLast && (!field || isNull(field)))
    field = overridden(field, map(new Map(), maker.origin), maker.rule);
  trail.push(key);
  const value = isLast
    ? edit.change(field, trail, maker !== undefined)
    : field && editBelow(field, spec, edit, depth + 1, trail);
  trail.pop();
  return value ? withEntry(node, key, value) : node;
}

function editInList(node: ListNode, spec: FieldSpec, edit: FieldEdit, depth: number, trail: PathStep[]): ListNode {
  return withChangedItems(node, (item, index) => {
    trail.push(index);
    const changed = editBelow(item, spec, edit, depth, trail);
    trail.pop();
    return changed;
  });
}

function editBelow(node: Node, spec: FieldSpec, edit: FieldEdit, depth: number, trail: PathStep[]): Node {
  if (node.kind === "map") return editInMap(node, spec, edit, depth, trail);
  if (node.kind === "list") return editInList(node, spec, edit, depth, trail);
  if (node.kind === "unknown" || isNull(node)) return node;
  const message = `kustomize looks here for \`${spec.path}\`, and finds ${describe(node)} where it needs a map. Correct its shape.`;
  throw refuse(node.origin, message);
}

/** Changes each field that a spec leads to. */
export const editFields = (object: MapNode, spec: FieldSpec, edit: FieldEdit): MapNode =>
  editInMap(object, spec, edit, 0, []);
