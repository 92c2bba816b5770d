import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { exportLinks, importLinks } from "@podloom/api/links/transfer";
import { SetupError } from "@podloom/api/settings";
import { LinkStore, StoreUnavailable } from "@podloom/api/store/link-store";
import { UsageError } from "../usage-error.ts";
import { type StoreFlags, storeSettings } from "../serve/store-options.ts";

/** Reading starts only when the first line is asked for. Lines that came before that would be lost. */
async function* inputLines(): AsyncGenerator<string> {
  yield* createInterface({ input: process.stdin, crlfDelay: Infinity });
}

/** A mistyped `--data-dir` makes an empty backup, which must not pass unnoticed. */
async function* counting(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let count = 0;
  for await (const line of lines) {
    count++;
    yield line;
  }
  console.error(`Links exported: ${count}.`);
}

export async function transfer(direction: "export" | "import", flags: StoreFlags): Promise<void> {
  const store = new LinkStore(await storeSettings(flags));
  try {
    if (direction === "export") return await pipeline(exportLinks(store), counting, process.stdout);
    const { added, skipped } = await importLinks(store, inputLines());
    console.error(`Links imported: ${added}. Already in the store: ${skipped}.`);
  } catch (error) {
    if (error instanceof StoreUnavailable) throw new UsageError(`${error.message} ${String(error.cause)}`);
    if (error instanceof SetupError) throw new UsageError(error.message);
    throw error;
  } finally {
    await store.close();
  }
}
