import type { Base } from "@podloom/merge-core/composition";
import { isAdmissionLayer } from "@podloom/merge-core/live/admission-layer";
import { type DraftSource, openDraft, useDraft } from "../state/draft.ts";

/** Starts a new draft on another base. The user's own overrides carry over, and those of an untouched example do not. */
export function openBase(base: Base, from?: Partial<DraftSource>): void {
  const { composition, source, edited } = useDraft.getState();
  const layers = edited || !source.reopenable ? composition.layers.filter((layer) => !isAdmissionLayer(layer)) : [];
  openDraft({ version: 1, base, layers }, { title: base.name ?? "Untitled", ...from });
}
