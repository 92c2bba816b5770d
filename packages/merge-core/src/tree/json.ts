import { list, map, type Node, scalar } from "./node.ts";
import type { Origin } from "./origin.ts";
import { unknownText } from "./unknown.ts";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** Plain data. Integers beyond 2^53 are rounded; `writeJson` keeps their digits. */
export function toJson(node: Node): Json {
  switch (node.kind) {
    case "scalar":
      return typeof node.value === "bigint" ? Number(node.value) : node.value;
    case "unknown":
      return unknownText(node);
    case "list":
      return node.items.map(toJson);
    case "map":
      return Object.fromEntries(Array.from(node.entries, ([key, value]) => [key, toJson(value)]));
  }
}

/** A tree whose nodes all have one origin. */
export function fromJson(value: Json, origin: Origin): Node {
  if (value === null || typeof value !== "object") return scalar(value, origin);
  const entries = Object.entries(value).map(([key, entry]) => [key, fromJson(entry, origin)] as const);
  return Array.isArray(value)
    ? list(
        entries.map(([, item]) => item),
        origin,
      )
    : map(new Map(entries), origin);
}
