import { readPython } from "../../../formats/python/read-python.ts";
import { expressionOf, isNone, type Value } from "../../../formats/python/value.ts";
import { LIMITS } from "../../../limits.ts";
import { Refusal } from "../../../refusal.ts";
import { type ExpansionBudget, tooDeep } from "../../../tree/budget.ts";
import { list, map, type Node, scalar, unknown } from "../../../tree/node.ts";
import { type Origin, type Source, wholeOf } from "../../../tree/origin.ts";
import { worded } from "../../../tree/rule.ts";
import type { Note } from "../../../tree/trace.ts";
import type { LayerSettings } from "../../engine.ts";
import { liftToRoot } from "../../patch-text.ts";
import { findModel } from "../models.ts";
import { readingRules as rules } from "../rules.ts";
import type { WrittenPod } from "../written-pod.ts";
import { findOverrides, type Site } from "./find-overrides.ts";
import { libraries } from "./libraries.ts";

/** A value with a manifest's keys in place of Python's attributes. `models` collects the maps that were objects. */
function toTree(root: Value, budget: ExpansionBudget, models: Set<Origin>): Node {
  const built = new Map<Value, Node>();
  const build = (value: Value, depth: number): Node => {
    if (value.kind === "scalar") return scalar(value.value, value.origin, value.plain);
    if (value.kind === "unknown" && value.fault) throw value.fault;
    if (value.kind !== "list" && value.kind !== "dict") return unknown(expressionOf(value), value.origin);
    if (value.lost) return build(value.lost, depth);
    if (depth >= LIMITS.depth) throw tooDeep(value.origin);
    if (value.kind === "list")
      return list(
        value.items.map((item) => visit(item, depth + 1)),
        value.origin,
      );
    const model = findModel(value.className ?? "");
    if (model) models.add(value.origin);
    const keys = model && new Map(Array.from(model.fields.values(), ({ attribute, key }) => [attribute, key]));
    const entries = new Map<string, Node>();
    for (const [name, entry] of value.entries) {
      const key = keys ? keys.get(name) : name;
      if (key !== undefined) entries.set(key, visit(entry, depth + 1));
    }
    return map(entries, value.origin);
  };
  const visit = (value: Value, depth: number): Node => {
    const known = built.get(value);
    if (known) budget.copy(known, depth, value.origin);
    const node = known ?? build(value, depth);
    built.set(value, node);
    return node;
  };
  return visit(root, 0);
}

const isEmpty = (value: Value): boolean =>
  value.kind === "scalar"
    ? !value.value
    : value.kind === "dict" && !value.className && !value.lost && value.entries.size === 0;

function podOf({ form, value }: Site): Value | undefined {
  if (form !== "executor_config" || (value.kind !== "dict" && value.kind !== "list" && value.kind !== "scalar"))
    return value;
  if (value.kind !== "dict" || value.className) {
    throw new Refusal(
      "invalid-override",
      'An `executor_config` is a dict: `{"pod_override": k8s.V1Pod(…)}`.',
      value.origin,
    );
  }
  const legacy = value.entries.get("KubernetesExecutor");
  if (legacy && !isEmpty(legacy)) {
    const message = "Airflow no longer takes the `KubernetesExecutor` key. Give a `k8s.V1Pod` as `pod_override`.";
    throw new Refusal("invalid-override", message, legacy.origin);
  }
  return value.lost ?? value.entries.get("pod_override");
}

function choose(sites: readonly Site[], { options: { task } }: LayerSettings, source: Source): Site | undefined {
  const site = task ? sites.find(({ name }) => name === task) : sites[0];
  if (site || sites.length === 0) return site;
  const names = sites.map(({ name }) => `\`${name}\``).join(", ");
  throw new Refusal(
    "invalid-option",
    `No task \`${task}\` has an override here. Choose one of ${names}.`,
    wholeOf(source),
  );
}

export function readPythonPod(source: Source, settings: LayerSettings): WrittenPod {
  const module = readPython(source, libraries);
  const sites = findOverrides(module);
  const choices = { task: sites.map(({ name }) => ({ value: name, label: name })) };
  const site = choose(sites, settings, source);
  const value = site && podOf(site);
  if (!value || isNone(value) || isEmpty(value)) {
    return {
      pod: undefined,
      choices,
      notes: [{ kind: "remark", node: scalar(null, wholeOf(source)), rule: rules.noOverride }],
    };
  }

  const models = new Set<Origin>();
  const tree = toTree(value, module.budget, models);
  const className = value.kind === "dict" ? value.className : undefined;
  let pod: Node;
  if (tree.kind === "unknown")
    pod = map(
      new Map([
        ["metadata", tree],
        ["spec", tree],
      ]),
      { ...tree.origin },
    );
  else if (className === "V1Pod") pod = tree;
  else if (className === "V1PodSpec" && tree.kind === "map" && settings.root === "pod-spec")
    pod = liftToRoot(tree, settings);
  else {
    const found = className ? `a \`${className}\`` : tree.kind === "map" ? "a plain dict" : "something else";
    throw new Refusal(
      "invalid-override",
      `Airflow takes only a \`k8s.V1Pod\` as an override, and this is ${found}.`,
      value.origin,
    );
  }

  const notes: Note[] = [];
  if (sites.length > 1) {
    const text = `This file has ${sites.length} overrides, and the \`task\` option chooses \`${site.name}\`.`;
    notes.push({ kind: "remark", node: pod, rule: worded(rules.chosenTask, text) });
  }
  if (site.form !== "full_pod_spec") return { pod, choices, notes };
  // A `pod_override` is saved with the DAG and read back. The operator merges the very object that it is given.
  return { pod, choices, models, notes: [...notes, { kind: "remark", node: pod, rule: rules.operatorArguments }] };
}
