import { base64urlnopad } from "@scure/base";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as z from "zod/mini";
import type { Composition } from "../composition.ts";
import { MalformedComposition, parseComposition } from "../composition-schema.ts";
import { LIMITS } from "../limits.ts";
import { FRAGMENT_PREFIX } from "./fragment-prefix.ts";

interface FragmentLink {
  composition: Composition;
  title: string;
  note: string;
}

/** They lie beside the composition's own fields. */
const detailsSchema = z.object({ title: z._default(z.string(), ""), note: z._default(z.string(), "") });

/** Deflate expands about a thousandfold at most, so a step can pass the limit by only a few megabytes. */
const STEP_BYTES = 4096;

const tooLarge = (): MalformedComposition =>
  new MalformedComposition(`A link holds at most ${LIMITS.requestBytes / 2 ** 20} MiB. Share this as a file instead.`);

/** The fragment of a self-contained link, with its `#`. Mask it all first. */
export function encodeFragment({ composition, title, note }: FragmentLink): string {
  const bytes = strToU8(JSON.stringify({ ...composition, title: title || undefined, note: note || undefined }));
  if (bytes.length > LIMITS.requestBytes) throw tooLarge();
  return FRAGMENT_PREFIX + base64urlnopad.encode(deflateSync(bytes, { level: 9 }));
}

function inflate(compressed: Uint8Array): string {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((chunk) => {
    size += chunk.length;
    if (size > LIMITS.requestBytes) throw tooLarge();
    chunks.push(chunk);
  });
  for (let at = 0; at < compressed.length; at += STEP_BYTES) {
    stream.push(compressed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= compressed.length);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return strFromU8(bytes);
}

/** Throws `MalformedComposition` for a fragment that cannot be opened. */
export function decodeFragment(fragment: string): FragmentLink {
  try {
    const data: unknown = JSON.parse(inflate(base64urlnopad.decode(fragment.slice(FRAGMENT_PREFIX.length))));
    return { composition: parseComposition(data), ...detailsSchema.parse(data) };
  } catch (error) {
    if (error instanceof MalformedComposition) throw error;
    throw new MalformedComposition("This link is damaged or was cut short. Ask for it again, and copy all of it.");
  }
}
