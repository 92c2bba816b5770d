import type { Overlay } from "../composition.ts";
import { withFinalAnnotations } from "../engines/kustomize/metadata.ts";
import { Spelling } from "../engines/kustomize/spelling.ts";
import { podPath } from "../kubernetes/workload.ts";
import type { Node } from "../tree/node.ts";
import { forEachLeaf, nodeAt } from "../tree/query.ts";
import { unsupported } from "./fields.ts";
import { type Sources, storedFolder } from "./folder.ts";
import { addHash } from "./hashes.ts";
import { spelled } from "./identity.ts";
import { outputOrder } from "./order.ts";
import { type Plan, Planner } from "./plan.ts";
import { References } from "./references.ts";
import { refuseTwins, type Resource } from "./resource.ts";

export interface Build {
  readonly plan: Plan;
  /** In the order of kustomize's output. */
  readonly workloads: Resource[];
  readonly generated: Resource[];
}

function isLocal({ object }: Resource): boolean {
  const mark = nodeAt(object, ["metadata", "annotations", "config.kubernetes.io/local-config"]);
  return mark !== undefined && spelled(mark) !== "false";
}

/** A step may leave a value unknown, which does no harm until a workload depends on it. */
function refuseUnknown(node: Node): void {
  if (node.kind === "unknown") throw unsupported(node.origin, `Podloom cannot reproduce ${node.expression}`);
}

/** What `kustomize build` makes of an overlay's workloads. Throws a `Refusal` where it fails. */
export async function buildOverlay(overlay: Overlay, sources?: Sources): Promise<Build> {
  const planner = new Planner(storedFolder(overlay, sources), new Set(overlay.off));
  const plan = await planner.plan(overlay.path);
  const order = outputOrder(plan.fields.inner("sortOptions"));
  const { resources, config } = planner.run(plan);
  for (const resource of resources) resource.refuseMisfits();
  const generated = resources.filter(({ hashedBy }) => hashedBy);
  const workloads = resources.filter((resource) => podPath(resource.object) && !isLocal(resource));
  for (const { object, mayHoldUnknown } of [...generated, ...workloads])
    if (mayHoldUnknown) forEachLeaf(object, refuseUnknown);
  generated.forEach(addHash);
  const references = new References(resources, planner.turn);
  for (const workload of workloads) {
    references.follow(workload, config.references);
    const { object, written } = workload;
    workload.update(withFinalAnnotations(object, new Spelling(object), written.origin));
  }
  refuseTwins(resources);
  return { plan, workloads: workloads.sort((a, b) => order(a.id, b.id)), generated };
}
