import type { Finding } from "../../findings/finding.ts";
import type { Merged } from "../../stack/merged.ts";
import type { Node } from "../../tree/node.ts";
import type { Source } from "../../tree/origin.ts";

/** Corrects a spelling where it is written. */
export interface Respelling {
  label: string;
  source: Source;
  start: number;
  end: number;
  text: string;
}

/** Says what the result should be, and leaves it to the layer's tool how to write that. */
interface Correction {
  label: string;
  wanted: Node;
}

export type Fix = Respelling | Correction;

/** Gives nothing when the finding has no single right answer. */
export type Fixer = (finding: Finding, merged: Merged) => Fix | undefined;
