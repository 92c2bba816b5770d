import type { Node } from "../../tree/node.ts";
import { toText } from "./values.ts";

/** An attribute, or a block with its header: `resource "a" "b"`. */
export type Item = { name: string; value: Node } | { header: string; body: readonly Item[] };

const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
};
const unicodeEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Quoted text in which nothing is interpolated. */
export function quoteHcl(text: string): string {
  const escaped = text
    .replaceAll(/["\\\p{Cc}\u2028\u2029]/gu, (character) => SHORT_ESCAPES[character] ?? unicodeEscape(character))
    // Doubling is ambiguous after another `$` or `%`, so there the brace is escaped instead.
    .replaceAll(/([$%]?)([$%])\{/g, (_, before: string, sign: string) =>
      before ? `${before}${sign}${unicodeEscape("{")}` : `${sign}${sign}{`,
    );
  return `"${escaped}"`;
}

/** A value on one line. */
export function inlineHcl(node: Node): string {
  if (node.kind === "unknown") return node.expression;
  if (node.kind === "list") return `[${node.items.map(inlineHcl).join(", ")}]`;
  if (node.kind === "map") {
    const entries = [...node.entries].map(([key, value]) => `${quoteHcl(key)} = ${inlineHcl(value)}`);
    return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
  }
  if (node.value === null) return "null";
  return typeof node.value === "string" ? quoteHcl(node.value) : toText(node, node.origin);
}

const keyText = (key: string): string =>
  /^(?!(?:for|null|true|false)$)[a-z_][\w-]*$/i.test(key) ? key : quoteHcl(key);

function aligned(entries: readonly (readonly [string, Node])[], indent: string): string {
  const width = entries.reduce((widest, [name]) => Math.max(widest, Array.from(name).length), 0);
  const pad = (name: string): string => " ".repeat(width - Array.from(name).length);
  return entries.map(([name, value]) => `${indent}${name}${pad(name)} = ${inlineHcl(value)}\n`).join("");
}

/** Lays a body out as `terraform fmt` does: attributes on one line first, then maps, then blocks. */
export function writeHcl(body: readonly Item[], indent = ""): string {
  const simple: [string, Node][] = [];
  const maps: string[] = [];
  const blocks: string[] = [];
  const braced = (head: string, inner: string): string => `${indent}${head} {${inner && `\n${inner}${indent}`}}\n`;
  for (const item of body) {
    if ("header" in item) blocks.push(braced(item.header, writeHcl(item.body, `${indent}  `)));
    else if (item.value.kind !== "map" || item.value.entries.size === 0) simple.push([item.name, item.value]);
    else {
      const entries = [...item.value.entries].map(([key, value]) => [keyText(key), value] as const);
      maps.push(braced(`${item.name} =`, aligned(entries, `${indent}  `)));
    }
  }
  return [aligned(simple, indent), ...maps, ...blocks].filter(Boolean).join("\n");
}
