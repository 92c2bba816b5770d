import { childType, type Type } from "../../kubernetes/schema.ts";
import { Refusal } from "../../refusal.ts";
import {
  copyOfEntries,
  type ListNode,
  type MapNode,
  type Node,
  type Removal,
  scalar,
  type ScalarNode,
  withEntries,
  withItems,
  withoutKeys,
} from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, describe, isNull, valueOf } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { converted, kept, merged, overridden } from "../../tree/trace.ts";
import type { MergeContext } from "../engine.ts";
import { mergedIntoUnknown } from "../kubectl/into-unknown.ts";
import { PATCH } from "../kubectl/strategic/directives.ts";
import { invalidAt } from "../patch-text.ts";
import { isBlank } from "./item-list.ts";
import { pairItems } from "./pair-items.ts";
import { kustomizeRules as rules } from "./rules.ts";
import { kustomizeTypeOf, mergeKeysOf } from "./schema.ts";
import type { Spelling } from "./spelling.ts";

const DIRECTIVES = new Map<unknown, Rule>([
  ["delete", rules.deleteDirective],
  ["replace", rules.replaceDirective],
  ["merge", rules.mergeDirective],
]);

function ruleOf(directive: Node): Rule {
  const rule = DIRECTIVES.get(valueOf(directive));
  if (rule) return rule;
  const message = `\`$patch\` must be \`delete\`, \`replace\` or \`merge\`, and this is ${describe(directive)}.`;
  throw new Refusal("invalid-override", message, directive.origin);
}

/**
 * kustomize's strategic merge. It walks the whole base, whatever the patch mentions.
 * A part of the patch that the base lacks is merged with itself, so `base` and `patch` may be one node.
 */
export class Merge {
  /** @param by What to blame for a change that no line of the patch asks for. */
  constructor(
    private readonly spelling: Spelling,
    private readonly context: MergeContext,
    private readonly by: Origin,
  ) {}

  /** Gives nothing where the field or item goes. `keys` is set for a list that is merged item by item. */
  node(
    base: Node | undefined,
    patch: Node | undefined,
    type: Type | undefined,
    name: string,
    keys?: readonly string[],
  ): Node | undefined {
    // This is what nearly all of a base comes to.
    if (!patch && base?.kind === "map") return this.entries(base, undefined, type ?? kustomizeTypeOf(base));
    if (isNull(patch)) return undefined;
    if (!patch && base?.kind === "scalar" && typeof base.value !== "string" && this.spelling.isUntyped(base))
      return base.plain ? converted(base, scalar(base.plain, base.origin), rules.untyped, this.by) : base;
    const old = isNull(base) ? undefined : base;
    if (old && patch && old.kind !== patch.kind) return this.otherShape(old, patch, name, keys);
    const node = old ?? patch;
    if (!node) return base && this.spelling.textOf(base) !== "" ? base : undefined;
    if (node.kind === "map" && patch?.kind === "map") return this.map(old && node, patch, type);
    if (node.kind === "list" && keys)
      return this.list(node, old !== undefined, patch?.kind === "list" ? patch : undefined, type, name, keys);
    if (!old || !patch || old.origin === patch.origin) return node;
    if (old.kind === "scalar" && patch.kind === "scalar")
      return overridden(old, this.quotedLike(old, patch), rules.value);
    return overridden(old, patch, rules.atomicList);
  }

  private otherShape(base: Node, patch: Node, name: string, keys: readonly string[] | undefined): Node {
    if (base.kind === "unknown") {
      return patch.kind === "map" || keys
        ? mergedIntoUnknown(base, patch, this.context)
        : overridden(base, patch, rules.value);
    }
    const message = `\`${name}\` holds ${describe(base)}, and kustomize cannot put ${describe(patch)} over it. Write it in the same shape, or use a JSON 6902 patch.`;
    throw new Refusal("invalid-override", message, patch.origin);
  }

  private quotedLike(base: ScalarNode, patch: ScalarNode): ScalarNode {
    const text = this.spelling.textOf(patch);
    if (text === patch.value || !this.spelling.isQuoted(base)) return patch;
    return converted(patch, scalar(text, patch.origin), rules.quoting, patch.origin);
  }

  private noteDeletion(node: Node, exists: boolean): undefined {
    this.context.note(
      exists
        ? { kind: "directive", node, rule: rules.deleteDirective }
        : { kind: "no-effect", node, rule: rules.nothingToDelete },
    );
    return undefined;
  }

