import type { Composition } from "../composition.ts";
import type { RefusalReport } from "../refusal.ts";

export interface MaskedValue {
  /** What `keep` takes. It is made of positions, so it tells nothing about the value, and it survives masking the rest. */
  id: string;
  /** What stands in the value's place. */
  mask: string;
  /** Where it first appears. The layer is null in a link's title or note, and the line outside a layer's text. */
  layer: number | null;
  line: number | null;
  why: string;
  occurrences: number;
  /** For the person who is sharing. It must never be sent or stored. */
  value: string;
  kept: boolean;
}

export interface MaskOptions {
  /** The ids of values that stay readable. */
  keep?: readonly string[];
  /** Published with the composition, so masked with it. */
  title?: string;
  note?: string;
}

export interface Masking {
  composition: Composition;
  title: string;
  note: string;
  values: MaskedValue[];
  /** Texts that do not parse. Patterns are masked in them too, but without their structure a credential can be missed. */
  unparsed: RefusalReport[];
}

/** Replaces each literal credential with a numbered mask. */
export function maskComposition(_composition: Composition, _options: MaskOptions = {}): Promise<Masking> {
  return Promise.reject(new Error("Masking is not written yet."));
}
