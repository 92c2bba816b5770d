// The user wrote a manifest and never sees the patch, so the record of its merge is told in the words of apply.
import { list, map, type Node, type Removal, scalar, type Step, unknown } from "../../../tree/node.ts";
import type { Origin, Source } from "../../../tree/origin.ts";
import type { Rule } from "../../../tree/rule.ts";
import { strategicRules } from "../../kubectl/strategic/rules.ts";
import { clientRules as rules } from "../rules.ts";

const IN_OTHER_WORDS = new Map<string, Rule>([
  [strategicRules.map.id, rules.merge],
  [strategicRules.keyedList.id, rules.merge],
  [strategicRules.set.id, rules.merge],
  [strategicRules.value.id, rules.value],
  [strategicRules.newItem.id, rules.value],
  [strategicRules.atomicList.id, rules.wholeList],
  [strategicRules.firstDuplicate.id, rules.duplicate],
  [strategicRules.duplicateInPatch.id, rules.duplicate],
  [strategicRules.delete.id, rules.null],
  [strategicRules.nothingToDelete.id, rules.nothingToDelete],
]);

export const reworded = (rule: Rule, by: Origin): Rule => by.madeBy ?? IN_OTHER_WORDS.get(rule.id) ?? rule;

export function withApplyRules(node: Node, source: Source): Node {
  const isOurs = ({ by, rule }: Step | Removal): boolean =>
    by.source === source && rule.id.startsWith("strategic-merge/");
  if (node.kind !== "list" && !node.steps.some(isOurs)) return node;
  const reword = <Entry extends Step | Removal>(entry: Entry): Entry =>
    isOurs(entry) ? { ...entry, rule: reworded(entry.rule, entry.by) } : entry;
  // An item of the patch has to restate its key, which the manifest has done already.
  const steps = node.steps
    .filter((step) => !(isOurs(step) && step.effect === "repeated" && step.by.madeBy))
    .map(reword);
  switch (node.kind) {
    case "scalar":
      return scalar(node.value, node.origin, node.plain, steps);
    case "unknown":
      return unknown(node.expression, node.origin, steps);
    case "list":
      return list(
        node.items.map((item) => withApplyRules(item, source)),
        node.origin,
        steps,
        node.removals.map(reword),
      );
    case "map": {
      const entries = Array.from(node.entries, ([key, entry]) => [key, withApplyRules(entry, source)] as const);
      return map(new Map(entries), node.origin, steps, node.removals.map(reword));
    }
  }
}
