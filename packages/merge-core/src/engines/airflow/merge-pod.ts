import { type ListNode, type MapNode, type Node, withItems } from "../../tree/node.ts";
import { child, isNull, itemsOf, stringOf, valueOf } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import { added, kept, merged, replaced } from "../../tree/trace.ts";
import { isTruthy } from "./convert-value.ts";
import {
  appended,
  type FieldMerge,
  mergedByKey,
  mergeEntries,
  mergeModel,
  type Merging,
  uncertain,
} from "./merge-fields.ts";
import { type Model, podModel } from "./models.ts";
import { mergeRules as rules } from "./rules.ts";

const APPENDED_IN_CONTAINER = new Set(["env", "envFrom", "ports", "volumeMounts", "volumeDevices"]);

function renamed(base: Node, override: Node): Node | undefined {
  const [from, to] = [stringOf(base), stringOf(override)];
  if (!from || !to || from === to) return undefined;
  const text = `Airflow pairs containers by position, so this renamed \`${from}\` to \`${to}\`.`;
  return replaced(base, override, worded(rules.renamed, text));
}

function mergeContainer(base: Node, override: Node, model: Model, merging: Merging, rule: Rule): Node {
  if (isNull(base)) return replaced(base, override, rule);
  // Airflow gets past a null container unless it has a list to copy into it.
  const hasList = (key: string): boolean => itemsOf(child(base, key)).length > 0;
  if (isNull(override) && ![...APPENDED_IN_CONTAINER].some(hasList)) return kept(base, override, rules.nullKeeps);
  return mergeModel(base, override, model, merging, rule, (key, old, value) => {
    if (key === "name") return renamed(old, value);
    return APPENDED_IN_CONTAINER.has(key) && isTruthy(value) ? appended(old, value) : undefined;
  });
}

/** An unknown that stands for any number of items, so that no later item has a known position. */
const isSplat = (item: Node): boolean => item.kind === "unknown" && item.expression.startsWith("*");

function mergeByPosition(base: ListNode, override: ListNode, model: Model, merging: Merging): Node {
  const shifts = (one: ListNode, other: ListNode): boolean => one.items.slice(0, other.items.length).some(isSplat);
  if (shifts(base, override) || shifts(override, base)) return uncertain(base, override);
  const items = [...base.items];
  override.items.forEach((item, index) => {
    const old = items[index];
    items[index] = old
      ? mergeContainer(old, item, model, merging, rules.byPosition)
      : added(item, rules.extraContainer);
  });
  return merged(withItems(base, items), override, rules.byPosition);
}

function mergeByName(base: ListNode, override: ListNode, model: Model, merging: Merging): Node {
  const nameOf = (item: Node): unknown => valueOf(child(item, "name"));
  const isNameless = (item: Node): boolean => (child(item, "name") ?? item).kind === "unknown";
  if (base.items.length > 0 && [...base.items, ...override.items].some(isNameless)) return uncertain(base, override);
  const lastOfName = new Map(override.items.map((item) => [nameOf(item), item]));
  const baseNames = new Set(base.items.map(nameOf));
  const items = base.items.map((item) => {
    const match = lastOfName.get(nameOf(item));
    return match ? mergeContainer(item, match, model, merging, rules.initByName) : item;
  });
  for (const item of override.items) {
    if (!baseNames.has(nameOf(item))) items.push(added(item, rules.initAdded));
    else if (lastOfName.get(nameOf(item)) !== item)
      merging.note({ kind: "no-effect", node: item, rule: rules.initSuperseded });
  }
  return merged(withItems(base, items), override, rules.initByName);
}

const specFields =
  (merging: Merging): FieldMerge =>
  (key, base, override, type) => {
    if (key === "containers" && override.kind === "list" && override.items.length === 0) {
      merging.note({ kind: "directive", node: override, rule: rules.noContainers });
      return base;
    }
    if (!isTruthy(override) || type.kind !== "list" || type.of.kind !== "model") return undefined;
    if (key === "volumes") return appended(base, override);
    if (key !== "containers" && key !== "initContainers") return undefined;
    if (key === "initContainers" && merging.initContainers === "append")
      return appended(base, override, rules.initAppended);
    // What is not a list is unknown or refused, just as when it is appended.
    if (base.kind !== "list" || override.kind !== "list") {
      return override.kind === "unknown" ? uncertain(base, override) : appended(base, override);
    }
    return (key === "containers" ? mergeByPosition : mergeByName)(base, override, type.of, merging);
  };

const metadataFields: FieldMerge = (key, base, override) =>
  (key === "labels" || key === "annotations") && isTruthy(override) ? mergedByKey(base, override) : undefined;

/** What Airflow's `PodGenerator.reconcile_pods` makes of two pods that it has read. */
export function mergePod(base: MapNode, override: MapNode, merging: Merging): MapNode {
  const pod = mergeEntries(base, override, podModel(), merging, (key, old, value, type) => {
    if (type.kind !== "model" || key === "status" || (merging.isPlainDict(value) && !isTruthy(value))) return undefined;
    return mergeModel(old, value, type, merging, rules.fields, key === "spec" ? specFields(merging) : metadataFields);
  });
  return merged(pod, override, rules.fields);
}
