import { Refusal } from "../refusal.ts";
import type { Origin, Source } from "../tree/origin.ts";
import { refuse, unsupported, type Word } from "./fields.ts";
import type { Folder, Located } from "./folder.ts";
import { isWithin, joinPath, KUSTOMIZATION_NAMES } from "./paths.ts";
import type { Site } from "./step.ts";

const REMOTE = /^(?:[a-z][a-z\d+]*:\/\/|git::|[\w.-]+@[\w.-]+:|github\.com[/:])/i;

/** A file that is not there. The page can offer to create it. */
export class MissingFile extends Refusal {
  constructor(
    readonly path: string,
    { text, origin }: Word,
  ) {
    const remedy = path.startsWith("..") ? "Open a folder that holds it too." : "Correct the path.";
    super("invalid-base", `There is no file or folder \`${text}\`. ${remedy}`, origin);
  }
}

export async function locate(folder: Folder, root: string, entry: Word): Promise<Located> {
  const { text, origin } = entry;
  if (REMOTE.test(text)) throw unsupported(origin, `\`${text}\` is remote, and Podloom fetches nothing`);
  if (text.startsWith("/")) throw unsupported(origin, `\`${text}\` is an absolute path, which Podloom does not follow`);
  const path = joinPath(root, text);
  const found = await folder.locate(path);
  if (!found) throw new MissingFile(path, entry);
  return found;
}

export function siteAt(folder: Folder, root: string, turn: Site["turn"]): Site {
  return {
    turn,
    async load(entry, feeds) {
      const { real, isFolder } = await locate(folder, root, entry);
      if (isFolder) throw refuse(entry.origin, `\`${entry.text}\` is a folder, and kustomize needs a file here.`);
      if (!isWithin(root, real)) {
        const how = real === joinPath(root, entry.text) ? "is" : "leads through a symbolic link to a file";
        const message = `\`${entry.text}\` ${how} outside the folder of its kustomization, so kustomize refuses to load it. Move the file in, or give its folder a kustomization and list that.`;
        throw refuse(entry.origin, message);
      }
      const loaded = await folder.read(real, feeds);
      if (!loaded) throw new MissingFile(real, entry);
      return loaded;
    },
  };
}

/** @param at What to blame if the folder has none. */
export async function kustomizationIn(folder: Folder, root: string, at: Origin): Promise<Source> {
  const found: Source[] = [];
  let isLinkedOut = false;
  for (const name of KUSTOMIZATION_NAMES) {
    const place = await folder.locate(joinPath(root, name));
    if (!place || place.isFolder) continue;
    isLinkedOut ||= !isWithin(root, place.real);
    const loaded = isWithin(root, place.real) && (await folder.read(place.real, undefined));
    if (loaded) found.push(loaded.source);
  }
  const [only, another] = found;
  if (only && !another) return only;
  const fault = another
    ? "has several kustomization files. Keep one."
    : isLinkedOut
      ? "has a symbolic link to a file outside it as its kustomization, which kustomize refuses to load."
      : "has no `kustomization.yaml`. Add one, or list the folder's files one by one.";
  throw refuse(at, `The folder \`${root || "."}\` ${fault}`);
}
