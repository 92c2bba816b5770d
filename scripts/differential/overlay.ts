// Builds seeded overlay trees with Podloom and with the real kustomize, and compares their workloads, order included.
// Usage: npx tsx scripts/differential/overlay.ts [--seed N] [--count N]
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Dice, readRun } from "./dice.ts";
import { judge } from "./overlay/judge.ts";
import { type Files, overlayTree } from "./overlay/tree.ts";

function keep(files: Files): string {
  const folder = mkdtempSync(join(tmpdir(), "podloom-overlay-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const { seed, count } = readRun(500);
const totals = { built: 0, workloads: 0, refused: 0, disagreements: 0 };
for (let index = seed; index < seed + count; index++) {
  const files = overlayTree(new Dice(index));
  const { workloads, disagreement } = await judge(files);
  if (disagreement) console.log(`Seed ${index}, kept in ${keep(files)}: ${disagreement}\n`);
  totals[disagreement ? "disagreements" : workloads === undefined ? "refused" : "built"]++;
  totals.workloads += workloads ?? 0;
}
console.log(
  `${count} trees from seed ${seed}: ${totals.built} built alike (${totals.workloads} workloads), ` +
    `${totals.refused} refused by both, ${totals.disagreements} disagreements.`,
);
process.exitCode = Number(totals.disagreements > 0);
