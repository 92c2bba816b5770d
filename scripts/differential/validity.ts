// Compares Podloom's errors and Pod Security levels with a real API server's, on seeded random merged specs.
// Usage: npx tsx scripts/differential/validity.ts [--seed N] [--count N]
// Each disagreement is printed, shrunk, as a line for packages/merge-core/test/cases/validity.jsonl.
import { fromJson, toJson } from "../../packages/merge-core/src/tree/json.ts";
import type { MapNode } from "../../packages/merge-core/src/tree/node.ts";
import { startCluster } from "../local/cluster.ts";
import { install } from "../local/programs.ts";
import { Dice, readRun } from "./dice.ts";
import { shrink } from "./shrink.ts";
import { askServer, compare, prepare } from "./validity/judge.ts";
import { randomMergedSpec } from "./validity/specs.ts";
import type { Fields } from "./validity/workloads.ts";

const { seed, count } = readRun(2000);
const dice = new Dice(seed);

install("cluster");
const cluster = await startCluster();
await prepare(cluster);

const tally = {
  accepted: 0,
  refused: 0,
  "false error": 0,
  "missed refusal": 0,
  "other field": 0,
  "other level": 0,
  "set aside": 0,
};
const levels: Record<string, number> = {};
while (tally.accepted + tally.refused < count) {
  const tree = await randomMergedSpec(dice);
  if (!tree) continue;
  const verdict = await askServer(cluster, toJson(tree) as Fields);
  tally[verdict ? (verdict.invalid.length > 0 ? "refused" : "accepted") : "set aside"]++;
  if (verdict?.podSecurity) levels[verdict.podSecurity] = (levels[verdict.podSecurity] ?? 0) + 1;
  const disagreement = verdict && compare(tree, verdict);
  if (!disagreement) continue;
  tally[disagreement]++;
  const small = await shrink(toJson(tree), async (candidate) => {
    const { apiVersion, kind } = candidate as Fields;
    const answer = apiVersion !== undefined && kind !== undefined && (await askServer(cluster, candidate as Fields));
    return !!answer && compare(fromJson(candidate, tree.origin) as MapNode, answer) === disagreement;
  });
  console.log(JSON.stringify({ found: disagreement, object: small, ...(await askServer(cluster, small as Fields)) }));
}
await cluster.stop();

const caught = 1 - tally["missed refusal"] / tally.refused;
console.error({ seed, ...tally, caught: `${(100 * caught).toFixed(2)}%`, levels });
process.exitCode = tally["false error"] > 0 || tally["other level"] > 0 || caught < 0.99 ? 1 : 0;
