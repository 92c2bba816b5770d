import { readFileSync, realpathSync, statSync } from "node:fs";
import { parse, relative, resolve, sep } from "node:path";
import type { Overlay } from "@podloom/merge-core/composition";
import { UndecodableText } from "@podloom/merge-core/formats/decode-text";
import { type Disk, loadOverlay } from "@podloom/merge-core/overlay/load";

/** A file of an overlay that cannot be read. The message is all that needs showing. */
export class UnreadableOverlay extends Error {}

const realPathOf = (path: string): string | undefined => {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
};

interface Reading {
  mostBytes: number;
  /** The folder that file names start from, if it holds them all. */
  top?: string;
  /** Told of each path that is looked up, whether or not it is there. */
  onLookUp?: (path: string) => void;
}

/** Reads the overlay in a folder of this machine. */
export async function readOverlayAt(directory: string, { mostBytes, top, onLookUp }: Reading): Promise<Overlay> {
  const start = realPathOf(directory);
  if (!start || !statSync(start).isDirectory()) throw new UnreadableOverlay(`There is no folder ${directory}.`);
  const { root } = parse(start);
  const inner = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const sizes = new Map<string, number>();
  let size = 0;
  const disk: Disk = {
    locate(path) {
      const wanted = resolve(root, path);
      onLookUp?.(wanted);
      const found = realPathOf(wanted);
      const stats = found ? statSync(found) : undefined;
      if (!found || !(stats?.isFile() || stats?.isDirectory())) return undefined;
      const real = inner(found);
      sizes.set(real, stats.size);
      return { real, isFolder: stats.isDirectory() };
    },
    bytes(real) {
      const path = resolve(root, real);
      if ((size += sizes.get(real) ?? 0) > mostBytes)
        throw new UnreadableOverlay(
          `With ${path}, the overlay is larger than the limit of ${mostBytes / 2 ** 20} MiB.`,
        );
      try {
        return readFileSync(path);
      } catch (error) {
        throw new UnreadableOverlay(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
      }
    },
  };
  const named = top && realPathOf(top);
  const holds = named && `${start}${sep}`.startsWith(named + sep);
  return loadOverlay(disk, inner(start), holds ? inner(named) : undefined).catch((error: unknown) => {
    throw error instanceof UndecodableText ? new UnreadableOverlay(error.message) : error;
  });
}
