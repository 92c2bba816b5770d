// Pod-level `resources`, and how they bound what the containers ask for.
import { peakOf } from "../../kubernetes/stored/peak-demand.ts";
import type { Node } from "../../tree/node.ts";
import { amountText, millisOf } from "./amount.ts";
import { quoted } from "./checks.ts";
import { latest, type Place } from "./place.ts";
import { checkAgainstLimit, checkAmounts, checkHugePagesCompany, isCpuOrMemory, isHugePages } from "./resources.ts";
import { isQualifiedName, syntax } from "./syntax.ts";

const podResource = syntax(
  "invalid-resource",
  "a pod-level resource",
  (name) => isCpuOrMemory(name) || (isHugePages(name) && isQualifiedName(name)),
  "Use `cpu`, `memory` or `hugepages-SIZE` here, and ask for anything else in a container.",
);

type AmountIn = (resources: Place) => Place;

/** The amounts of one resource that the containers state. */
const statedBy = (spec: Place, amountIn: AmountIn): Map<Node | undefined, Place> =>
  new Map(
    [...spec.get("initContainers").items, ...spec.get("containers").items]
      .map((container) => [container.node, amountIn(container.get("resources"))] as const)
      .filter(([, amount]) => amount.node),
  );

/** An unknown counts as zero, so a need above the bound is certain. */
function checkCovers(bound: Place, spec: Place, amountIn: AmountIn): void {
  const [most, stated] = [millisOf(bound), statedBy(spec, amountIn)];
  const { amount } = peakOf(spec.node, (container) => {
    const own = stated.get(container);
    return (own && millisOf(own)) ?? 0n;
  });
  const [first, ...others] = [...stated.values()].filter(({ isUnknown }) => !isUnknown).map(({ origin }) => origin);
  if (most === undefined || !first || amount <= most) return;
  const message = `Together the containers ask for more ${quoted(bound.key)} than the pod's ${amountText(bound)}.`;
  bound.fail(
    "pod-resources",
    message,
    "Raise the pod-level amount, or lower those of the containers.",
    latest(first, others),
  );
}

export function checkPodResources(spec: Place, isPod: boolean): void {
  const resources = spec.get("resources");
  if (!resources.isSet) return;
  const [requests, limits, claims] = [resources.get("requests"), resources.get("limits"), resources.get("claims")];
  if (claims.isSet)
    claims.fail("forbidden-field", "Pod-level `resources` cannot have `claims`.", "Move them to a container.");
  const amounts = [...limits.entries, ...requests.entries];
  checkAmounts(amounts, podResource);

  // Only in a Pod does a limit stand in for a missing request.
  const requestIn = (key: string) => (own: Place) => {
    const request = own.get("requests").get(key);
    return isPod && !request.node ? own.get("limits").get(key) : request;
  };
  const limitIn = (key: string) => (own: Place) => own.get("limits").get(key);
  const inherits = (key: string): boolean =>
    isPod &&
    (spec.get("containers").isUnknown ||
      spec.get("initContainers").isUnknown ||
      statedBy(spec, requestIn(key)).size > 0);
  const mayInherit = isPod && ["cpu", "memory"].some((key) => inherits(key) && limits.isFilled);
  if (!requests.isUnknown && !limits.isUnknown && !mayInherit) checkHugePagesCompany(amounts, resources);

  for (const request of requests.entries) {
    const { key } = request;
    checkAgainstLimit(request, requests, limits);
    checkCovers(request, spec, requestIn(key));
  }
  for (const limit of limits.entries) {
    const { key } = limit;
    if (isHugePages(key)) checkCovers(limit, spec, limitIn(key));
    else if (isPod && !requests.get(key).node) checkCovers(limit.spelled(requests), spec, requestIn(key));
    for (const container of spec.get("containers").items) {
      const own = limitIn(key)(container.get("resources"));
      const [asked, most] = [millisOf(own), millisOf(limit)];
      if (asked === undefined || most === undefined || asked <= most) continue;
      const message = `The container's ${quoted(key)} limit, ${amountText(own)}, is above the pod's, ${amountText(limit)}.`;
      own
        .spelled(resources, `.containers[${container.step}][${key}].limits`)
        .fail("pod-resources", message, "Lower it, or raise the pod-level limit.", limit);
    }
  }
}
