import { divideUp, type Quantity, quantityOf } from "../../kubernetes/quantity.ts";
import type { Node, ScalarValue } from "../../tree/node.ts";
import { valueOf } from "../../tree/query.ts";
import type { Place } from "./place.ts";

// Parsing is the dearest step of a check, and a fleet spells the same few amounts over and over.
const REMEMBERED = 500;
const parsed = new Map<ScalarValue | undefined, Quantity>();

export function rememberedQuantity(node: Node | undefined): Quantity | undefined {
  const known = parsed.get(valueOf(node));
  if (known) return known;
  const quantity = quantityOf(node);
  if (parsed.size >= REMEMBERED) parsed.clear();
  if (quantity) parsed.set(valueOf(node), quantity);
  return quantity;
}

/** An entry of a resource list in thousandths, to which the server rounds it. Null counts as zero. */
export function millisOf(place: Place): bigint | undefined {
  if (place.node && place.isAbsent) return 0n;
  const quantity = rememberedQuantity(place.node);
  return quantity && divideUp(quantity.nanos, 1_000_000n);
}

export const amountText = (place: Place): string => `\`${valueOf(place.node) ?? 0}\``;
