import { divideUp, type Quantity, quantityOf } from "../../kubernetes/quantity.ts";
import type { Node, ScalarValue } from "../../tree/node.ts";
import { valueOf } from "../../tree/query.ts";
import type { Place } from "./place.ts";

// Parsing is the dearest step of a check, and a fleet spells the same few amounts over and over.
const REMEMBERED = 500;
const parsed = new Map<ScalarValue | undefined, { quantity: Quantity; millis: bigint }>();

function remembered(node: Node | undefined): { quantity: Quantity; millis: bigint } | undefined {
  const known = node && parsed.get(valueOf(node));
  const quantity = known ? undefined : quantityOf(node);
  if (!quantity) return known;
  if (parsed.size >= REMEMBERED) parsed.clear();
  const amount = { quantity, millis: divideUp(quantity.nanos, 1_000_000n) };
  parsed.set(valueOf(node), amount);
  return amount;
}

export const rememberedQuantity = (node: Node | undefined): Quantity | undefined => remembered(node)?.quantity;

/** An entry of a resource list in thousandths, to which the server rounds it. Null counts as zero. */
export const millisOf = (place: Place): bigint | undefined =>
  place.node && place.isAbsent ? 0n : remembered(place.node)?.millis;

export const amountText = (place: Place): string => `\`${valueOf(place.node) ?? 0}\``;
