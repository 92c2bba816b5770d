import type { Node } from "../../tree/node.ts";
import { asMap, child } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import { mergeRules as rules } from "./rules.ts";

const MOST_NAMED = 5;

/** The keys of `base` that `override` surely lacks. */
function lostKeys(base: Node | undefined, override: Node | undefined, prefix = ""): string[] {
  if (override?.kind === "unknown") return [];
  const keys = [...(asMap(base)?.entries.keys() ?? [])];
  return keys.filter((key) => !child(override, key)).map((key) => `\`${prefix}${key}\``);
}

/** The rule by which a map or a list takes the place of another, worded to say what is lost. */
export function wholeRule(key: string, base: Node, override: Node): Rule {
  const lostUnder = (part: string): string[] => lostKeys(child(base, part), child(override, part), `${part}.`);
  const requests = key === "resources" ? lostUnder("requests") : [];
  const lost = key === "resources" ? [...requests, ...lostUnder("limits")] : lostKeys(base, override);
  if (lost.length === 0) return worded(rules.whole, `Airflow does not merge inside \`${key}\`: it replaces it whole.`);
  const rule = requests.length > 0 ? rules.requestsLost : key === "securityContext" ? rules.securityLost : rules.whole;
  const more = lost.length > MOST_NAMED ? ` and ${lost.length - MOST_NAMED} more` : "";
  return worded(rule, `Airflow replaces \`${key}\` whole, which drops ${lost.slice(0, MOST_NAMED).join(", ")}${more}.`);
}
