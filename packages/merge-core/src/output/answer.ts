import { compose, type Outcome } from "../compose.ts";
import type { Composition } from "../composition.ts";
import type { Finding } from "../findings/finding.ts";
import { reportFinding } from "../findings/report.ts";
import { writeJson } from "../formats/write-json.ts";
import { identityOf } from "../kubernetes/workload.ts";
import { provenanceOf } from "../provenance/origins.ts";

const findingsJson = (findings: readonly Finding[]): string[] =>
  findings.map((each) => JSON.stringify(reportFinding(each)));

/** Builds the body of `POST /api/v1/preview` as text, since `JSON.stringify` cannot keep the digits of an int64. */
export class AnswerWriter {
  private readonly workloads: { fields: string; findings?: string[] }[] = [];

  add({ document, analysis, refusal }: Outcome): void {
    if (!document.isWorkload) return;
    const { kind, name, namespace } = identityOf(document.object);
    const members = (object: object): string => JSON.stringify({ kind, name, namespace, ...object }).slice(1, -1);
    if (refusal) {
      this.workloads.push({ fields: members({ error: refusal }) });
      return;
    }
    const { merged, plan, resources } = analysis;
    const { result } = merged;
    const impact = { ...analysis.impact, terraform: plan?.action, plan };
    const fields = `${members({ provenance: provenanceOf(result), impact, resources })},"result":${writeJson(result)}`;
    this.workloads.push({ fields, findings: findingsJson(analysis.findings) });
  }

  /** `shared` are the findings that belong to no single workload. Each workload lists them. */
  finish(shared: readonly Finding[]): string {
    const sharedJson = findingsJson(shared);
    const workloads = this.workloads.map(({ fields, findings }) =>
      findings ? `{${fields},"findings":[${[...findings, ...sharedJson].join(",")}]}` : `{${fields}}`,
    );
    return `{"workloads":[${workloads.join(",")}]}`;
  }
}

/** The API's answer to a composition, as JSON text. Throws a `Refusal`. */
export async function previewAnswer(composition: Composition): Promise<string> {
  const writer = new AnswerWriter();
  return writer.finish(await compose(composition, (outcome) => writer.add(outcome)));
}
