import { base64 } from "@scure/base";
import type { Overlay, OverlayFile } from "../composition.ts";
import { decodeText } from "../formats/decode-text.ts";
import { unlessRefused } from "../refusal.ts";
import { type Folder, type Located, storedFolder } from "./folder.ts";
import { folderOf, isWithin } from "./paths.ts";
import { Planner } from "./plan.ts";

/** A real folder. Its paths have forward slashes, and none at the start. */
export interface Disk {
  locate(path: string): Located | undefined | Promise<Located | undefined>;
  bytes(real: string): Uint8Array | Promise<Uint8Array>;
}

/** A generator's hash is of a file's very bytes, byte order mark and all. */
function exactly(bytes: Uint8Array): Pick<OverlayFile, "text" | "isBinary"> {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { text: base64.encode(bytes), isBinary: true };
  }
}

/**
 * Reads the files that the kustomization in the folder `path` refers to, and no others. A fault in them is not thrown:
 * the overlay keeps enough for its build to report it.
 *
 * @param top The folder that names start from, if it holds all the files. Otherwise it is the deepest that does.
 */
export async function loadOverlay(disk: Disk, path: string, top = path): Promise<Overlay> {
  const files = new Map<string, OverlayFile>();
  const places = new Map<string, Located | undefined>();
  const folder: Folder = {
    async locate(wanted) {
      if (!places.has(wanted)) places.set(wanted, await disk.locate(wanted));
      return places.get(wanted);
    },
    async read(name, feeds) {
      let file = files.get(name);
      if (!file || (feeds && file.feeds !== "Secret")) {
        const bytes = await disk.bytes(name);
        files.set(name, (file = feeds ? { name, feeds, ...exactly(bytes) } : { name, text: decodeText(bytes, name) }));
      }
      return { source: { layer: -1, text: file.text, file: name }, isBinary: file.isBinary ?? false };
    },
  };
  await unlessRefused(new Planner(folder).plan(path));

  const linked = [...places].flatMap(([from, place]) => (place ? [from] : []));
  for (const name of [path, ...files.keys(), ...linked]) while (top && !isWithin(top, name)) top = folderOf(top);
  const named = (full: string): string => (isWithin(top, full) ? full.slice(top ? top.length + 1 : 0) : "..");
  const overlay = {
    path: named(path),
    files: Array.from(files.values(), (file) => ({ ...file, name: named(file.name) })),
  };
  const stored = storedFolder(overlay);
  const links: Overlay["links"] = [];
  for (const [from, place] of places) {
    if (place && (await stored.locate(named(from)))?.real !== named(place.real))
      links.push({ path: named(from), real: named(place.real), isFolder: place.isFolder });
  }
  return links.length > 0 ? { ...overlay, links } : overlay;
}
