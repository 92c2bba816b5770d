import { satisfies } from "../../kubernetes/selector.ts";
import { all, type Check, each, evenIfAbsent, fields, oneOf, quoted } from "./checks.ts";
import { labels } from "./metadata.ts";
import type { Place } from "./place.ts";
import { isQualifiedName, labelKey, labelValue } from "./syntax.ts";

type Arity = "none" | "one" | "some";
const ARITY_TEXT: Record<Arity, string> = { none: "no values", one: "exactly one value", some: "at least one value" };

/** Checks a requirement's operator, and that it has as many values as that operator takes. */
export function operators(arities: Readonly<Record<string, Arity>>): Check {
  const known = new Map(Object.entries(arities));
  const supported = oneOf(...known.keys());
  return (requirement) => {
    const [operator, values] = [requirement.get("operator"), requirement.get("values")];
    const arity = known.get(operator.text ?? "");
    if (!arity) return supported(operator);
    const { length } = values.items;
    if (arity === "some" ? length > 0 : length === (arity === "one" ? 1 : 0)) return;
    const message = `The operator \`${operator.text}\` takes ${ARITY_TEXT[arity]}, and here it has ${length}.`;
    values.fail("invalid-selector", message, "Change `values` or the operator.", operator);
  };
}

export const SET_OPERATORS = { In: "some", NotIn: "some", Exists: "none", DoesNotExist: "none" } as const;

export const labelSelector = fields({
  matchLabels: labels,
  matchExpressions: each(
    all(operators(SET_OPERATORS), fields({ key: evenIfAbsent(labelKey), values: each(labelValue) })),
  ),
});

/** One condition of a selector. */
interface Term {
  readonly place: Place;
  readonly key: string;
  /** Whether a label's value, or its absence, meets it. */
  accepts(this: void, value: string | undefined): boolean;
}

export const equalityTerms = (map: Place): Term[] =>
  map.entries.map((place) => ({ place, key: place.key, accepts: (value) => place.isUnknown || value === place.text }));

/** Terms that are malformed or partly unknown are left out: they prove no mismatch. */
export function termsOf(selector: Place): Term[] {
  const terms = equalityTerms(selector.get("matchLabels")).filter(({ key }) => isQualifiedName(key));
  for (const place of selector.itemsOf("matchExpressions")) {
    const [key, operator = "", list] = [place.get("key").text, place.get("operator").text, place.get("values")];
    if (!key || !Object.hasOwn(SET_OPERATORS, operator) || [list, ...list.items].some((each) => each.isUnknown))
      continue;
    if (list.isEmpty === operator.endsWith("In")) continue;
    const requirement = { key, operator, values: list.items.map((item) => item.text ?? "") };
    terms.push({
      place,
      key,
      accepts: (value) => satisfies(new Map(value === undefined ? [] : [[key, value]]), requirement),
    });
  }
  return terms;
}

export function checkSelectsTemplate(terms: readonly Term[], template: Place): void {
  const own = template.get("metadata").get("labels");
  for (const { place, key, accepts } of terms) {
    const label = own.get(key);
    if (accepts(label.node && label.text)) continue;
    const state = label.node ? `has \`${key}: ${label.text}\`` : `has no label ${quoted(key)}`;
    const message = `The pod template ${state}, so the selector does not match the workload's own pods.`;
    label.spelled(own).fail("selector-mismatch", message, "Make the template's labels and the selector agree.", place);
  }
}

/** The selector of a controller, which must exist and match the controller's template. */
export function checkOwnSelector(selector: Place, template: Place): void {
  if (selector.get("matchLabels").isEmpty && selector.get("matchExpressions").isEmpty) {
    const message = selector.isAbsent
      ? "The workload has no `selector`."
      : "The `selector` is empty, so it would claim every pod.";
    selector.fail("invalid-selector", message, "Set `selector.matchLabels` to labels of the pod template.");
  }
  labelSelector(selector);
  checkSelectsTemplate(termsOf(selector), template);
}
