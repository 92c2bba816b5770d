import type { Overlay, OverlayFile } from "../composition.ts";
import type { Source } from "../tree/origin.ts";
import { folderOf } from "./paths.ts";
import type { Loaded } from "./step.ts";

export interface Located {
  /** The path with its symbolic links followed. */
  readonly real: string;
  readonly isFolder: boolean;
}

/** Where the files of an overlay come from: a disk when it is opened, and its composition from then on. */
export interface Folder {
  locate(path: string): Promise<Located | undefined>;
  read(real: string, feeds: OverlayFile["feeds"]): Promise<Loaded | undefined>;
}

/** The sources of earlier builds, by file. Their trees are kept for as long as they are. */
export type Sources = Map<string, Source[]>;

export function storedFolder({ files, links = [] }: Overlay, sources: Sources = new Map()): Folder {
  const indices = new Map(files.map(({ name }, index) => [name, index]));
  const places = new Map<string, Located>([["", { real: "", isFolder: true }]]);
  for (const { name } of files) {
    places.set(name, { real: name, isFolder: false });
    for (let real = folderOf(name); !places.has(real) && !real.startsWith(".."); real = folderOf(real))
      places.set(real, { real, isFolder: true });
  }
  for (const { path, real, isFolder = false } of links) places.set(path, { real, isFolder });
  return {
    locate: (path) => Promise.resolve(places.get(path)),
    read(real) {
      const index = indices.get(real) ?? -1;
      const file = files[index];
      if (!file) return Promise.resolve(undefined);
      const layer = index - files.length;
      const known = sources.get(real) ?? [];
      const source = known.find((each) => each.layer === layer && each.text === file.text) ?? {
        layer,
        text: file.text,
        file: real,
      };
      // One for the text as it was opened, and one for the latest edit.
      sources.set(real, [source, ...known.filter((each) => each !== source).slice(0, 1)]);
      return Promise.resolve({ source, isBinary: file.isBinary ?? false });
    },
  };
}
