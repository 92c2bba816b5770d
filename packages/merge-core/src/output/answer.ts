import { compose, type Outcome } from "../compose.ts";
import { type Composition, withFileNames } from "../composition.ts";
import type { Finding } from "../findings/finding.ts";
import { type FindingReport, reportFinding } from "../findings/report.ts";
import { writeJson } from "../formats/write-json.ts";
import type { Impact } from "../impact/impact-of.ts";
import type { Plan } from "../impact/plan.ts";
import { type Identity, identityOf } from "../kubernetes/workload.ts";
import { type Provenance, provenanceOf } from "../provenance/origins.ts";
import type { RefusalReport } from "../refusal.ts";
import type { Resources } from "../resources/resources-of.ts";
import type { Json } from "../tree/json.ts";

type Named = Pick<Identity, "kind" | "name" | "namespace">;

export interface MergedWorkload extends Named {
  result: { readonly [field: string]: Json };
  provenance: Provenance[];
  findings: FindingReport[];
  impact: Impact & { terraform?: Plan["action"]; plan?: Plan };
  resources?: Resources;
  error?: undefined;
}

export interface RefusedWorkload extends Named {
  error: RefusalReport;
}

/** The body of `POST /api/v1/preview`. */
export interface Answer {
  workloads: (MergedWorkload | RefusedWorkload)[];
}

/** Builds the body of `POST /api/v1/preview` as text, since `JSON.stringify` cannot keep the digits of an int64. */
export class AnswerWriter {
  private readonly workloads: { fields: string; findings?: string[] }[] = [];
  private readonly replacer: ReturnType<typeof withFileNames>;

  constructor(composition: Composition) {
    this.replacer = withFileNames(composition);
  }

  private findingsJson(findings: readonly Finding[]): string[] {
    return findings.map((each) => JSON.stringify(reportFinding(each), this.replacer));
  }

  add({ document, analysis, refusal }: Outcome): void {
    if (!document.isWorkload) return;
    const { kind, name, namespace } = identityOf(document.object);
    const members = (
      object: Omit<MergedWorkload, keyof Named | "result" | "findings"> | { error: RefusalReport },
    ): string => JSON.stringify({ kind, name, namespace, ...object }, this.replacer).slice(1, -1);
    if (refusal) {
      this.workloads.push({ fields: members({ error: refusal.toJSON() }) });
      return;
    }
    const { merged, plan, resources } = analysis;
    const { result } = merged;
    const impact = { ...analysis.impact, terraform: plan?.action, plan };
    const fields = `${members({ provenance: provenanceOf(result), impact, resources })},"result":${writeJson(result)}`;
    this.workloads.push({ fields, findings: this.findingsJson(analysis.findings) });
  }

  /** `shared` are the findings that belong to no single workload. Each workload lists them. */
  finish(shared: readonly Finding[]): string {
    const sharedJson = this.findingsJson(shared);
    const workloads = this.workloads.map(({ fields, findings }) =>
      findings ? `{${fields},"findings":[${[...findings, ...sharedJson].join(",")}]}` : `{${fields}}`,
    );
    return `{"workloads":[${workloads.join(",")}]}`;
  }
}

/** The API's answer to a composition, as JSON text. Throws a `Refusal`. */
export async function previewAnswer(composition: Composition): Promise<string> {
  const writer = new AnswerWriter(composition);
  return writer.finish(await compose(composition, (outcome) => writer.add(outcome)));
}
