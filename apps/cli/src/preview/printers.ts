import type { Analysis } from "@podloom/merge-core/analysis";
import type { Outcome } from "@podloom/merge-core/compose";
import type { Composition } from "@podloom/merge-core/composition";
import type { Finding } from "@podloom/merge-core/findings/finding";
import { rewriteYaml } from "@podloom/merge-core/formats/yaml/rewrite-yaml";
import type { FleetRow } from "@podloom/merge-core/fleet/row";
import type { Merged } from "@podloom/merge-core/stack/merged";
import { colorsFor } from "../colors.ts";
import type { PreviewFlags } from "./command.ts";

/** Each call gives the next piece of the output. */
interface Printer {
  add(outcome: Outcome): string | void;
  finish?(shared: readonly Finding[]): string;
}

function yamlDocuments(write: (merged: Merged) => string): Printer {
  let count = 0;
  return { add: ({ analysis }) => analysis && `${count++ > 0 ? "---\n" : ""}${write(analysis.merged)}` };
}

async function fleet(
  write: (rows: FleetRow[], shared: readonly Finding[], only: Analysis | undefined) => string,
): Promise<Printer> {
  const { fleetRow } = await import("@podloom/merge-core/fleet/row");
  const rows: FleetRow[] = [];
  let only: Analysis | undefined;
  return {
    add(outcome) {
      if (outcome.document.isWorkload) only = rows.push(fleetRow(outcome)) === 1 ? outcome.analysis : undefined;
    },
    finish: (shared) => write(rows, shared, only),
  };
}

function colourDiff(diff: string): string {
  const { isColorSupported, red, green, cyan } = colorsFor(process.stdout);
  const colours: Record<string, (text: string) => string> = { "-": red, "+": green, "@": cyan };
  return isColorSupported ? diff.replace(/^([-+@]).*/gm, (line, sign: string) => colours[sign]?.(line) ?? line) : diff;
}

/** Start-up is mostly module loading, so each format loads only its own writer. */
export async function printerFor(format: PreviewFlags["output"], composition: Composition): Promise<Printer> {
  switch (format) {
    case "yaml":
      return yamlDocuments(({ base, result }) => rewriteYaml(base, result, { respell: true }));
    case "blame": {
      const { writeBlame } = await import("@podloom/merge-core/output/blame");
      return yamlDocuments((merged) => writeBlame(merged, composition));
    }
    case "diff": {
      const { writeDiff } = await import("@podloom/merge-core/output/diff");
      return {
        add: ({ analysis, document }) =>
          analysis &&
          colourDiff(
            writeDiff({ base: document.built?.written ?? analysis.merged.base, result: analysis.merged.result }),
          ),
      };
    }
    case "table":
      return fleet((await import("@podloom/merge-core/output/table")).writeTable);
    case "markdown": {
      const { writeFleetMarkdown, writeMarkdown } = await import("@podloom/merge-core/output/markdown");
      return fleet((rows, shared, only) =>
        only ? writeMarkdown(only, shared, composition) : writeFleetMarkdown(rows, shared, composition),
      );
    }
    case "json": {
      const { AnswerWriter } = await import("@podloom/merge-core/output/answer");
      const answer = new AnswerWriter(composition);
      return { add: (outcome) => answer.add(outcome), finish: (shared) => `${answer.finish(shared)}\n` };
    }
  }
}
