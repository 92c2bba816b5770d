import { outcomesOf } from "../compose.ts";
import type { Composition } from "../composition.ts";
import { type FindingReport, reportFinding } from "../findings/report.ts";
import { literalSpanOf } from "../formats/yaml/read-yaml.ts";
import { withoutAdmission } from "../live/admission-layer.ts";
import { Refusal, type RefusalReport } from "../refusal.ts";
import { openStack } from "../stack/open-stack.ts";
import { type FleetRow, fleetRow } from "./row.ts";

export interface SurveyRow extends FleetRow {
  /** Its place among the base's workloads, from 0. */
  workload: number;
  /** Where its document starts, if it is a document of its own. */
  offset: number | undefined;
}

/** The next rows of a survey. The last batch has `end`. */
export interface Batch {
  rows: SurveyRow[];
  /** How much of the base's text has been read, from 0 to 1. */
  progress: number;
  end?: {
    /** Those that belong to no single workload. */
    findings: FindingReport[];
    /** Set when the composition as a whole is refused. The rows may then be incomplete. */
    refusal?: RefusalReport;
  };
}

/**
 * Works out each workload's row, in batches, between which the caller can do other things or stop. A cluster's answer
 * is about one workload only, so it is left out.
 *
 * @param isDue Asked after each document: whether to hand over the rows so far.
 */
export async function* surveyFleet(composition: Composition, isDue: () => boolean): AsyncGenerator<Batch, void> {
  const rows: SurveyRow[] = [];
  let workload = 0;
  let end: Batch["end"];
  try {
    const outcomes = outcomesOf(await openStack(withoutAdmission(composition)));
    let step = outcomes.next();
    for (; !step.done; step = outcomes.next()) {
      const { object, isWorkload } = step.value.document;
      if (isWorkload)
        rows.push({ workload: workload++, offset: literalSpanOf(object)?.start, ...fleetRow(step.value) });
      const { source, start } = object.origin;
      if (isDue())
        yield {
          rows: rows.splice(0),
          progress: source.layer === 0 ? Math.max(start, 0) / (source.text.length || 1) : 0,
        };
    }
    end = { findings: step.value.map(reportFinding) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    end = { findings: [], refusal: error.toJSON() };
  }
  yield { rows, progress: 1, end };
}
