import { Refusal } from "../../../refusal.ts";
import { map, type MapNode, type Node, type Removal, withEntries, withItems, withoutKeys } from "../../../tree/node.ts";
import { child, describe, isNull, valueOf } from "../../../tree/query.ts";
import { overridden, replaced } from "../../../tree/trace.ts";
import type { MergeContext } from "../../engine.ts";
import { strategicRules as rules } from "./rules.ts";

export const PATCH = "$patch";
export const RETAIN_KEYS = "$retainKeys";
export const SET_ORDER = "$setElementOrder";
export const DELETE_VALUES = "$deleteFromPrimitiveList";

export function actionOf(directive: Node): "delete" | "replace" {
  const action = valueOf(directive);
  if (action === "delete" || action === "replace") return action;
  const message = `kubectl takes \`$patch: delete\` or \`$patch: replace\`, and this is ${describe(directive)}. To merge, leave \`$patch\` out.`;
  throw new Refusal("invalid-override", message, directive.origin);
}

/** The field that a key such as `$setElementOrder/env` is about. */
export function subjectOf(key: string, prefix: string, value: Node): string {
  if (key[prefix.length] === "/") return key.slice(prefix.length + 1);
  throw new Refusal(
    "invalid-override",
    `\`${key}\` names no list. Write \`${prefix}/\` and the list's name.`,
    value.origin,
  );
}

export function expectList(node: Node, what: string): asserts node is Extract<Node, { kind: "list" }> {
  if (node.kind === "list") return;
  throw new Refusal("invalid-override", `${what} must be a list, and this is ${describe(node)}.`, node.origin);
}

/** What `$patch` on a map makes of it. */
export function directedMap(base: MapNode, patch: MapNode, directive: Node, context: MergeContext): MapNode {
  const deletes = actionOf(directive) === "delete";
  const body = withoutKeys(patch, [PATCH]);
  context.note({ kind: "directive", node: directive, rule: deletes ? rules.deleteMap : rules.replaceMap });
  if (!deletes) {
    const result = overridden(base, body, rules.replaceMap);
    return result.kind === "map" ? result : base;
  }
  for (const node of body.entries.values()) context.note({ kind: "no-effect", node, rule: rules.besideDelete });
  return replaced(base, map(new Map(), patch.origin), rules.deleteMap);
}

/** Takes the keys that `$retainKeys` does not list out of `entries`. */
export function retainKeys(entries: Map<string, Node>, patch: MapNode, listed: Node, context: MergeContext): Removal[] {
  expectList(listed, "`$retainKeys`");
  const retained = new Set(
    listed.items.map((item) => {
      if (item.kind === "scalar") return item.value;
      throw new Refusal("invalid-override", `\`$retainKeys\` lists keys, and this is ${describe(item)}.`, item.origin);
    }),
  );
  for (const [key, value] of patch.entries) {
    if (retained.has(key) || isNull(value)) continue;
    if (key === RETAIN_KEYS || key.startsWith(SET_ORDER) || key.startsWith(DELETE_VALUES)) continue;
    const message = `\`$retainKeys\` must list every key that the patch sets beside it. Add \`${key}\` to it.`;
    throw new Refusal("invalid-override", message, value.origin);
  }
  context.note({ kind: "directive", node: listed, rule: rules.retainKeys });
  const removals: Removal[] = [];
  for (const [key, node] of entries) {
    if (retained.has(key)) continue;
    entries.delete(key);
    // A `null` for the same key says so more directly.
    const deletion = patch.entries.get(key);
    removals.push({ at: key, node, rule: deletion ? rules.delete : rules.retainKeys, by: (deletion ?? listed).origin });
  }
  return removals;
}

/** A part of a patch that has nothing to merge with. Every map that holds `$patch` is dropped from it. */
export function copied(node: Node, nulls: "keep" | "drop", context: MergeContext): Node | undefined {
  if (node.kind === "list") {
    return withItems(
      node,
      node.items.flatMap((item) => copied(item, nulls, context) ?? []),
    );
  }
  if (node.kind !== "map") return node;
  const directive = child(node, PATCH);
  if (directive && !(nulls === "drop" && isNull(directive))) {
    const rule = valueOf(directive) === "delete" ? rules.nothingToDelete : rules.directiveOnAbsent;
    context.note({ kind: "no-effect", node, rule });
    return undefined;
  }
  const entries = new Map<string, Node>();
  for (const [key, value] of node.entries) {
    if (nulls === "drop" && isNull(value)) {
      context.note({ kind: "no-effect", node: value, rule: rules.nothingToDelete });
      continue;
    }
    const copy = copied(value, nulls, context);
    if (copy) entries.set(key, copy);
  }
  return withEntries(node, entries);
}
