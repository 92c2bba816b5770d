import type { Overlay, OverlayFile } from "../composition.ts";

const isEdited = ({ files, off = [] }: Overlay): boolean =>
  off.length > 0 || files.some(({ original }) => original !== undefined);

/** The overlay as its folder had it. */
export function asOpened(overlay: Overlay): Overlay {
  if (!isEdited(overlay)) return overlay;
  const files = overlay.files.map(({ original, ...file }) => ({ ...file, text: original ?? file.text }));
  return { ...overlay, files, off: undefined };
}

export function withSwitch(overlay: Overlay, step: string, isOn: boolean): Overlay {
  const others = (overlay.off ?? []).filter((id) => id !== step);
  return { ...overlay, off: isOn ? others : [...others, step] };
}

/** The folder as it is now, with the user's edits and switches on top. No edit is lost, even to a file that is gone. */
export function withEditsOf(edited: Overlay, fresh: Overlay): Overlay {
  const edits = new Map(edited.files.filter(({ original }) => original !== undefined).map((file) => [file.name, file]));
  const files = fresh.files.map((file): OverlayFile => {
    const text = edits.get(file.name)?.text ?? file.text;
    edits.delete(file.name);
    return text === file.text ? file : { ...file, text, original: file.text };
  });
  return { ...fresh, files: [...files, ...edits.values()], off: edited.off };
}
