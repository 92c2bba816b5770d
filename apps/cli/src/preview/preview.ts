import { compose, type Outcome } from "@podloom/merge-core/compose";
import { withFileNames } from "@podloom/merge-core/composition";
import type { Finding } from "@podloom/merge-core/findings/finding";
import { titleOf } from "@podloom/merge-core/kubernetes/workload";
import { Refusal } from "@podloom/merge-core/refusal";
import { EXIT } from "../exit-status.ts";
import type { PreviewFlags } from "./command.ts";
import { checkIgnored, failsOnFinding, impactFailure } from "./gate.ts";
import { HeldOutput } from "./held-output.ts";
import type { LayerFlag } from "./layer-flags.ts";
import { printerFor } from "./printers.ts";
import { Problems } from "./problems.ts";
import { Progress } from "./progress.ts";
import { readComposition } from "./read-composition.ts";
import { tuneForOneRun } from "./tune-for-one-run.ts";

const WORTH_TUNING = 100_000;
const ONLY_WORKLOADS = "Only the overlay's workloads are shown. `kustomize build` prints its other resources too.\n";

export async function preview(bases: string[], layerFlags: LayerFlag[], flags: PreviewFlags): Promise<void> {
  if (flags.ignore) await checkIgnored(flags.ignore);
  const read = await readComposition(bases, layerFlags, flags);
  const checked = flags.dryRun ? await (await import("../cluster/dry-run.ts")).withDryRun(read, flags) : read;
  const composition = checked instanceof Refusal ? read : checked;
  const { text, overlay } = composition.base;
  if (overlay || text.length > WORTH_TUNING) tuneForOneRun({ isOverlay: Boolean(overlay) });
  const { failOn = [], ignore } = flags;
  const printer = await printerFor(flags.output, composition);
  const problems = new Problems(composition);
  const progress = new Progress();
  let status: number = EXIT.ok;

  // Nothing is printed before the whole base has been read, so that a pipe never gets half of a refused input.
  let output = new HeldOutput();
  const report = (finding: Finding, workload?: string): void => {
    problems.addFinding(finding, workload);
    if (failsOnFinding(finding, failOn)) status = Math.max(status, EXIT.failed);
  };
  const visit = (outcome: Outcome): void => {
    const { document, analysis, refusal } = outcome;
    const title = document.alone ? undefined : titleOf(document.object);
    output.add(printer.add(outcome));
    if (!document.built) progress.show(document.object.origin);
    if (refusal) {
      problems.addRefusal(refusal, title);
      status = EXIT.refused;
    } else if (document.isWorkload) {
      for (const finding of analysis.findings) report(finding, title);
      const message = impactFailure(analysis, failOn);
      if (message)
        report(
          { code: "fail-on", severity: "error", field: "", message, path: [], origin: document.object.origin },
          title,
        );
    }
  };

  try {
    if (checked instanceof Refusal) throw checked;
    const shared = await compose(composition, visit, { ignore });
    for (const finding of shared) report(finding);
    output.add(printer.finish?.(shared));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.addRefusal(error);
    output = new HeldOutput();
    if (flags.output === "json") output.add(`${JSON.stringify({ error }, withFileNames(composition))}\n`);
    status = EXIT.refused;
  }
  progress.clear();
  // Set first, since a closed pipe ends the process at once.
  process.exitCode = status;
  output.writeTo(process.stdout);
  process.stderr.write(problems.toString());
  if (overlay && status !== EXIT.refused) process.stderr.write(ONLY_WORKLOADS);
}
