import type { Field, Type } from "../../../kubernetes/schema.ts";
import { Refusal } from "../../../refusal.ts";
import {
  copyOfEntries,
  type ListNode,
  type MapNode,
  type Node,
  type Removal,
  withEntries,
} from "../../../tree/node.ts";
import { isNull } from "../../../tree/query.ts";
import type { Rule } from "../../../tree/rule.ts";
import { kept, merged, overridden } from "../../../tree/trace.ts";
import type { MergeContext } from "../../engine.ts";
import { mergedIntoUnknown } from "../into-unknown.ts";
import {
  copied,
  DELETE_VALUES,
  directedMap,
  expectList,
  PATCH,
  RETAIN_KEYS,
  retainKeys,
  SET_ORDER,
  subjectOf,
} from "./directives.ts";
import { deleteValues, type ListMerge, mergeInOrder, mergeLists } from "./merge-lists.ts";
import { strategicRules as rules } from "./rules.ts";

/** kubectl looks a field up only when it has to merge it, and ignores case as Go's JSON library does. */
function fieldFor(type: Type | undefined, name: string, at: Node): Field {
  if (type?.kind === "object") {
    const field =
      type.fields.get(name) ?? [...type.fields].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
    if (field) return field;
  }
  const owner = type?.kind === "object" ? `a field of ${type.name.split(".").at(-1)}` : "a field that Kubernetes knows";
  const message = `\`${name}\` is not ${owner}, so kubectl cannot tell how to merge it. Correct its name, or use a merge patch.`;
  throw new Refusal("invalid-override", message, at.origin);
}

function listMerge(type: Type | undefined, name: string, at: Node, context: MergeContext): ListMerge {
  const field = fieldFor(type, name, at);
  // Go holds an optional object by a pointer, which kubectl takes for a list as well. Such a field has no default.
  if (field.type.kind === "list" || (field.type.kind === "object" && field.default === undefined)) {
    return { name, field, context, mergeItem: strategicMerge };
  }
  throw new Refusal(
    "invalid-override",
    `\`${name}\` is not a list in Kubernetes, so kubectl cannot merge it as one.`,
    at.origin,
  );
}

function orderedList(node: Node | undefined, name: string): ListNode | undefined {
  if (node) expectList(node, `To be ordered, \`${name}\``);
  return node;
}

/** A map that is being merged. */
class MapMerge {
  readonly entries: Map<string, Node>;
  removals: Removal[] = [];

  constructor(
    private readonly base: MapNode,
    private readonly type: Type | undefined,
    private readonly context: MergeContext,
  ) {
    this.entries = copyOfEntries(base);
  }

  setInOrder(name: string, value: Node | undefined, order: Node): void {
    expectList(order, `\`${SET_ORDER}/${name}\``);
    const [old, patch] = [this.entries.get(name), orderedList(value, name)];
    const merge = listMerge(this.type, name, order, this.context);
    if (old?.kind === "unknown") {
      this.context.note({ kind: "directive", node: order, rule: rules.setOrder });
      if (patch) this.set(name, patch);
      return;
    }
    const result = mergeInOrder(orderedList(old, name), patch, order, merge);
    if (result) this.entries.set(name, result);
  }

  deleteValues(name: string, values: Node): void {
    const old = this.entries.get(name);
    if (old?.kind === "list" && values.kind === "list") {
      this.entries.set(name, deleteValues(old, values, listMerge(this.type, name, values, this.context)));
    } else if (old?.kind === "unknown") {
      this.entries.set(name, mergedIntoUnknown(old, values, this.context));
    } else if (isNull(values) || sameType(old, values)) {
      this.set(name, values);
    } else {
      this.context.note({ kind: "no-effect", node: values, rule: rules.nothingToDelete });
    }
  }

  set(name: string, value: Node): void {
    const old = this.entries.get(name);
    const result = isNull(value) ? undefined : this.mergeValue(name, old, value);
    if (result) {
      this.entries.set(name, result);
    } else if (old) {
      this.entries.delete(name);
      this.removals.push({
        at: name,
        node: old,
        rule: isNull(value) ? rules.delete : rules.directiveOnAbsent,
        by: value.origin,
      });
    } else if (isNull(value) && !this.base.entries.has(name)) {
      this.context.note({ kind: "no-effect", node: value, rule: rules.nothingToDelete });
    }
  }

  private mergeValue(name: string, old: Node | undefined, value: Node): Node | undefined {
    const { type, context } = this;
    if (old?.kind === "map" && value.kind === "map") {
      const field = fieldFor(type, name, value);
      if (field.patchStrategy === "replace") return overridden(old, value, rules.atomicMap);
      if (value.entries.size === 0 && old.entries.size > 0) return kept(old, value, rules.emptyMap);
      return strategicMerge(old, value, field.type, context);
    }
    if (old?.kind === "list" && value.kind === "list")
      return mergeLists(old, value, listMerge(type, name, value, context));
    if (old?.kind === "unknown") {
      const byKey = type?.kind === "object" && type.fields.get(name)?.patchStrategy?.includes("merge");
      if (value.kind === "map" || (value.kind === "list" && byKey)) return mergedIntoUnknown(old, value, context);
    }
    const copy = copied(value, "drop", context);
    return copy && overridden(old, copy, rules.value);
  }
}

function sameType(a: Node | undefined, b: Node): boolean {
  return a?.kind === "scalar" && b.kind === "scalar"
    ? !isNull(a) && typeof a.value === typeof b.value
    : a?.kind === b.kind;
}

/** kubectl's strategic merge, with all its directives. `type` is the schema type of `base`. */
export function strategicMerge(
  base: MapNode,
  patch: MapNode,
  type: Type | undefined,
  context: MergeContext,
  rule: Rule = rules.map,
): MapNode {
  const directive = patch.entries.get(PATCH);
  if (directive) return directedMap(base, patch, directive, context);
  const merge = new MapMerge(base, type, context);
  const retained = patch.entries.get(RETAIN_KEYS);
  if (retained) merge.removals = retainKeys(merge.entries, patch, retained, context);

  for (const [key, order] of patch.entries) {
    if (!key.startsWith(SET_ORDER)) continue;
    const name = subjectOf(key, SET_ORDER, order);
    merge.setInOrder(name, patch.entries.get(name), order);
  }
  for (const [key, values] of patch.entries) {
    if (key.startsWith(DELETE_VALUES)) merge.deleteValues(subjectOf(key, DELETE_VALUES, values), values);
  }
  for (const [key, value] of patch.entries) {
    if (key === RETAIN_KEYS || key.startsWith(SET_ORDER) || key.startsWith(DELETE_VALUES)) continue;
    if (value.kind !== "list" || !patch.entries.has(`${SET_ORDER}/${key}`)) merge.set(key, value);
  }
  return merged(withEntries(base, merge.entries, merge.removals), patch, rule);
}
