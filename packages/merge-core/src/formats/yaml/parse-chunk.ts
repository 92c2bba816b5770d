import { EVENT_ID, type Event, parseEvents, YAMLException } from "js-yaml";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { tooDeep } from "../../tree/budget.ts";
import { writtenAt } from "../../tree/origin.ts";
import type { Chunk } from "./build-tree.ts";
import { loosen } from "./loosen.ts";

function parse({ source, offset }: Chunk, text: string): Event[] | Refusal {
  try {
    // The parser counts levels in its own way, so it only guards its stack. The tree builder holds the exact limit.
    return parseEvents(text, { maxDepth: LIMITS.depth * 3 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const at = offset + Math.min(error.mark?.position ?? 0, text.trimEnd().length);
    const origin = writtenAt(source, at, at);
    if (error.reason.includes("maxDepth")) throw tooDeep(origin);
    return new Refusal("syntax", `This is not valid YAML: ${error.reason}.`, origin);
  }
}

/** The events of one document, by libyaml's idea of what is well formed. */
export function parseChunk(chunk: Chunk): Event[] {
  const strict = chunk.text.includes("\t") ? undefined : parse(chunk, chunk.text);
  if (Array.isArray(strict)) return strict;
  const events = parse(chunk, loosen(chunk));
  if (events instanceof Refusal) throw events;
  // Values are read from the original text, where a scalar that now looks simple may span lines.
  for (const event of events) if (event.type === EVENT_ID.SCALAR) event.fast = false;
  return events;
}
