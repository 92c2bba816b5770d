// The requests and limits that the server adds to a Pod, and never to a template.
import { copyOfEntries, map, type MapNode, type Node, withEntries, withEntry } from "../../tree/node.ts";
import { madeBy, type Source } from "../../tree/origin.ts";
import { asMap, child, isNull, itemsOf, nodeAt } from "../../tree/query.ts";
import type { Rule } from "../../tree/rule.ts";
import { formatQuantity, type Quantity, quantityOf, roundedToMilli, storedSpelling } from "../quantity.ts";
import { peakOf } from "./peak-demand.ts";
import { storedRules } from "./rules.ts";
import { madeByServer } from "./storing.ts";

type Side = "requests" | "limits";

const amountsOf = (owner: Node | undefined, side: Side): ReadonlyMap<string, Node> =>
  asMap(nodeAt(owner, ["resources", side]))?.entries ?? new Map();

/** Adds the amounts that `side` lacks. */
function withAmounts(
  owner: MapNode,
  side: Side,
  amounts: Iterable<[string, Node]>,
  rule: Rule,
  source: Source,
): MapNode {
  const resources = asMap(owner.entries.get("resources"));
  const written = child(resources, side);
  if (!resources || (written && written.kind !== "map" && !isNull(written))) return owner;
  const before = asMap(written) ?? map(new Map(), madeBy(source, rule));
  const entries = copyOfEntries(before);
  for (const [name, amount] of amounts) if (!entries.has(name)) entries.set(name, amount);
  if (entries.size === before.entries.size) return owner;
  return withEntry(owner, "resources", withEntry(resources, side, withEntries(before, entries)));
}

function copiedLimits(owner: MapNode, source: Source): [string, Node][] {
  return Array.from(amountsOf(owner, "limits"), ([name, limit]) => {
    if (limit.kind !== "scalar") return [name, limit];
    const text = String(limit.value ?? 0);
    return [name, madeByServer(storedSpelling(text, "milli") ?? text, storedRules.requestFromLimit, source)];
  });
}

export const withRequestsFromLimits = (container: MapNode, source: Source): MapNode =>
  withAmounts(container, "requests", copiedLimits(container, source), storedRules.requestFromLimit, source);

const isHugePages = (name: string): boolean => name.startsWith("hugepages-");
const isCpuOrMemory = (name: string): boolean => name === "cpu" || name === "memory";

/** What the containers need together of each resource that one of them names. */
function totals(spec: MapNode, side: Side, wanted: (name: string) => boolean, source: Source): [string, Node][] {
  const formats = new Map<string, Quantity["format"]>();
  for (const container of [...itemsOf(child(spec, "containers")), ...itemsOf(child(spec, "initContainers"))]) {
    for (const [name, node] of amountsOf(container, side)) {
      if (wanted(name) && !formats.has(name)) formats.set(name, quantityOf(node)?.format ?? "decimal");
    }
  }
  return Array.from(formats, ([name, format]) => {
    const amountOf = (container: Node): bigint =>
      roundedToMilli(quantityOf(amountsOf(container, side).get(name))?.nanos ?? 0n);
    const text = formatQuantity({ nanos: peakOf(spec, amountOf).amount, format });
    return [name, madeByServer(text, storedRules.podAmount, source)];
  });
}

/** Completes pod-level resources. The containers must have their own requests already. */
export function withPodAmounts(written: MapNode, source: Source): MapNode {
  if (amountsOf(written, "limits").size + amountsOf(written, "requests").size === 0) return written;
  const rule = storedRules.podAmount;
  const unrequested = (name: string): boolean => isHugePages(name) && !amountsOf(written, "requests").has(name);
  const spec = withAmounts(written, "limits", totals(written, "limits", unrequested, source), rule, source);
  if (amountsOf(spec, "limits").size === 0) return spec;
  const limits = copiedLimits(spec, source).filter(([name]) => isCpuOrMemory(name) || isHugePages(name));
  return withAmounts(spec, "requests", [...totals(spec, "requests", isCpuOrMemory, source), ...limits], rule, source);
}
