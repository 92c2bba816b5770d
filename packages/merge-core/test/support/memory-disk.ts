import { type Disk, loadOverlay } from "../../src/overlay/load.ts";

/** The overlay in the folder `path` of some files, by their paths. */
export function overlayOf(files: Record<string, string | Uint8Array>, path: string) {
  const disk: Disk = {
    locate(real) {
      const isFolder = real === "" || Object.keys(files).some((name) => name.startsWith(`${real}/`));
      return isFolder || Object.hasOwn(files, real) ? { real, isFolder } : undefined;
    },
    bytes(real) {
      const content = files[real] ?? "";
      return typeof content === "string" ? new TextEncoder().encode(content) : content;
    },
  };
  return loadOverlay(disk, path, "");
}
