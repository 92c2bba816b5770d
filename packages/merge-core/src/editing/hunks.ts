import { structuredPatch } from "diff";

/** Runs of lines, each of which starts with `+`, `-` or a space. */
export type Hunks = string[][];

export const hunksBetween = (before: string, after: string): Hunks =>
  structuredPatch("", "", before, after, undefined, undefined, { context: 3 }).hunks.map(({ lines }) =>
    lines.filter((line) => !line.startsWith("\\")),
  );
