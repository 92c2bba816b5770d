import type { Analysis } from "@podloom/merge-core/analysis";
import type { Outcome } from "@podloom/merge-core/compose";
import type { Composition } from "@podloom/merge-core/composition";
import type { Finding } from "@podloom/merge-core/findings/finding";
import { type FleetRow, fleetRow } from "@podloom/merge-core/fleet/row";
import { rewriteYaml } from "@podloom/merge-core/formats/yaml/rewrite-yaml";
import { AnswerWriter } from "@podloom/merge-core/output/answer";
import { writeBlame } from "@podloom/merge-core/output/blame";
import { writeDiff } from "@podloom/merge-core/output/diff";
import { writeFleetMarkdown, writeMarkdown } from "@podloom/merge-core/output/markdown";
import { writeTable } from "@podloom/merge-core/output/table";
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

function fleet(write: (rows: FleetRow[], shared: readonly Finding[], only: Analysis | undefined) => string): Printer {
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

export function printerFor(format: PreviewFlags["output"], composition: Composition): Printer {
  switch (format) {
    case "yaml":
      return yamlDocuments(({ base, result }) => rewriteYaml(base, result, { respell: true }));
    case "blame":
      return yamlDocuments((merged) => writeBlame(merged, composition));
    case "diff":
      return { add: ({ analysis }) => analysis && colourDiff(writeDiff(analysis.merged)) };
    case "table":
      return fleet(writeTable);
    case "markdown":
      return fleet((rows, shared, only) =>
        only ? writeMarkdown(only, shared, composition) : writeFleetMarkdown(rows, shared, composition),
      );
    case "json": {
      const answer = new AnswerWriter();
      return { add: (outcome) => answer.add(outcome), finish: (shared) => `${answer.finish(shared)}\n` };
    }
  }
}
