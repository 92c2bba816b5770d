import type { Composition } from "../composition.ts";

/** A short story, told by a composition. */
export interface Example {
  title: string;
  /** What to look at. */
  story: string;
  composition: Composition;
  /** Where the story shows best, if that is not the selected field's cascade. */
  inspect?: "findings" | "impact" | "pod";
}
