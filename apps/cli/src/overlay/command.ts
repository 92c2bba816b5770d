import { Command, Option } from "commander";
import type { ClusterFlags } from "../cluster/connect.ts";

export interface CompareFlags extends Omit<ClusterFlags, "workload" | "allNamespaces"> {
  output: "text" | "json";
  exitCode?: boolean;
}

export const compareCommand = new Command("compare")
  .description("show how the workloads of two overlays differ, or those of a live namespace and an overlay")
  .argument("<FROM>", "an overlay's folder, or any BASE of `preview`")
  .argument("[TO]", "another; leave it out and give -n to go from a live namespace to FROM")
  .addOption(new Option("-o, --output <FORMAT>", "what to print").choices(["text", "json"]).default("text"))
  .option("--exit-code", "exit with 1 if anything differs")
  .optionsGroup("Cluster:")
  .option("-n, --namespace <NAME>", "the live namespace")
  .option("-l, --selector <SELECTOR>", "only the live workloads with these labels")
  .option("--context <NAME>", "the kubeconfig's context to use")
  .option("--kubeconfig <FILE>", "the kubeconfig, if not $KUBECONFIG or ~/.kube/config")
  .addHelpText(
    "after",
    `
Examples:
  podloom compare overlays/staging overlays/production
  podloom compare overlays/production -n shop`,
  )
  .action(async (from: string, to: string | undefined, flags: CompareFlags) => {
    const { compare } = await import("./compare.ts");
    await compare(from, to, flags);
  });
