import { type FieldSet, parseStep } from "../kubernetes/field-set.ts";
import { type Place, placeUnder, shapeOf, stepToItem } from "../kubernetes/field-shape.ts";
import { type Manager, ownershipsOf } from "../kubernetes/managed-fields.ts";
import { typeOf } from "../kubernetes/workload.ts";
import type { MapNode, Node } from "../tree/node.ts";
import type { Origin } from "../tree/origin.ts";
import { forEachChild } from "../tree/query.ts";

/** A tool that writes its own value back. */
export interface Keeper {
  tool: string;
  /** Follows the tool's name in a sentence. */
  habit: string;
  remedy: string;
}

const HELM: Keeper = {
  tool: "Helm",
  habit: "can set it back at the next upgrade",
  remedy: "Change the chart's values instead.",
};
const ARGO_CD: Keeper = {
  tool: "Argo CD",
  habit: "sets it back at the next sync",
  remedy: "Change it in the Application's source instead.",
};
const FLUX: Keeper = {
  tool: "Flux",
  habit: "can set it back when it reconciles",
  remedy: "Change it in Flux's source instead.",
};
const TERRAFORM: Keeper = {
  tool: "Terraform",
  habit: "sets it back at the next apply",
  remedy: "Change the Terraform configuration instead.",
};
const AUTOSCALER: Keeper = {
  tool: "an autoscaler",
  habit: "keeps adjusting it",
  remedy: "Leave `replicas` alone, and change the autoscaler's bounds instead.",
};

const KEEPERS = new Map([
  ["helm", HELM],
  ["argocd-controller", ARGO_CD],
  ["argocd-application-controller", ARGO_CD],
  ["kustomize-controller", FLUX],
  ["helm-controller", FLUX],
  ["Terraform", TERRAFORM],
  ["HashiCorp", TERRAFORM],
]);

/** A person scales with kubectl, and a HorizontalPodAutoscaler through the controller manager. */
export function keeperOf({ name, subresource }: Manager): Keeper | undefined {
  if (subresource === "scale") return /^kube-controller-manager$|keda|autoscal/.test(name) ? AUTOSCALER : undefined;
  return KEEPERS.get(name);
}

/** "argocd-controller (Argo CD), 2027-01-02T10:00:00Z" */
export function describeManager(manager: Manager): string {
  const { name, time } = manager;
  const tool = keeperOf(manager)?.tool;
  return `${name}${tool && tool.toLowerCase() !== name.toLowerCase() ? ` (${tool})` : ""}${time ? `, ${time}` : ""}`;
}

/** The keys of a custom kind's list are known only from the steps that lead to its items. */
function placeOfList(place: Place, { children }: FieldSet): Place {
  const [step = ""] = children.keys();
  const key = !place.field && step.startsWith("k:") ? parseStep(step) : undefined;
  return key && typeof key === "object"
    ? { ...place, field: { type: { kind: "any" }, listKeys: Object.keys(key) } }
    : place;
}

function indexOf(object: MapNode): Map<Origin, Manager[]> {
  const index = new Map<Origin, Manager[]>();
  for (const { manager, fields } of ownershipsOf(object)) {
    const mark = ({ origin }: Node): void => void index.set(origin, [...(index.get(origin) ?? []), manager]);
    const markAll = (node: Node): void => {
      mark(node);
      forEachChild(node, markAll);
    };
    const walk = (node: Node, set: FieldSet, place: Place): void => {
      // A set that ends at a map or a list holds all of it, unless it says only that an empty one was written.
      if (set.children.size === 0) return !place.type || shapeOf(node, place) === "atomic" ? markAll(node) : mark(node);
      mark(node);
      const listPlace = node.kind === "list" && placeOfList(place, set);
      forEachChild(node, (entry, step) => {
        const inner = set.children.get(listPlace ? (stepToItem(entry, listPlace) ?? "") : `f:${step}`);
        if (inner) walk(entry, inner, placeUnder(place, step));
      });
    };
    if (fields.children.size > 0) walk(object, fields, { type: typeOf(object), field: undefined });
  }
  return index;
}

const indexes = new WeakMap<MapNode, Map<Origin, Manager[]>>();

/**
 * The managers of a value of a live base, or of any part of it, each with the time of its last write to the object.
 * It goes by origin, so a node of the result finds its managers wherever the layers have moved it.
 */
export function managersAt(base: MapNode, origin: Origin): readonly Manager[] {
  if (ownershipsOf(base).length === 0) return [];
  const index = indexes.get(base) ?? indexOf(base);
  indexes.set(base, index);
  return index.get(origin) ?? [];
}
