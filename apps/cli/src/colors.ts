import picocolors from "picocolors";

/** Colour only on a terminal that has it. Node's own check honours NO_COLOR. */
export const colorsFor = (stream: NodeJS.WriteStream): ReturnType<typeof picocolors.createColors> =>
  picocolors.createColors(Boolean(stream.isTTY) && stream.hasColors());
