import { type Event, parseEvents, YAMLException } from "js-yaml";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { tooDeep } from "../../tree/budget.ts";
import { writtenAt } from "../../tree/origin.ts";
import type { Chunk } from "./build-tree.ts";

export function parseChunk({ source, text, offset }: Chunk): Event[] {
  try {
    // The parser counts levels in its own way, so it only guards its stack. The tree builder holds the exact limit.
    return parseEvents(text, { maxDepth: LIMITS.depth * 3 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const at = offset + Math.min(error.mark?.position ?? 0, text.trimEnd().length);
    const origin = writtenAt(source, at, at);
    if (error.reason.includes("maxDepth")) throw tooDeep(origin);
    throw new Refusal("syntax", `This is not valid YAML: ${error.reason}.`, origin);
  }
}
