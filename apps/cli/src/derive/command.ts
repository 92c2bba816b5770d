import { type OptionValues, type Root, ROOTS } from "@podloom/merge-core/composition";
import { ENGINES } from "@podloom/merge-core/engines/registry";
import { Command, Option } from "commander";
import { splitPair } from "../preview/layer-flags.ts";

export interface DeriveFlags {
  engine: string;
  option?: OptionValues;
  root?: Root;
  from?: string;
  output: "text" | "json";
}

function addOption(text: string, earlier: OptionValues = {}): OptionValues {
  const [key, value] = splitPair(text, "KEY=VALUE");
  return { ...earlier, [key]: value };
}

const engines = ENGINES.filter((engine) => engine.loadDeriver).map(({ id }) => id);

export const deriveCommand = new Command("derive")
  .description("write the override that makes a tool turn one manifest into another")
  .argument("<BASE>", "the workload as it is, or - for standard input")
  .argument("<DESIRED>", "the workload as it should be, or - for standard input")
  .addOption(new Option("--engine <ENGINE>", "the tool to write for").choices(engines).makeOptionMandatory())
  .option("--option <KEY=VALUE>", "an option of the tool", addOption)
  .addOption(new Option("--root <ROOT>", "what the override is written against").choices(ROOTS))
  .option("--from <FILE>", "start from this override, and keep its comments; the file is not changed")
  .addOption(
    new Option("-o, --output <FORMAT>", "the override, or the API's answer").choices(["text", "json"]).default("text"),
  )
  .addHelpText(
    "after",
    `
What the tool cannot do goes to standard error, and the override does the rest.
The exit status is 0, 1 when something is unreachable, and 2 when the input is refused.

Examples:
  podloom derive web.yaml desired.yaml --engine kustomize > patch.yaml
  podloom derive worker.yaml desired.yaml --engine airflow --from dag.py`,
  )
  .action(async (base: string, desired: string, flags: DeriveFlags) =>
    (await import("./derive.ts")).derive(base, desired, flags),
  );
