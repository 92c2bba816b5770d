import { Command, Option } from "commander";
import { addLayerFlags } from "./layer-flags.ts";

const FORMATS = ["yaml", "json", "blame", "diff"] as const;

export interface PreviewFlags {
  output: (typeof FORMATS)[number];
}

export const previewCommand = new Command("preview")
  .description("merge overrides into a workload and print the result")
  .argument("[BASE...]", "manifests, a composition file, or - for standard input");

const layers = addLayerFlags(previewCommand);

previewCommand
  .addOption(new Option("-o, --output <FORMAT>", "what to print").choices(FORMATS).default("yaml"))
  .action(async (bases: string[], flags: PreviewFlags) => {
    const { preview } = await import("./preview.ts");
    process.exitCode = await preview(bases, layers, flags);
  });
