import type { Node } from "../../tree/node.ts";
import { child, itemsOf, stringOf } from "../../tree/query.ts";

/** An init container that keeps running beside the app containers. */
export const isSidecar = (initContainer: Node): boolean => stringOf(child(initContainer, "restartPolicy")) === "Always";

/** The moment in a pod's life at which its containers together need the most of one resource. */
interface Peak {
  amount: bigint;
  /** The index of the plain init container that runs then, beside the sidecars before it. Without it, the pod is up. */
  initIndex: number | undefined;
}

export function peakOf(spec: Node | undefined, amountOf: (container: Node) => bigint): Peak {
  let sidecars = 0n;
  let starting: Peak | undefined;
  for (const [initIndex, container] of itemsOf(child(spec, "initContainers")).entries()) {
    const amount = sidecars + amountOf(container);
    if (isSidecar(container)) sidecars = amount;
    else if (!starting || amount > starting.amount) starting = { amount, initIndex };
  }
  const running = itemsOf(child(spec, "containers")).reduce((sum, container) => sum + amountOf(container), sidecars);
  return starting && starting.amount > running ? starting : { amount: running, initIndex: undefined };
}
