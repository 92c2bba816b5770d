import { type Requirement, requirementsOf } from "../../kubernetes/selector.ts";
import { objectType } from "../../kubernetes/schema.ts";
import { identityOf } from "../../kubernetes/workload.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { itemsOf, nodeAt } from "../../tree/query.ts";

export const INJECTED_LISTS = ["env", "envFrom", "volumeMounts", "volumes"] as const;
export type InjectedList = (typeof INJECTED_LISTS)[number];

export const typeOfList = (list: InjectedList) =>
  objectType(list === "volumes" ? "core.v1.PodSpec" : "core.v1.Container").fields.get(list)?.type;

export interface Preset {
  readonly document: MapNode;
  readonly name: string;
  readonly namespace: string;
  readonly requirements: readonly Requirement[];
}

export function presetOf(document: MapNode): Preset {
  const { name = "", namespace } = identityOf(document);
  const requirements = requirementsOf(nodeAt(document, ["spec", "selector"]));
  return { document, name, namespace: namespace || "default", requirements };
}

export const entriesOf = ({ document }: Preset, list: InjectedList): readonly Node[] =>
  itemsOf(nodeAt(document, ["spec", list]));
