import { diskOf } from "../../src/overlay/listed-disk.ts";
import { loadOverlay } from "../../src/overlay/load.ts";

/** The overlay in the folder `path` of some files, by their paths. */
export function overlayOf(files: Record<string, string | Uint8Array>, path: string) {
  const blobs = Object.entries(files).map(([name, content]) => [name, new Blob([Buffer.from(content)])] as const);
  return loadOverlay(diskOf(new Map(blobs)), path, "");
}
