import { type Composition, layerName } from "@podloom/merge-core/composition";
import type { Severity } from "@podloom/merge-core/findings/finding";
import type { FateMark } from "@podloom/merge-core/view/marks";
import type { TextRange } from "@podloom/merge-core/view/range";
import type { SessionView } from "@podloom/merge-core/view/session";
import { layerClass } from "../ui/layer-chip.tsx";

/** What an editor draws on its text. */
export interface Annotations {
  marks: { range: TextRange; textClass?: string; marginClass?: string; hover?: string }[];
  /** The first lines of the blocks to fold when the text is opened. */
  folds?: number[];
  problems: { range: TextRange; severity: Severity; message: string }[];
}

const FATES: Record<FateMark["fate"], string> = {
  won: "In the result",
  repeated: "Repeats the value below it",
  overridden: "Overridden",
  removed: "Removed",
  default: "The API server's default",
  directive: "Steers the merge",
  "no-effect": "No effect",
};

function markFor({ range, fate, reason, by }: FateMark, composition: Composition): Annotations["marks"][number] {
  if (fate === "won") return { range, marginClass: `margin-won ${layerClass(range.layer)}` };
  const culprit = by === undefined ? "" : ` by ${layerName(composition, by)}`;
  const hover = `${FATES[fate]}${culprit}. ${reason ?? ""}`;
  return { range, textClass: `fate-${fate}`, marginClass: `margin-${fate}`, hover };
}

export function annotationsFor(layer: number, { workload, refusal }: SessionView, composition: Composition) {
  const annotations: Annotations = { marks: [], problems: [] };
  const problem = (range: TextRange | undefined, severity: Severity, message: string) => {
    if (range?.layer === layer) annotations.problems.push({ range, severity, message });
  };
  if (refusal) problem(refusal.range, "error", refusal.message);
  if (!workload) return annotations;
  annotations.folds = workload.bookkeeping.flatMap(({ range }) =>
    range?.layer === layer && range.end.line > range.start.line ? range.start.line : [],
  );
  for (const mark of workload.marks) if (mark.range.layer === layer) annotations.marks.push(markFor(mark, composition));
  for (const { range, relatedRange, severity, message, remedy } of workload.findings) {
    problem(range, severity, remedy ? `${message} ${remedy}` : message);
    problem(relatedRange, "info", message);
  }
  return annotations;
}
