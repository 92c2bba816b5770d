import type { Layer } from "../composition.ts";
import { Refusal } from "../refusal.ts";
import { rangeOf, type TextRange } from "../view/range.ts";
import { type Picture, PICTURE_LAYER, readPicture } from "./picture.ts";
import { type Destination, type Subject, writeEdit, type Written } from "./write-edit.ts";

export interface PictureEdit {
  /** The layers whose result the user saw. */
  layers: readonly Layer[];
  into: Destination;
  seen: Picture;
  wanted: Picture;
}

/** Exactly one part is set. */
export interface PictureOutcome {
  written?: Written;
  /** It has a range when the fault is in the picture's own text. */
  refusal?: { message: string; range: TextRange | undefined };
}

/** Writes what the user changed in an editor of the result into one layer. */
export async function writePicture(
  subject: Subject,
  { layers, into, seen, wanted }: PictureEdit,
): Promise<PictureOutcome> {
  try {
    const written = await writeEdit(subject, {
      layers,
      into,
      change: ({ result }) => ({ seen: readPicture(seen, result), wanted: readPicture(wanted, result) }),
    });
    return { written };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message, origin } = error;
    return { refusal: { message, range: origin.source.layer === PICTURE_LAYER ? rangeOf(origin) : undefined } };
  }
}
