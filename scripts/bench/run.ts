// Prints the benchmark as a Markdown table.
// Usage: npm run bench -- [SUITE]... [--seed N] [--manifests FILE]
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { scratchFolder } from "../local/podloom.ts";
import { install } from "../local/programs.ts";
import { apiSuite } from "./api.ts";
import { clusterSuite } from "./cluster.ts";
import { commandSuite } from "./command.ts";
import { fleetSuite } from "./fleet.ts";
import { linksSuite } from "./links.ts";
import type { Row, Suite } from "./measure.ts";
import { overlaySuite } from "./overlay.ts";
import { pageSuite } from "./page.ts";
import { recomputeSuite } from "./recompute.ts";

const SUITES: Record<string, Suite> = {
  core: recomputeSuite,
  command: commandSuite,
  overlay: overlaySuite,
  api: apiSuite,
  page: pageSuite,
  fleet: fleetSuite,
  cluster: clusterSuite,
  links: linksSuite,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string" }, manifests: { type: "string" } },
});
const seed = Number(values.seed ?? randomInt(1_000_000));
const manifests = values.manifests === undefined ? undefined : readFileSync(values.manifests, "utf8");

const duration = (ms: number): string =>
  ms < 1000 ? `${Number(ms.toPrecision(ms < 10 ? 2 : 3))} ms` : `${(ms / 1000).toFixed(2)} s`;

function line({ work, podloom, beside, remark }: Row): string {
  const ratio = beside && typeof podloom === "number" ? podloom / beside.time : undefined;
  const verdict = ratio && (ratio < 1 ? `${(1 / ratio).toFixed(1)}× as fast` : `${ratio.toFixed(1)}× the time`);
  const cells = [
    work,
    typeof podloom === "number" ? duration(podloom) : podloom,
    beside && `${beside.name} ${duration(beside.time)}`,
    [verdict, remark].filter(Boolean).join(", "),
  ];
  return `| ${cells.join(" | ")} |`;
}

install("clients");
console.log(`Seed ${seed}, Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log("| Work | Podloom | Beside | |\n| --- | --- | --- | --- |");
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) {
  const suite = SUITES[name];
  if (!suite) throw new Error(`There is no suite ${name}. Use any of ${Object.keys(SUITES).join(", ")}.`);
  for await (const row of suite({ seed, manifests, folder: scratchFolder() })) console.log(line(row));
}
