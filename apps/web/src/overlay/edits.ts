import type { Overlay } from "@podloom/merge-core/composition";
import { withSwitch } from "@podloom/merge-core/overlay/edits";
import { download } from "../files/download.ts";
import { edit, useDraft } from "../state/draft.ts";
import { core } from "../worker/core.ts";
import { useOpenedFolder } from "./opened-folder.ts";

function changeOverlay(change: (overlay: Overlay) => Overlay): void {
  edit((composition) => {
    const { base } = composition;
    return base.overlay ? { ...composition, base: { ...base, overlay: change(base.overlay) } } : composition;
  });
}

export const switchStep = (step: string, isOn: boolean): void => changeOverlay((old) => withSwitch(old, step, isOn));

/** Adds what an edit has made a kustomization refer to: from the folder if it is there, and else as an empty file. */
export async function addMissing(name: string): Promise<void> {
  const { overlay } = useDraft.getState().composition.base;
  if (!overlay) return;
  const onDisk = new Map<string, Blob>(useOpenedFolder.getState().listing?.files);
  for (const file of overlay.files) if (file.original !== undefined) onDisk.set(file.name, new Blob([file.text]));
  const { files } = await core.readOverlay(onDisk, overlay.path);
  changeOverlay((now) => {
    const unread = files.filter((file) => !now.files.some((each) => each.name === file.name));
    // Files are numbered from the end, so the others keep their numbers.
    return { ...now, files: [...(unread.length > 0 ? unread : [{ name, text: "", original: "" }]), ...now.files] };
  });
}

/** As a zip file, which unpacks over the overlay's top folder. */
export async function downloadChangedFiles({ files }: Overlay): Promise<void> {
  const { zipSync, strToU8 } = await import("fflate");
  const changed = files.filter(({ original }) => original !== undefined);
  download("changed-files.zip", zipSync(Object.fromEntries(changed.map(({ name, text }) => [name, strToU8(text)]))));
}
