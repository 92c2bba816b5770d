import type { Node } from "../../tree/node.ts";
import { forEachChild, stringOf } from "../../tree/query.ts";

/** The keys under which people write credentials. */
export const FREE_TEXT = new Set(["value", "args", "command", "annotations", "options", "volumeAttributes", "path"]);

const QUOTED = /"(?:[^"\\]|\\.)*"|'[^'\s]*'/g;

/**
 * Takes the free text that a server's message quotes out of it. A shared link masks a password where it is written,
 * and could not tell it from a word in a sentence. Text that is also a name or the like stays.
 */
export function withoutQuotedFreeText(message: string, workload: Node): string {
  const free = new Set<string>();
  const open = new Set<string>();
  const walk = (node: Node, isFree: boolean): void => {
    const text = stringOf(node);
    if (text) (isFree ? free : open).add(JSON.stringify(text)).add(`'${text}'`);
    forEachChild(node, (entry, step) => walk(entry, isFree || FREE_TEXT.has(String(step))));
  };
  walk(workload, false);
  return message.replace(QUOTED, (quoted) => (free.has(quoted) && !open.has(quoted) ? '"…"' : quoted));
}
