import { LIMITS } from "../limits.ts";
import type { Disk } from "./load.ts";
import { folderOf } from "./paths.ts";

/** What a browser's `File` offers. */
interface Readable {
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** A folder of which there is a list of files, by their paths. Each is read only when it is asked for. */
export function diskOf(files: ReadonlyMap<string, Readable>): Disk {
  const folders = new Set([""]);
  for (const path of files.keys()) for (let at = folderOf(path); !folders.has(at); at = folderOf(at)) folders.add(at);
  let size = 0;
  return {
    locate: (real) => (files.has(real) || folders.has(real) ? { real, isFolder: folders.has(real) } : undefined),
    async bytes(real) {
      const file = files.get(real);
      if ((size += file?.size ?? 0) > LIMITS.pageFileBytes) {
        const limit = LIMITS.pageFileBytes / 2 ** 20;
        throw new Error(
          `With \`${real}\`, the overlay is larger than the page's limit of ${limit} MiB. Use \`podloom preview\`.`,
        );
      }
      return new Uint8Array((await file?.arrayBuffer()) ?? []);
    },
  };
}
