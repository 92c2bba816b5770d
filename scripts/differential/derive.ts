// Derives patches for seeded random edits, and runs them, and what is exported for them, through the real tools.
// Usage: npx tsx scripts/differential/derive.ts [--count 500] [--seed 1] [ENGINE...]
import { install } from "../local/programs.ts";
import { DERIVED_ENGINES, derivedFaults } from "./derived-trials.ts";
import { readRun } from "./dice.ts";

const { seed, count, checks } = readRun(500, DERIVED_ENGINES);
install("clients");
for (const engine of checks) {
  const faults = await derivedFaults(engine, seed, count);
  for (const fault of faults) console.log(fault);
  console.log(`${engine}: ${count} derived patches, ${faults.length} faults`);
  if (faults.length > 0) process.exitCode = 1;
}
