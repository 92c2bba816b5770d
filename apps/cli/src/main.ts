#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { deriveCommand } from "./derive/command.ts";
import { EXIT } from "./exit-status.ts";
import { linksCommand } from "./links/command.ts";
import { compareCommand } from "./overlay/command.ts";
import { previewCommand } from "./preview/command.ts";
import { serveCommand } from "./serve/command.ts";
import { UsageError } from "./usage-error.ts";

// `podloom preview … | head` closes the pipe early, which is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
}

const isKubectlPlugin = process.argv[1]?.endsWith("kubectl-podloom");

const program = new Command(isKubectlPlugin ? "kubectl podloom" : "podloom")
  .description("See exactly what Airflow, kubectl, kustomize, a PodPreset or Terraform makes of a pod spec.")
  .version(manifest.version)
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(previewCommand)
  .addCommand(deriveCommand)
  .addCommand(compareCommand)
  .addCommand(linksCommand)
  .addHelpText(
    "after",
    `
Examples:
  podloom                                                   open the page
  podloom preview worker.yaml --layer airflow=dag.py        print the merged pod
  podloom preview --help                                    more examples`,
  );

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().commands.forEach(throwInsteadOfExiting);
}

function exitOn(error: unknown): void {
  if (error instanceof UsageError) console.error(`podloom: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.refused;
}

throwInsteadOfExiting(program);
// Not awaited: a chunk that loads on demand imports this one, and so would wait for it for ever.
program.parseAsync().catch(exitOn);
