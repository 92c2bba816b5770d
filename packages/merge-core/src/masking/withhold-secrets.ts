import type { Composition, Overlay } from "../composition.ts";
import { asOpened } from "../overlay/edits.ts";
import { type Folder, storedFolder } from "../overlay/folder.ts";
import { Planner } from "../overlay/plan.ts";
import { unlessRefused } from "../refusal.ts";
import { MASK_PATTERN, maskToken } from "../tree/unknown.ts";

const ONE_MASK = new RegExp(`^${MASK_PATTERN.source}$`);
/** Far above the numbers that masked values get. */
const FIRST_NUMBER = 9_000_001;

/** The marks on the files are not enough: a request may lack them, and an edit may have added a generator. */
async function secretFilesOf(overlay: Overlay): Promise<Set<string>> {
  const names = new Set(overlay.files.filter(({ feeds }) => feeds === "Secret").map(({ name }) => name));
  for (const version of new Set([overlay, asOpened(overlay)])) {
    const stored = storedFolder(version);
    const folder: Folder = {
      locate: (path) => stored.locate(path),
      read(name, feeds) {
        if (feeds === "Secret") names.add(name);
        return stored.read(name, feeds);
      },
    };
    await unlessRefused(new Planner(folder).plan(overlay.path));
  }
  return names;
}

/** Puts one mask in place of each file that feeds a `secretGenerator`. */
export async function withholdSecrets(composition: Composition, overlay: Overlay) {
  const names = await secretFilesOf(overlay);
  const files = overlay.files.map((file, index) => {
    if (!names.has(file.name)) return file;
    const text = ONE_MASK.test(file.text) ? file.text : maskToken(FIRST_NUMBER + index);
    return { name: file.name, feeds: "Secret" as const, text };
  });
  const base = { ...composition.base, overlay: { ...overlay, files } };
  return {
    composition: { ...composition, base },
    withheld: overlay.files.map(({ name }) => name).filter((name) => names.has(name)),
  };
}
