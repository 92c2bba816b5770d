import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { decodeText, UndecodableText } from "@podloom/merge-core/formats/decode-text";
import { LIMITS } from "@podloom/merge-core/limits";
import { UsageError } from "./usage-error.ts";

export function checkSize(bytes: number, name: string): void {
  if (bytes <= LIMITS.commandFileBytes) return;
  throw new UsageError(`${name} is larger than the limit of ${LIMITS.commandFileBytes / 2 ** 20} MiB.`);
}

/** A pipe does not tell its size beforehand. */
async function drain(stream: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size, name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function bytesOf(path: string): Promise<Buffer> {
  if (path === "-") return drain(process.stdin, "Standard input");
  const file = statSync(path);
  checkSize(file.size, path);
  return file.isFile() ? readFileSync(path) : drain(createReadStream(path), path);
}

/** The text of a file, or of standard input for `-`. */
export async function readText(path: string): Promise<string> {
  try {
    return decodeText(await bytesOf(path), path === "-" ? "standard input" : path);
  } catch (error) {
    if (error instanceof UndecodableText) throw new UsageError(error.message);
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw cause ? new UsageError(`Cannot read ${path}: ${cause}.`) : error;
  }
}
