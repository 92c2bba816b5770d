// Applies seeded random resources with the real OpenTofu and provider, edits them, and compares with Podloom:
// the stored object, the plan, whether its apply fails, and whether the next plan is empty.
// Usage: npx tsx scripts/differential/terraform.ts [--count 100] [--seed 1]
import { review } from "../../packages/merge-core/src/engines/terraform/review.ts";
import { storedChanges } from "../../packages/merge-core/src/impact/stored-changes.ts";
import { identityOf } from "../../packages/merge-core/src/kubernetes/workload.ts";
import { fromJson, type Json } from "../../packages/merge-core/src/tree/json.ts";
import { asMap } from "../../packages/merge-core/src/tree/query.ts";
import { merge } from "../../packages/merge-core/test/support/merge.ts";
import { startCluster } from "../local/cluster.ts";
import { install } from "../local/programs.ts";
import { readRun } from "./dice.ts";
import { type Edit, randomEdit } from "./terraform/edits.ts";
import { TofuProject } from "./terraform/tofu.ts";

const { seed, count } = readRun(100);
install("cluster");
install("terraform");
// No controller runs here, so a Job that is deleted in the foreground would never go.
const cluster = await startCluster({ flags: () => ["--enable-garbage-collector=false"] });
const project = new TofuProject(cluster.kubeconfig);

/** Gives the addresses whose apply failed. */
function apply(...args: string[]): Set<string> {
  const { output } = project.run(["apply", "-auto-approve", "-parallelism=20", ...args]);
  return new Set(Array.from(output.matchAll(/^\s+with (\S+),$/gm), ([, address = ""]) => address));
}

function plan(): Map<string, string> {
  const { ok, output } = project.run(["plan", "-out=plan"]);
  if (!ok) throw new Error(output);
  const shown = JSON.parse(project.run(["show", "-json", "plan"]).stdout) as {
    resource_changes: { address: string; change: { actions: string[] } }[];
  };
  return new Map(
    shown.resource_changes.map(({ address, change: { actions } }) => [
      address,
      actions.length > 1 ? "replace" : String(actions[0]),
    ]),
  );
}

/** The server makes a Job's selector and labels itself. */
const SERVER_MADE =
  /^spec\.selector|labels\.(?:batch\.kubernetes\.io\/)?(?:controller-uid|job-name)$|^metadata\.labels\.app$/;

async function objectFaults({ name, before, after }: Edit, isEdited: boolean): Promise<string[]> {
  const { result } = await merge(before, ...(isEdited ? [{ engine: "terraform", text: after }] : []));
  const { apiVersion, kind = "" } = identityOf(result);
  const { body } = await cluster.send(
    "GET",
    `/${kind === "Pod" ? "api" : "apis"}/${apiVersion}/namespaces/default/${kind.toLowerCase()}s/${name}`,
  );
  const stored = asMap(fromJson(JSON.parse(body) as Json, result.origin)) ?? result;
  return storedChanges(stored, result)
    .map(({ trail }) => trail.map(({ step }) => step).join("."))
    .filter((path) => kind !== "Job" || !SERVER_MADE.test(path))
    .map((path) => `the ${isEdited ? "edited" : "created"} object differs at ${path}`);
}

try {
  const all = Array.from({ length: count }, (_, index) => randomEdit(seed + index));
  project.write("main.tf", all.map(({ before }) => before).join(""));
  const invalid = apply();
  const edits = all.filter(({ address }) => !invalid.has(address));
  const created = new Map<Edit, string[]>();
  for (const edit of edits) created.set(edit, await objectFaults(edit, false));
  project.write("main.tf", edits.map(({ after }) => after).join(""));
  const [planned, failed, next] = [plan(), apply("plan"), plan()];

  let differing = 0;
  for (const edit of edits) {
    const { address, before, after } = edit;
    const ours = review(await merge(before, { engine: "terraform", text: after }));
    const warns = (...codes: string[]): boolean => ours.findings.some(({ code }) => codes.includes(code));
    const faults = created.get(edit) ?? [];
    const comesBack = next.get(address) !== "no-op";
    if (ours.plan?.action !== planned.get(address))
      faults.push(`the plan is ${planned.get(address)}, not ${ours.plan?.action}`);
    else if (warns("terraform-apply-fails") !== failed.has(address))
      faults.push(`the apply ${failed.has(address) ? "fails" : "succeeds"}`);
    else if (failed.has(address)) continue;
    else if (warns("terraform-update-ignored", "terraform-never-settles") !== comesBack)
      faults.push(`the next plan is ${next.get(address)}`);
    else if (!comesBack) faults.push(...(await objectFaults(edit, true)));
    if (faults.length === 0) continue;
    differing++;
    console.log(`${address}: ${faults.join("; ")}\n  ${edit.summary}`);
  }
  console.log(`${edits.length} compared, ${differing} differ, ${invalid.size} invalid`);
  if (differing > 0) process.exitCode = 1;
} finally {
  project.remove();
  await cluster.stop();
}
