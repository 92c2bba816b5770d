import { oneLine } from "@podloom/merge-core/output/place";
import { counted } from "@podloom/merge-core/output/wording";
import {
  type ComparedWorkload,
  compareWorkloads,
  SideRefused,
  type SideValue,
} from "@podloom/merge-core/overlay/compare";
import { colorsFor } from "../colors.ts";
import { EXIT } from "../exit-status.ts";
import { readBases, readLive } from "../preview/read-composition.ts";
import { UsageError } from "../usage-error.ts";
import type { CompareFlags } from "./command.ts";

const { bold, dim, red, green } = colorsFor(process.stdout);

function sideLine(sign: string, colour: (text: string) => string, side: SideValue | undefined): string {
  if (!side) return `    ${colour(`${sign} (not set)`)}`;
  const place = side.file === undefined ? "default" : `${side.file}${side.line ? `:${side.line}` : ""}`;
  return `    ${colour(`${sign} ${oneLine(side.value)}`)}  ${dim(`# ${oneLine(place)}`)}`;
}

function linesOf({ from, to, differences, impact }: ComparedWorkload, names: [string, string]): string[] {
  if (!impact) return [`${bold(oneLine(from ?? to ?? ""))}: only in ${oneLine(names[from ? 0 : 1])}`];
  return [
    `${bold(oneLine(from === to ? `${to}` : `${from} → ${to}`))}: ${impact.headline}`,
    `  ${oneLine(impact.summary)}`,
    ...differences.flatMap(({ field, from: before, to: after, cause }) => [
      `  ${oneLine(cause ? `${field}: ${cause}` : field)}`,
      sideLine("-", red, before),
      sideLine("+", green, after),
    ]),
  ];
}

export async function compare(first: string, second: string | undefined, flags: CompareFlags): Promise<void> {
  const isLive = second === undefined;
  if (isLive === (flags.namespace === undefined))
    throw new UsageError("Give two folders, or one folder and a live namespace with -n. See `podloom compare --help`.");
  const to = await readBases([second ?? first]);
  const from = isLive ? await readLive({ ...flags, workload: "all" }) : await readBases([first]);
  const comparison = await compareWorkloads(from, to, isLive).catch((error: unknown) => {
    throw error instanceof SideRefused ? new UsageError(oneLine(error.message)) : error;
  });
  const { workloads, alike } = comparison;
  if (flags.exitCode && workloads.length > 0) process.exitCode = EXIT.failed;
  if (flags.output === "json") return console.log(JSON.stringify(comparison));
  const names: [string, string] = [isLive ? `the namespace ${flags.namespace}` : first, second ?? first];
  const total = `${counted(workloads.length, "workload")} with differences, ${alike} without. Only workloads are compared.`;
  console.log([...workloads.map((workload) => linesOf(workload, names).join("\n")), total].join("\n\n"));
}
