import {
  all,
  atMost,
  type Check,
  byName,
  each,
  fields,
  notNegative,
  oneOf,
  optional,
  quoted,
  reportClash,
  reportMissing,
  reportNeed,
  required,
  Unique,
} from "./checks.ts";
import type { Place } from "./place.ts";
import { qualifiedName } from "./syntax.ts";

const MOST_RULES = 20;

const exitCodeOrder: Check = (list) => {
  const unique = new Unique("duplicate-entry", "exit code");
  let previous = -Infinity;
  for (const item of list.items) {
    const code = item.number(0);
    if (Number.isNaN(code)) continue;
    unique.add(item, String(code));
    if (code < previous)
      item.spelled(list).fail("invalid-value", "The exit codes are not in rising order.", "Sort them.");
    previous = code;
    const operator = list.parent?.get("operator");
    if (code === 0 && operator?.is("In"))
      item.fail("invalid-value", "The exit code 0 is no failure.", "Remove it.", operator);
  }
};

const status = oneOf("True", "False", "Unknown");

const failureRule = fields({
  action: required(oneOf("FailJob", "FailIndex", "Ignore", "Count")),
  onExitCodes: fields({ operator: required(oneOf("In", "NotIn")), values: required(all(atMost(255), exitCodeOrder)) }),
  onPodConditions: all(atMost(20), each(fields({ type: required(qualifiedName), status: optional(status) }))),
});

export function checkFailurePolicy(job: Place): void {
  const rules = job.get("podFailurePolicy").get("rules");
  if (!rules.isFilled) return;
  atMost(MOST_RULES)(rules);
  const pod = job.get("template").get("spec");
  const containers = byName(pod.get("containers"), pod.get("initContainers"));
  for (const rule of rules.items) {
    failureRule(rule);
    const [action, codes, conditions] = [rule.get("action"), rule.get("onExitCodes"), rule.get("onPodConditions")];
    const perIndex = job.get("backoffLimitPerIndex");
    if (action.is("FailIndex") && perIndex.isAbsent) reportNeed(action, perIndex, "set");
    if (codes.isSet && conditions.isFilled) reportClash(conditions.spelled(rule), codes);
    if (codes.isAbsent && conditions.isEmpty)
      rule.fail("missing-field", "The rule matches nothing.", "Set `onExitCodes` or `onPodConditions`.");
    const name = codes.get("containerName");
    if (name.isSet && containers?.has(name.text ?? "") === false) {
      name.fail(
        "missing-reference",
        `The pod has no container named ${quoted(name.text)}.`,
        "Name one of its containers, or remove `containerName`.",
      );
    }
  }
}

/** How many indexes `1,3-5` lists. NaN if they are malformed, out of order or not below `completions`. */
function countIndexes(text: string, completions: number): number {
  let [count, previous] = [0, -1];
  for (const range of text === "" ? [] : text.split(",")) {
    const [, from, to] = /^\+?(\d+)(?:-\+?(\d+))?$/.exec(range) ?? [];
    const [first, last] = [Number(from), Number(to ?? from)];
    if (!(first > previous) || (to !== undefined && last <= first) || last >= completions) return Number.NaN;
    count += last - first + 1;
    previous = last;
  }
  return count;
}

export function checkSuccessPolicy(job: Place, completions: number): void {
  const rules = job.get("successPolicy").get("rules");
  if (rules.isEmpty) reportMissing(rules);
  atMost(MOST_RULES)(rules);
  for (const rule of rules.items) {
    const [indexes, count] = [rule.get("succeededIndexes"), rule.get("succeededCount")];
    if (indexes.isAbsent && count.isAbsent)
      rule.fail("missing-field", "The rule is empty.", `Set ${indexes.label} or ${count.label}.`);
    const listed = indexes.isSet && indexes.text !== undefined ? countIndexes(indexes.text, completions) : Infinity;
    if (Number.isNaN(listed)) {
      indexes.fail(
        "invalid-value",
        `${quoted(indexes.text)} is not a list of this Job's indexes.`,
        "List rising indexes below `completions`, as in `0,2-4`.",
      );
    }
    notNegative(count);
    if (count.number() > listed || count.number() > completions) {
      count.fail("out-of-range", `${count.label} is more than the indexes that could succeed.`, "Lower it.");
    }
  }
}
