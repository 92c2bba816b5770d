import type { Json } from "../tree/json.ts";
import { byText } from "./order.ts";

const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** As Go writes JSON: keys in order, and the signs of HTML escaped. `margin` is the line break and indent of this level. */
export function goJson(value: Json, margin = ""): string {
  if (typeof value === "string") return quoted(value);
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const inner = margin && `${margin}  `;
  const isList = Array.isArray(value);
  const entries = isList ? Object.entries(value) : Object.entries(value).sort(([a], [b]) => byText(a, b));
  const parts = entries.map(
    ([key, entry]: [string, Json]) =>
      `${inner}${isList ? "" : `${quoted(key)}:${margin && " "}`}${goJson(entry, inner)}`,
  );
  const body = parts.length > 0 ? parts.join(",") + margin : "";
  return isList ? `[${body}]` : `{${body}}`;
}
