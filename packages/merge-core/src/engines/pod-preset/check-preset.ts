// What the API server refuses when a PodPreset is created. Other faults in its entries show up as findings on the pod.
import { childType, objectType, type Type } from "../../kubernetes/schema.ts";
import { identityOf } from "../../kubernetes/workload.ts";
import { Refusal } from "../../refusal.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { asMap, child, describe, forEachChild, isNull, itemsOf, nodeAt, stringOf, valueOf } from "../../tree/query.ts";
import { INJECTED_LISTS, typeOfList } from "./preset.ts";

const refusal = (reason: string, { origin }: Node): Refusal =>
  new Refusal("invalid-override", `The API server refuses this preset: ${reason}.`, origin);

const WRITTEN_AS: Partial<Record<Type["kind"], string>> = {
  string: "string",
  boolean: "boolean",
  int32: "number",
  int64: "number",
  list: "list",
  map: "map",
  object: "map",
};

function checkTypes(node: Node | undefined, type: Type | undefined, key: string): void {
  const expected = type && WRITTEN_AS[type.kind];
  if (!node || !expected || isNull(node)) return;
  if (expected !== (node.kind === "scalar" ? typeof node.value : node.kind)) {
    const remedy = expected === "string" && node.kind === "scalar" ? ". Quote it" : "";
    throw refusal(`\`${key}\` needs a ${expected} here, and this is ${describe(node)}${remedy}`, node);
  }
  forEachChild(node, (entry, step) => checkTypes(entry, childType(type, step), typeof step === "string" ? step : key));
}

/** The value of `key` in each entry, which must have one. */
function valuesOf(entries: readonly Node[], key: string, mustDiffer = false): Set<string> {
  const values = new Set<string>();
  for (const entry of entries) {
    const value = stringOf(child(entry, key));
    if (!value) throw refusal(`this entry needs a \`${key}\``, entry);
    if (mustDiffer && values.has(value)) throw refusal(`two entries have the ${key} \`${value}\``, entry);
    values.add(value);
  }
  return values;
}

function checkSelector(selector: Node | undefined): void {
  checkTypes(selector, objectType("meta.v1.LabelSelector"), "selector");
  const expressions = itemsOf(child(selector, "matchExpressions"));
  valuesOf(expressions, "key");
  for (const expression of expressions) {
    const operator = stringOf(child(expression, "operator")) ?? "";
    const takesValues = operator === "In" || operator === "NotIn";
    if (!takesValues && operator !== "Exists" && operator !== "DoesNotExist") {
      throw refusal(
        "a selector's `operator` is `In`, `NotIn`, `Exists` or `DoesNotExist`",
        child(expression, "operator") ?? expression,
      );
    }
    if (takesValues !== itemsOf(child(expression, "values")).length > 0) {
      throw refusal(`the operator \`${operator}\` ${takesValues ? "needs" : "takes no"} \`values\``, expression);
    }
  }
}

function checkEntries(spec: Node | undefined): void {
  const entriesIn = (list: string): readonly Node[] => itemsOf(child(spec, list));
  const isSet = (entry: Node, key: string): boolean => asMap(child(entry, key)) !== undefined;
  valuesOf(entriesIn("env"), "name");
  const doubled = entriesIn("env").find((entry) => valueOf(child(entry, "value")) && isSet(entry, "valueFrom"));
  if (doubled) throw refusal("a variable has either `value` or `valueFrom`, not both", doubled);
  const unclear = entriesIn("envFrom").find((entry) => isSet(entry, "configMapRef") === isSet(entry, "secretRef"));
  if (unclear) throw refusal("an `envFrom` entry has either a `configMapRef` or a `secretRef`", unclear);

  const volumes = valuesOf(entriesIn("volumes"), "name", true);
  valuesOf(entriesIn("volumeMounts"), "mountPath", true);
  const orphan = entriesIn("volumeMounts").find((mount) => !volumes.has(stringOf(child(mount, "name")) ?? ""));
  if (orphan) throw refusal("a mount's volume must be in the same preset's `volumes`, even if the pod has it", orphan);
}

export function checkPreset(document: Node): MapNode {
  const { kind, name } = identityOf(document);
  if (document.kind !== "map" || kind !== "PodPreset") {
    const message = `This layer takes objects with \`kind: PodPreset\`, and this is ${kind ? `a ${kind}` : "not one"}.`;
    throw new Refusal("invalid-override", message, (child(document, "kind") ?? document).origin);
  }
  checkTypes(child(document, "metadata"), objectType("meta.v1.ObjectMeta"), "metadata");
  if (!name) throw refusal("it needs a `metadata.name`", document);
  const spec = child(document, "spec");
  checkSelector(nodeAt(spec, ["selector"]));
  for (const list of INJECTED_LISTS) checkTypes(child(spec, list), typeOfList(list), list);
  if (!INJECTED_LISTS.some((list) => child(spec, list)?.kind === "list")) {
    throw refusal("it has nothing to inject. Give it `env`, `envFrom`, `volumeMounts` or `volumes`", spec ?? document);
  }
  checkEntries(spec);
  return document;
}
