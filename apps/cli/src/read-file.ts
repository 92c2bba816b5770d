import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { decodeText } from "@podloom/merge-core/formats/decode-text";
import { LIMITS } from "@podloom/merge-core/limits";
import { UsageError } from "./usage-error.ts";

const tooLarge = (name: string): UsageError =>
  new UsageError(`${name} is larger than the limit of ${LIMITS.commandFileBytes / 2 ** 20} MiB.`);

/** A pipe does not tell its size beforehand. */
async function drain(stream: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.commandFileBytes) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function bytesOf(path: string): Promise<Buffer> {
  if (path === "-") return drain(process.stdin, "Standard input");
  const file = await stat(path);
  if (file.size > LIMITS.commandFileBytes) throw tooLarge(path);
  return file.isFile() ? readFile(path) : drain(createReadStream(path), path);
}

/** The text of a file, or of standard input for `-`. */
export async function readText(path: string): Promise<string> {
  try {
    return decodeText(await bytesOf(path));
  } catch (error) {
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw cause ? new UsageError(`Cannot read ${path}: ${cause}.`) : error;
  }
}
