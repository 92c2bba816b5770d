// Compares storing, both kinds of apply and the verdict on an update with a real API server, on seeded random workloads.
// Usage: npx tsx scripts/differential/apply.ts [--count 200] [--seed 1] [TRIAL]...
import { parseArgs } from "node:util";
import { startCluster } from "../local/cluster.ts";
import { install } from "../local/programs.ts";
import { TRIALS } from "./apply/trials.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: "string", default: "200" }, seed: { type: "string", default: "1" } },
});
const stray = positionals.find((name) => !Object.hasOwn(TRIALS, name));
if (stray) throw new Error(`There is no trial ${stray}. Use ${Object.keys(TRIALS).join(", ")}.`);

install("cluster");
install("clients");
const cluster = await startCluster();
for (const [name, trial] of Object.entries(TRIALS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  let [compared, differing] = [0, 0];
  for (let seed = Number(values.seed); seed < Number(values.seed) + Number(values.count); seed++) {
    const found = await trial(cluster, seed, `${name}-${seed}`);
    if (found) compared++;
    if (!found?.length) continue;
    differing++;
    console.log(`${name}, seed ${seed}\n${found.map((line) => `  ${line}`).join("\n")}`);
  }
  console.log(`${name}: ${compared} compared, ${differing} differ, ${Number(values.count) - compared} invalid`);
  if (differing > 0) process.exitCode = 1;
}
await cluster.stop();
