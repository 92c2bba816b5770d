import {
  all,
  between,
  type Check,
  each,
  evenIfAbsent,
  fields,
  oneOf,
  optional,
  positive,
  present,
  quoted,
  reportNeed,
  required,
  Unique,
} from "./checks.ts";
import { labels } from "./metadata.ts";
import type { Place } from "./place.ts";
import { labelSelector, operators, SET_OPERATORS } from "./selectors.ts";
import { dnsLabel, dnsSubdomain, labelKey, labelValue, qualifiedName } from "./syntax.ts";

const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution";

const weight = required(between(1, 100));
const nodeOperators = operators({ ...SET_OPERATORS, Gt: "one", Lt: "one" });
const matchFields = each(
  fields({ key: required(oneOf("metadata.name")), values: each(dnsSubdomain) }, operators({ In: "one", NotIn: "one" })),
);
const nodeTerm = (table: Record<string, Check>): Check =>
  fields({ matchExpressions: each(fields({ key: required(labelKey), ...table }, nodeOperators)), matchFields });

const nodeAffinity = fields({
  [REQUIRED]: fields({ nodeSelectorTerms: required(each(nodeTerm({ values: each(labelValue) }))) }),
  [PREFERRED]: each(fields({ weight, preference: nodeTerm({}) })),
});

const namespaces: Check = (list) => {
  for (const item of list.items) dnsLabel(item.spelled(list.parent ?? list, ".namespace"));
};
const podTerm = fields({
  labelSelector,
  namespaceSelector: labelSelector,
  namespaces,
  topologyKey: required(labelKey),
});
const podAffinity = fields({
  [REQUIRED]: each(podTerm),
  [PREFERRED]: each(fields({ weight, podAffinityTerm: evenIfAbsent(podTerm) })),
});

const tolerationOperator = oneOf("Equal", "Exists");
const toleration = fields(
  { key: optional(labelKey), effect: optional(oneOf("NoSchedule", "PreferNoSchedule", "NoExecute")) },
  (place) => {
    const [key, operator, value, effect] = [
      place.get("key"),
      place.get("operator"),
      place.get("value"),
      place.get("effect"),
    ];
    if (operator.is("Exists")) {
      if (value.isFilled) reportNeed(value.spelled(operator), operator, "`Equal`");
    } else if (!operator.isEmpty && !operator.is("Equal")) tolerationOperator(operator);
    else if (key.isEmpty) {
      operator.fail(
        "conflicting-fields",
        "A toleration without a `key` needs the operator `Exists`.",
        "Add a `key`, or set `operator: Exists` to tolerate every taint.",
        key,
      );
    } else labelValue(value.spelled(operator));
    const seconds = place.get("tolerationSeconds");
    if (seconds.isSet && !effect.is("NoExecute")) reportNeed(seconds.spelled(effect), effect, "`NoExecute`");
  },
);

const inclusionPolicy = oneOf("Honor", "Ignore");
const spreadConstraint = fields({
  maxSkew: required(positive),
  topologyKey: present,
  whenUnsatisfiable: required(oneOf("DoNotSchedule", "ScheduleAnyway")),
  minDomains: positive,
  nodeAffinityPolicy: inclusionPolicy,
  nodeTaintsPolicy: inclusionPolicy,
  labelSelector,
});

const spreadPairs: Check = (list) => {
  const pairs = new Unique("duplicate-entry", "spread constraint");
  // The server blames the earlier of two.
  for (const item of list.items.toReversed()) {
    const [key, action, domains] = [item.get("topologyKey"), item.get("whenUnsatisfiable"), item.get("minDomains")];
    if (key.text && action.text)
      pairs.add(key.spelled(item, ".{topologyKey, whenUnsatisfiable}"), `${key.text}, ${action.text}`);
    if (domains.isSet && !action.is("DoNotSchedule")) reportNeed(domains, action, "`DoNotSchedule`");
  }
};

const schedulingGates: Check = (list) => {
  const names = new Unique("duplicate-entry", "scheduling gate");
  for (const gate of list.items) {
    const name = gate.get("name").spelled(gate);
    qualifiedName(name);
    names.add(name);
  }
};

export const SCHEDULING_FIELDS = {
  nodeName: optional(dnsSubdomain),
  nodeSelector: labels,
  affinity: fields({ nodeAffinity, podAffinity, podAntiAffinity: podAffinity }),
  tolerations: each(toleration),
  topologySpreadConstraints: all(each(spreadConstraint), spreadPairs),
  schedulingGates,
  priorityClassName: optional(dnsSubdomain),
  preemptionPolicy: oneOf("PreemptLowerPriority", "Never"),
};

function checkTermKeys(term: Place, podLabels: Place | undefined): void {
  const [selector, matching, mismatching] = [
    term.get("labelSelector"),
    term.get("matchLabelKeys"),
    term.get("mismatchLabelKeys"),
  ];
  if (matching.isEmpty && mismatching.isEmpty) return;
  for (const list of [matching, mismatching]) {
    if (list.isFilled && selector.isAbsent) reportNeed(list, selector, "set");
    else each(labelKey)(list);
  }
  const uses = new Map<string | undefined, number>();
  const count = (key: string | undefined): unknown => uses.set(key, (uses.get(key) ?? 0) + 1);
  for (const { key } of selector.get("matchLabels").entries) count(key);
  for (const expression of selector.get("matchExpressions").items) count(expression.get("key").text);
  // Before it validates a Pod, the server adds to the selector each of these keys that the Pod has as a label.
  for (const { text } of matching.items) if (text && podLabels?.get(text).isSet) count(text);
  const opposed = new Map(mismatching.items.map((item) => [item.text, item]));
  for (const item of new Map(matching.items.map((key) => [key.text, key])).values()) {
    if (!item.text) continue;
    const other = opposed.get(item.text);
    if (other)
      item.fail(
        "conflicting-fields",
        `${quoted(item.text)} is to match and to mismatch.`,
        "Keep it in one list.",
        other,
      );
    if (selector.isSet && (uses.get(item.text) ?? 0) > 1) {
      const message = `${quoted(item.text)} is in both \`matchLabelKeys\` and \`labelSelector\`.`;
      item.spelled(term, `[${item.step}]`).fail("conflicting-fields", message, "Keep it in one of them.", selector);
    }
  }
}

/** `podLabels` are given for a Pod that is still to be created, and not for a template. */
export function checkLabelKeys(spec: Place, podLabels: Place | undefined): void {
  for (const constraint of spec.itemsOf("topologySpreadConstraints")) checkTermKeys(constraint, podLabels);
  if (!spec.find("affinity")) return;
  for (const key of ["podAffinity", "podAntiAffinity"]) {
    const rules = spec.get("affinity").get(key);
    for (const term of rules.get(REQUIRED).items) checkTermKeys(term, podLabels);
    for (const item of rules.get(PREFERRED).items) checkTermKeys(item.get("podAffinityTerm"), podLabels);
  }
}
