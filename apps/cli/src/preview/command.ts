import { Command, InvalidArgumentError, Option } from "commander";
import type { ClusterFlags } from "../cluster/connect.ts";
import { addLayerFlags } from "./layer-flags.ts";
import { preview } from "./preview.ts";

const FORMATS = ["yaml", "json", "blame", "diff", "markdown", "table"] as const;
const THRESHOLDS = [
  "error",
  "warning",
  "in-place",
  "future-pods",
  "resize",
  "rollout",
  "recreate",
  "update",
  "replace",
] as const;

export type Threshold = (typeof THRESHOLDS)[number];

export interface PreviewFlags extends ClusterFlags {
  output: (typeof FORMATS)[number];
  failOn?: Threshold[];
  ignore?: string[];

  dryRun?: boolean;
}

const commaList = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(",")];

function thresholds(text: string, earlier?: Threshold[]): Threshold[] {
  return commaList(text, earlier).map((word) => {
    const threshold = THRESHOLDS.find((each) => each === word);
    if (!threshold) throw new InvalidArgumentError(`Use any of ${THRESHOLDS.join(", ")}.`);
    return threshold;
  });
}

export const previewCommand = new Command("preview")
  .description("merge overrides into a workload and print the result")
  .argument("[BASE...]", "files, a folder, a kustomize overlay, a composition file, or - for standard input")
  .optionsGroup("Layers:");

const layers = addLayerFlags(previewCommand);

previewCommand
  .optionsGroup("Output:")
  .addOption(new Option("-o, --output <FORMAT>", "what to print").choices(FORMATS).default("yaml"))
  .option(
    "--fail-on <LEVEL>",
    `exit with 1 at this severity, impact or plan, or worse: ${THRESHOLDS.join(", ")}`,
    thresholds,
  )
  .option("--ignore <CODE>", "leave out the warnings with this code", commaList)
  .optionsGroup("Cluster:")
  .option("--workload <KIND/NAME>", "read the base from a cluster; `all` reads every workload")
  .option("-n, --namespace <NAME>", "the namespace, if not the context's")
  .option("-A, --all-namespaces", "with --workload all, every namespace")
  .option("-l, --selector <SELECTOR>", "with --workload all, only those with these labels")
  .option("--context <NAME>", "the kubeconfig's context to use")
  .option("--kubeconfig <FILE>", "the kubeconfig, if not $KUBECONFIG or ~/.kube/config")
  .option("--dry-run", "have the API server check the result, and add what its admission adds")
  .addHelpText(
    "after",
    `
Findings go to standard error. The exit status is 0, 1 when a finding is an error
or --fail-on is met, and 2 when the input is refused.

Examples:
  podloom preview worker.yaml --layer airflow=dag.py --option task=train -o blame
  podloom preview web.yaml --layer strategic-merge=patch.yaml -o diff --fail-on rollout
  podloom preview overlays/production -o blame
  helm template ./chart | podloom preview - --layer pod-preset=presets.yaml -o table
  podloom preview --workload deploy/web -n shop --layer kustomize=patch.yaml --dry-run`,
  )
  .action((bases: string[], flags: PreviewFlags) => preview(bases, layers, flags));
