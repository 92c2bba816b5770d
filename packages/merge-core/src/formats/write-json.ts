import type { Node } from "../tree/node.ts";
import { unknownText } from "../tree/unknown.ts";

function write(node: Node, indent: string, lineStart: string): string {
  if (node.kind === "unknown") return JSON.stringify(unknownText(node));
  if (node.kind === "scalar") return typeof node.value === "string" ? JSON.stringify(node.value) : String(node.value);
  const inner = lineStart + indent;
  let body = "";
  if (node.kind === "list") {
    for (const item of node.items) body += `${body && ","}${inner}${write(item, indent, inner)}`;
    return body ? `[${body}${lineStart}]` : "[]";
  }
  for (const [key, value] of node.entries) {
    body += `${body && ","}${inner}${JSON.stringify(key)}:${indent && " "}${write(value, indent, inner)}`;
  }
  return body ? `{${body}${lineStart}}` : "{}";
}

/** Unlike `JSON.stringify`, this keeps the order of keys that look like numbers, and every digit of an int64. */
export const writeJson = (node: Node, indent = ""): string => write(node, indent, indent && "\n");
