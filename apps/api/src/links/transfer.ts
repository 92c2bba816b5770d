import { parseComposition } from "@podloom/merge-core/composition-schema";
import * as z from "zod/mini";
import { asApiError } from "../http/api-error.ts";
import { linkId, parseJson, storableText, validate } from "../http/schemas.ts";
import { SetupError } from "../settings.ts";
import type { Link, LinkStore } from "../store/link-store.ts";

const FORMAT = 1;
/** Masks can make a title or a note longer than a request may. */
const text = storableText(100_000);
const time = z.iso.datetime();

const recordSchema = z.object({
  id: linkId,
  owner: text,
  author: z.nullable(text),
  title: text,
  note: text,
  parent: z.nullable(linkId),
  deleteDigest: z.string().check(z.regex(/^[\da-f]{64}$/)),
  createdAt: time,
  expiresAt: z.nullable(time),
  composition: z.unknown(),
});

/** Every link that can still be opened, as JSON Lines. */
export async function* exportLinks(store: LinkStore): AsyncGenerator<string> {
  for await (const { composition, createdAt, expiresAt, ...details } of store.all()) {
    const times = { createdAt: new Date(createdAt), expiresAt: expiresAt === null ? null : new Date(expiresAt) };
    const record = JSON.stringify({ format: FORMAT, ...details, ...times, composition: parseJson(composition) });
    // JSON leaves these two as they are, and many readers of lines break at them, Node 24's included.
    yield `${record.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
  }
}

function readRecord(line: string): Link {
  const data = parseJson(line);
  if (validate(z.object({ format: z.int() }), data).format > FORMAT) {
    throw new SetupError("It was exported by a newer Podloom. Upgrade to import it.");
  }
  const { composition, createdAt, expiresAt, ...details } = validate(recordSchema, data);
  return {
    ...details,
    composition: JSON.stringify(parseComposition(composition)),
    createdAt: Date.parse(createdAt),
    expiresAt: expiresAt === null ? null : Date.parse(expiresAt),
  };
}

/** Adds all of the links or none. An id that the store knows, even as deleted, is left as it is. */
export function importLinks(store: LinkStore, lines: AsyncIterable<string> | Iterable<string>) {
  async function* links(): AsyncGenerator<Link> {
    let number = 0;
    for await (const line of lines) {
      number++;
      try {
        if (line.trim()) yield readRecord(line);
      } catch (error) {
        const known = error instanceof SetupError ? error : asApiError(error);
        throw known ? new SetupError(`Nothing was imported, because of line ${number}. ${known.message}`) : error;
      }
    }
  }
  return store.saveAll(links());
}
