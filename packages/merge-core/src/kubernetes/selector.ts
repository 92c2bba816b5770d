import type { Node } from "../tree/node.ts";
import { asMap, child, itemsOf, stringOf } from "../tree/query.ts";

export interface Requirement {
  key: string;
  /** `In`, `NotIn`, `Exists` or `DoesNotExist`. Any other matches nothing. */
  operator: string;
  values: readonly string[];
}

export function satisfies(labels: ReadonlyMap<string, string>, { key, operator, values }: Requirement): boolean {
  const value = labels.get(key);
  const isListed = value !== undefined && values.includes(value);
  switch (operator) {
    case "In":
      return isListed;
    case "NotIn":
      return !isListed;
    case "Exists":
      return value !== undefined;
    default:
      return operator === "DoesNotExist" && value === undefined;
  }
}

/** The requirements of a LabelSelector object. */
export function requirementsOf(selector: Node | undefined): Requirement[] {
  const text = (node: Node | undefined): string => stringOf(node) ?? "";
  const labels = [...(asMap(child(selector, "matchLabels"))?.entries ?? [])];
  return [
    ...labels.map(([key, value]) => ({ key, operator: "In", values: [text(value)] })),
    ...itemsOf(child(selector, "matchExpressions")).map((expression) => ({
      key: text(child(expression, "key")),
      operator: text(child(expression, "operator")),
      values: itemsOf(child(expression, "values")).map(text),
    })),
  ];
}

const TERM = /\s*(?:!\s*([\w./-]+)|([\w./-]+)(?:\s*(!=|==?)\s*([\w.-]*)|\s+(in|notin)\s*\(([^()]*)\))?)\s*(?:,|$)/y;

/** Reads kubectl's `-l` syntax: `app=web,tier in (a, b),!legacy`. Gives nothing for text that is not a selector. */
export function parseSelector(text: string): Requirement[] | undefined {
  const requirements: Requirement[] = [];
  const source = text.trim();
  for (TERM.lastIndex = 0; TERM.lastIndex < source.length;) {
    const term = TERM.exec(source);
    if (!term) return undefined;
    const [, absentKey, key = "", comparison, value, setOperator, set] = term;
    const values = (value ?? set)?.split(",").map((item) => item.trim());
    if (absentKey) requirements.push({ key: absentKey, operator: "DoesNotExist", values: [] });
    else if (!values) requirements.push({ key, operator: "Exists", values: [] });
    else requirements.push({ key, operator: comparison === "!=" || setOperator === "notin" ? "NotIn" : "In", values });
  }
  return requirements;
}
