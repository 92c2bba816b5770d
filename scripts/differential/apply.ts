// Compares storing, both kinds of apply and the verdict on an update with a real API server, on seeded random workloads.
// Usage: npx tsx scripts/differential/apply.ts [--count 200] [--seed 1] [TRIAL]...
import { startCluster } from "../local/cluster.ts";
import { install } from "../local/programs.ts";
import { TRIALS } from "./apply/trials.ts";
import { readRun } from "./dice.ts";

const { seed: first, count, checks } = readRun(200, Object.keys(TRIALS));
install("cluster");
install("clients");
const cluster = await startCluster();
try {
  for (const [name, trial] of Object.entries(TRIALS).filter(([each]) => checks.includes(each))) {
    let [compared, differing] = [0, 0];
    for (let seed = first; seed < first + count; seed++) {
      const found = await trial(cluster, seed, `${name}-${seed}`);
      if (found) compared++;
      if (!found?.length) continue;
      differing++;
      console.log(`${name}, seed ${seed}\n${found.map((line) => `  ${line}`).join("\n")}`);
    }
    console.log(`${name}: ${compared} compared, ${differing} differ, ${count - compared} invalid`);
    if (differing > 0) process.exitCode = 1;
  }
} finally {
  await cluster.stop();
}
