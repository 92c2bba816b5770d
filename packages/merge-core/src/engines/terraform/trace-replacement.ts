import { childType, type Field, fieldOf, type Type } from "../../kubernetes/schema.ts";
import { pairByName } from "../../kubernetes/stored/pair-items.ts";
import { equal } from "../../tree/equal.ts";
import { type ListNode, type MapNode, type Node, withEntries } from "../../tree/node.ts";
import { isLeaf } from "../../tree/query.ts";
import { merged, overridden, replaced } from "../../tree/trace.ts";
import { tracedList } from "../kubectl/strategic/trace-list.ts";
import { terraformRules as rules } from "./rules.ts";

function traceList(old: ListNode, sent: ListNode, type: Type | undefined, field: Field | undefined): ListNode {
  const by = sent.origin;
  const named = pairByName(old, sent, field);
  const gone = new Map(old.items.entries());
  const slots = sent.items.map((item, index) => {
    const from = named?.[index] ?? (old.items[index] ? index : -1);
    gone.delete(from);
    return { node: traceValue(old.items[from], item, childType(type, 0)), from, namedBy: item.origin };
  });
  const departures = Array.from(gone, ([from, node]) => ({ from, node, rule: rules.absent, by }));
  return merged(
    tracedList(old, slots, departures, { named: rules.order, unnamed: rules.order, by }),
    sent,
    rules.value,
  );
}

function traceValue(old: Node | undefined, sent: Node, type: Type | undefined, field?: Field): Node {
  // Only an old value that the plan keeps has a step already, and that step is its whole story.
  if (sent.steps.length > 0 && (!old || equal(old, sent))) return sent;
  if (old && sent.origin.madeBy && equal(old, sent)) return old;
  if (old?.origin.madeBy && !sent.origin.madeBy) return replaced(old, sent, rules.value);
  if (old?.kind === "map" && sent.kind === "map" && !isLeaf(sent)) return traceReplacement(old, sent, type);
  if (old?.kind === "list" && sent.kind === "list" && sent.items[0]?.kind === "map")
    return traceList(old, sent, type, field);
  return overridden(old, sent, rules.value);
}

/** `sent` in the place of `old`, with a record of what it repeats, replaces and removes. */
export function traceReplacement(old: MapNode, sent: MapNode, type: Type | undefined): MapNode {
  const entries = new Map(
    Array.from(sent.entries, ([key, value]) => [
      key,
      traceValue(old.entries.get(key), value, childType(type, key), fieldOf(type, key)),
    ]),
  );
  const removals = [...old.entries].flatMap(([at, node]) =>
    entries.has(at) ? [] : [{ at, node, rule: rules.absent, by: sent.origin }],
  );
  return merged(withEntries(old, entries, [...removals, ...sent.removals]), sent, rules.value);
}
