/** The files of what was dropped or chosen, by their paths in it. None has been read. */
export interface Listing {
  /** The folder's name, when it is one folder. */
  name: string | undefined;
  files: ReadonlyMap<string, File>;
}

const SKIPPED = /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/;

/** Paths start inside the folder, when all the files are in one. */
function listingOf(all: readonly (readonly [path: string, file: File])[]): Listing {
  const top = /^[^/]+\//.exec(all[0]?.[0] ?? "")?.[0];
  const folder = top && all.every(([path]) => path.startsWith(top)) ? top : "";
  const kept = all.filter(([path]) => !SKIPPED.test(path));
  return {
    name: folder.slice(0, -1) || undefined,
    files: new Map(kept.map(([path, file]) => [path.slice(folder.length), file])),
  };
}

export const listChosen = (files: readonly File[]): Listing =>
  listingOf(files.map((file) => [file.webkitRelativePath || file.name, file]));

async function filesIn(entry: FileSystemEntry): Promise<[string, File][]> {
  const path = entry.fullPath.slice(1);
  if (SKIPPED.test(path)) return [];
  if (entry.isFile) return [[path, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle))]];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return (await Promise.all(entries.map(filesIn))).flat();
    entries.push(...batch);
  }
}

/** It must be called during the drop event, after which the browser withdraws the entries. */
export async function listDropped({ items, files }: DataTransfer): Promise<Listing> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return listChosen([...files]);
  return listingOf((await Promise.all(entries.map(filesIn))).flat());
}
