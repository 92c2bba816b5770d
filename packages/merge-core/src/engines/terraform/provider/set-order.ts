import { utf8 } from "@scure/base";
import { compareText, distinct, toText } from "../../../formats/hcl/values.ts";
import type { Node } from "../../../tree/node.ts";
import type { Field } from "./schema.ts";

function crc32(text: string): number {
  let sum = -1;
  for (const byte of utf8.decode(text.replaceAll(/\p{Cs}/gu, "\uFFFD"))) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** These have no hash function of their own, so the plugin SDK hashes each item with a `;` after it. */
const HASHED_BY_SCHEMA = new Set(["supplemental_groups", "match_label_keys"]);

/** The provider sends a set's items in the order of their checksums, compared as text. */
export function inSetOrder(items: readonly Node[], { name }: Field): Node[] {
  const suffix = HASHED_BY_SCHEMA.has(name) ? ";" : "";
  return distinct(items)
    .map((item) => ({
      item,
      hash: item.kind === "scalar" ? String(crc32(toText(item, item.origin) + suffix)) : "unknown",
    }))
    .toSorted((a, b) => compareText(a.hash, b.hash))
    .map(({ item }) => item);
}
