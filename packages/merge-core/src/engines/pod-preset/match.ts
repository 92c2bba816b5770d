import { type Requirement, satisfies } from "../../kubernetes/selector.ts";
import { identityOf, labelsOf } from "../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { child, nodeAt, stringOf } from "../../tree/query.ts";
import { type Rule, worded } from "../../tree/rule.ts";
import type { Preset } from "./preset.ts";
import { presetRules as rules } from "./rules.ts";

export const ANNOTATION_PREFIX = "podpreset.admission.kubernetes.io/";
const EXCLUDE = `${ANNOTATION_PREFIX}exclude`;
const MIRROR = "kubernetes.io/config.mirror";

function wanted({ key, operator, values }: Requirement): string {
  if (operator === "Exists") return `a label \`${key}\``;
  if (operator === "DoesNotExist") return `no label \`${key}\``;
  const listed = values.map((value) => `\`${value}\``).join(" or ");
  return `\`${key}\` ${operator === "In" ? "to be" : "not to be"} ${listed}`;
}

const isUnknownAt = (root: Node | undefined, [step, ...rest]: readonly string[]): boolean =>
  root?.kind === "unknown" || (root !== undefined && step !== undefined && isUnknownAt(child(root, step), rest));

/** Why a preset passes a pod by, or nothing if it applies. A pod template has its workload's namespace. */
export function whyNot(preset: Preset, pod: MapNode, workload: MapNode): Rule | undefined {
  const because = (rule: Rule, reason: string): Rule =>
    worded(rule, `The preset \`${preset.name}\` does not apply: ${reason}.`);
  const annotations = nodeAt(pod, ["metadata", "annotations"]);
  if (child(annotations, MIRROR)) return because(rules.optedOut, `\`${MIRROR}\` marks the pod as a mirror pod`);
  if (stringOf(child(annotations, EXCLUDE)) === "true")
    return because(rules.optedOut, `the pod opts out with \`${EXCLUDE}\``);

  const isNamespaceUnknown = isUnknownAt(workload, ["metadata", "namespace"]);
  const namespace = identityOf(workload).namespace || "default";
  if (!isNamespaceUnknown && namespace !== preset.namespace) {
    return because(
      rules.otherNamespace,
      `it is in the namespace \`${preset.namespace}\`, and the pod is in \`${namespace}\``,
    );
  }
  const labels = labelsOf(pod);
  const decided = preset.requirements.filter(({ key }) => !isUnknownAt(pod, ["metadata", "labels", key]));
  const unmet = decided.find((requirement) => !satisfies(labels, requirement));
  if (unmet) {
    const found = labels.has(unmet.key) ? `\`${unmet.key}: ${labels.get(unmet.key)}\`` : "no such label";
    return because(rules.notSelected, `its selector needs ${wanted(unmet)}, and the pod has ${found}`);
  }
  if (!isNamespaceUnknown && decided.length === preset.requirements.length) return undefined;
  return worded(
    rules.uncertain,
    `Whether the preset \`${preset.name}\` applies depends on an unknown value, so it is left out.`,
  );
}

export function whyMatched({ name, namespace, requirements }: Preset): Rule {
  const selector =
    requirements.length > 0 ? "its selector matches the pod's labels" : "its empty selector matches every pod";
  return worded(
    rules.matched,
    `The preset \`${name}\` matches: it is in the pod's namespace \`${namespace}\`, and ${selector}.`,
  );
}
