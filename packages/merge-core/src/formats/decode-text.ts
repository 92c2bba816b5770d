import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export class UndecodableText extends Error {}

/** A file's text. As in kubectl, a byte order mark picks UTF-8 or UTF-16, and other encodings are refused. */
export function decodeText(bytes: Uint8Array, name = "the file"): string {
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [before = ""] = new TextDecoder(encoding).decode(bytes).split("\uFFFD", 1);
    const line = before.split("\n").length;
    throw new UndecodableText(`Line ${line} of ${name} is not ${encoding.toUpperCase()} text. Save it as UTF-8.`);
  }
}
