import type { Analysis } from "../../analysis.ts";
import { type Composition, layerText, withLayerText } from "../../composition.ts";
import { inFile } from "../../tree/origin.ts";
import { type Hunks, hunksBetween } from "../hunks.ts";
import { type Destination, type Subject, writeEdit, type Written } from "../write-edit.ts";
import { fixFor } from "./fix-for.ts";

/** A fix, worked out and not yet made. */
interface ProposedFix extends Pick<Written, "layer" | "unreachable" | "beaten"> {
  /** The composition's parts, with the fix made. */
  parts: Pick<Composition, "layers"> & Partial<Pick<Composition, "base">>;
  diff: Hunks;
}

/** A fix goes into the text that brought the finding in. What needs an override and has none goes into `fallback`. */
export async function proposeFix(
  subject: Subject & { analysis: Analysis },
  index: number,
  fallback: Destination,
): Promise<ProposedFix | undefined> {
  const { merged, findings } = subject.analysis;
  const finding = findings[index];
  const fix = finding && fixFor(finding, merged);
  const { composition } = subject.stack;
  if (!fix) return undefined;
  if ("source" in fix) {
    const { source, start, end } = inFile(fix);
    const text = source.text.slice(0, start) + fix.text + source.text.slice(end);
    const { base, layers } = withLayerText(composition, source.layer, text);
    const parts = source.layer > 0 ? { layers } : { base, layers };
    return { layer: source.layer, parts, diff: hunksBetween(source.text, text), unreachable: [], beaten: [] };
  }
  const culprit = subject.stack.layers.find(({ source }) => source.layer === finding.origin.source.layer);
  const { layers, layer, unreachable, beaten } = await writeEdit(subject, {
    layers: composition.layers,
    into: culprit?.engine.loadDeriver ? { layer: culprit.source.layer } : fallback,
    change: () => ({ seen: merged.result, wanted: fix.wanted }),
  });
  const before = layers.length > composition.layers.length ? "" : layerText(composition, layer);
  const diff = hunksBetween(before, layerText({ ...composition, layers }, layer));
  return { layer, parts: { layers }, diff, unreachable, beaten };
}
