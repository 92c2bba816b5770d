import { divideUp, NANOS_PER_MILLI, NANOS_PER_UNIT, quantityOf, roundedToMilli } from "../kubernetes/quantity.ts";
import { isSidecar } from "../kubernetes/stored/peak-demand.ts";
import type { Node } from "../tree/node.ts";
import { child, isNull, itemsOf, nodeAt, stringOf } from "../tree/query.ts";

export type Role = "init" | "sidecar" | "app";
export type Resource = "cpu" | "memory";

export interface ContainerRef {
  name: string;
  /** A JSON pointer into the workload. */
  path: string;
  role: Role;
}

/** The containers of a pod in the order in which they start. */
export function containersOf(spec: Node | undefined, specPointer: string): { node: Node; ref: ContainerRef }[] {
  return ["initContainers", "containers"].flatMap((key) =>
    itemsOf(child(spec, key)).map((node, index) => {
      const role: Role = key === "containers" ? "app" : isSidecar(node) ? "sidecar" : "init";
      return { node, ref: { name: stringOf(child(node, "name")) ?? "", path: `${specPointer}/${key}/${index}`, role } };
    }),
  );
}

/** In billionths, as the server stores it. */
export const amountOf = (node: Node | undefined): bigint => roundedToMilli(quantityOf(node)?.nanos ?? 0n);

export const limitOf = (owner: Node | undefined, resource: Resource): Node | undefined =>
  nodeAt(owner, ["resources", "limits", resource]);

export const ownRequestOf = (owner: Node | undefined, resource: Resource): Node | undefined =>
  nodeAt(owner, ["resources", "requests", resource]);

/** In a Pod, a container that has a limit and no request asks for its limit. */
export const requestOf = (container: Node, resource: Resource): bigint =>
  amountOf(ownRequestOf(container, resource) ?? limitOf(container, resource));

/** Millicores or bytes. */
export const inUnits = (nanos: bigint, resource: Resource): number =>
  Number(divideUp(nanos, resource === "cpu" ? NANOS_PER_MILLI : NANOS_PER_UNIT));

/** Whether something that is not a quantity, such as an unknown, stands in the way to this amount. */
export function isUnreadable(owner: Node | undefined, path: readonly string[]): boolean {
  let node = owner;
  for (const key of path) {
    if (node?.kind === "unknown") return true;
    node = child(node, key);
  }
  return node !== undefined && !isNull(node) && !quantityOf(node);
}
