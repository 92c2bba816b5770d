import type { Target } from "../composition.ts";
import { parseSelector, satisfies } from "../kubernetes/selector.ts";
import { identityOf, labelsOf } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import type { MapNode } from "../tree/node.ts";
import { type Source, wholeOf } from "../tree/origin.ts";

export interface Matcher {
  readonly target: Target;
  matches(object: MapNode): boolean;
}

export function matcherFor(target: Target, source: Source): Matcher {
  const requirements = parseSelector(target.labelSelector ?? "");
  if (!requirements) {
    const message = `\`${target.labelSelector}\` is not a label selector. Write it as for \`kubectl -l\`: \`app=web,tier in (a, b)\`.`;
    throw new Refusal("invalid-option", message, wholeOf(source));
  }
  const matches = (object: MapNode): boolean => {
    const { kind, name, namespace = "default" } = identityOf(object);
    if (target.name && target.name !== name) return false;
    if (target.kind && target.kind.toLowerCase() !== kind?.toLowerCase()) return false;
    if (target.namespace && target.namespace !== namespace) return false;
    if (requirements.length === 0) return true;
    const labels = labelsOf(object);
    return requirements.every((requirement) => satisfies(labels, requirement));
  };
  return { target, matches };
}

/** "Deployment/web in the namespace shop" */
export function describeTarget({ kind, name, namespace, labelSelector }: Target): string {
  return [
    name ? `${kind || "workload"}/${name}` : `a ${kind || "workload"}`,
    namespace && `in the namespace ${namespace}`,
    labelSelector && `with the labels ${labelSelector}`,
  ]
    .filter(Boolean)
    .join(" ");
}
