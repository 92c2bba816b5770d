// Kept apart from the engine, so that the page can import it without the merge.
import type { Composition, Layer } from "../composition.ts";
import { STALE } from "../engines/admission/rules.ts";
import type { Finding } from "../findings/finding.ts";
import { counted } from "../output/wording.ts";

export const ADMISSION = "admission";

/** Whether a layer holds a cluster's answer. */
export const isAdmissionLayer = (layer: Layer | undefined): boolean => layer?.engine === ADMISSION;

/** The composition with `layer` last, in place of any earlier answer. */
export const withAdmissionLayer = (composition: Composition, layer: Layer): Composition => ({
  ...composition,
  layers: [...composition.layers.filter((each) => !isAdmissionLayer(each)), layer],
});

/** The composition as it is without a cluster's answer. Its layers keep their numbers. */
export const withoutAdmission = (composition: Composition): Composition => ({
  ...composition,
  layers: composition.layers.map((layer) => (isAdmissionLayer(layer) ? { ...layer, enabled: false } : layer)),
});

interface ClusterAnswer {
  tone: "ok" | "warning" | "error";
  text: string;
  isStale: boolean;
}

/** What a check came to, in a line. Nothing when the findings are of a workload that was not checked. */
export function clusterAnswerIn(findings: readonly Pick<Finding, "code" | "message">[]): ClusterAnswer | undefined {
  const withCode = (wanted: string) => findings.filter(({ code }) => code === wanted);
  if (withCode(STALE.code).length > 0)
    return { tone: "warning", text: "Stale: the result has changed since the cluster checked it.", isStale: true };
  if (withCode("cluster-refusal").length > 0)
    return { tone: "error", text: "The cluster refuses this result.", isStale: false };
  const [accepted] = withCode("cluster-accepted");
  if (!accepted) return undefined;
  const [warnings, changes] = [withCode("cluster-warning").length, withCode("cluster-admission").length];
  const unchecked = withCode("cluster-unchecked").map(({ message }) => message);
  const sentences = [
    accepted.message,
    ...unchecked,
    warnings > 0 && `It sent ${counted(warnings, "warning")}.`,
    changes > 0 && `Admission makes ${counted(changes, "change")}.`,
  ];
  const tone = warnings + unchecked.length > 0 ? "warning" : "ok";
  return { tone, text: sentences.filter(Boolean).join(" "), isStale: false };
}