  private map(base: MapNode | undefined, patch: MapNode, declared: Type | undefined): Node | undefined {
    const type = declared ?? kustomizeTypeOf(base) ?? kustomizeTypeOf(patch);
    const old = base === patch ? undefined : base;
    const directive = patch.entries.get(PATCH);
    // Where the base has nothing, a directive that kustomize does not know is data.
    const rule = directive && (base ? ruleOf(directive) : DIRECTIVES.get(valueOf(directive)));
    if (rule === rules.deleteDirective) return this.noteDeletion(patch, old !== undefined);
    let body = patch;
    if (directive && rule) {
      this.context.note({ kind: "directive", node: directive, rule });
      body = withoutKeys(patch, [PATCH]);
    }
    if (!old) return this.entries(body, body, type);
    if (rule === rules.replaceDirective) return overridden(old, this.entries(body, body, type), rule);
    const result = this.entries(old, body, type);
    return patch.entries.size === 0 && old.entries.size > 0
      ? kept(result, patch, rules.empty)
      : merged(result, patch, rules.map);
  }

  private field(
    holder: MapNode,
    type: Type | undefined,
    key: string,
    old: Node | undefined,
    value: Node | undefined,
  ): Node | undefined {
    if (key === "") {
      const message = "kustomize cannot merge a map that has an empty key. Give this value a key, or remove it.";
      throw invalidAt((old ?? value ?? holder).origin, message);
    }
    const shape = (old && !isNull(old) ? old : value)?.kind;
    const keys = shape === "list" || shape === "unknown" ? mergeKeysOf(type, key) : undefined;
    const result = this.node(old, value, shape === "scalar" ? undefined : childType(type, key), key, keys);
    if (value && isNull(value) && (!old || old === value)) {
      this.context.note({ kind: "no-effect", node: value, rule: rules.nothingToDelete });
    }
    const isNew = result && result !== old && value && old !== value && (!old || isNull(old));
    return isNew ? overridden(old, result, rules.value) : result;
  }

  private removal(key: string, old: Node, value: Node | undefined): Removal {
    const rule = value ? (isNull(value) ? rules.delete : rules.deleteDirective) : rules.blank;
    return { at: key, node: old, rule, by: value?.origin ?? this.by };
  }

  entries(base: MapNode, patch: MapNode | undefined, type: Type | undefined): MapNode {
    let entries: Map<string, Node> | undefined;
    let removals: Removal[] | undefined;
    const visit = (old: Node | undefined, key: string): void => {
      const value = patch?.entries.get(key);
      // Most of a base is text that the patch does not mention, and kustomize leaves that as it is.
      if (!value && key !== "" && old?.kind === "scalar" && typeof old.value === "string") return;
      const result = this.field(base, type, key, old, value);
      if (result === old) return;
      entries ??= copyOfEntries(base);
      if (result) entries.set(key, result);
      else entries.delete(key);
      if (!result && old && old !== value) (removals ??= []).push(this.removal(key, old, value));
    };
    base.entries.forEach(visit);
    if (patch !== base) patch?.entries.forEach((_value, key) => base.entries.has(key) || visit(undefined, key));
    return entries ? withEntries(base, entries, removals) : base;
  }

  private list(
    list: ListNode,
    exists: boolean,
    patch: ListNode | undefined,
    type: Type | undefined,
    name: string,
    keys: readonly string[],
  ): Node | undefined {
    const { spelling, context, by } = this;
    const itemType = childType(type, 0);
    const mergeItem = (base: Node | undefined, change: Node | undefined) => this.node(base, change, itemType, name);
    const pairing = { name, keys, spelling, context, by, mergeItem };
    // Only the first item with `$patch` can speak for the list, and only if it holds nothing else.
    const marker = exists ? patch?.items.find((item) => child(item, PATCH)) : undefined;
    const directive = marker?.kind === "map" && marker.entries.size === 1 ? child(marker, PATCH) : undefined;
    if (!patch || !directive) return pairItems(list, patch, pairing);

    const rule = ruleOf(directive);
    if (rule === rules.deleteDirective) return this.noteDeletion(patch, list !== patch);
    const items = patch.items.filter((node) => {
      const goes = isBlank(node) || valueOf(child(node, PATCH)) === valueOf(directive);
      if (goes) context.note({ kind: "directive", node, rule });
      return !goes;
    });
    const body = withItems(patch, items);
    if (list === patch) return pairItems(body, body, pairing);
    return rule === rules.replaceDirective
      ? overridden(list, pairItems(body, body, pairing), rule)
      : pairItems(list, body, pairing);
  }
}
