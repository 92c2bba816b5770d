import type { Field } from "./schema.ts";

export type ProviderVersion = "3.x" | "1.x";

const POD_SPEC = /^spec\.(?:job_template\.spec\.)?template\.spec\./;
const JOB_SPEC =
  /^spec\.(?:job_template\.spec\.)?(?:active_deadline_seconds|backoff_limit|manual_selector|parallelism|ttl_seconds_after_finished)$/;
/** In a pod spec that could not be updated: its own attributes and blocks, those of its containers, and a few deeper ones. */
const FIXED_POD = /^(?:\w+|(?:init_)?container\.(?:\w+|env\.value)|volume\.empty_dir\.\w+)$/;
const UPDATABLE_IN_FIXED_POD = new Set(["active_deadline_seconds", "container", "container.image"]);
const FIXED_IN_TEMPLATE = new Set(["init_container", "host_aliases", "readiness_gate"]);

/** Read from the source of release 1.13.4, the last of 1.x. */
function forcedNewIn1x({ path, forceNew = false }: Field, kind: string): boolean {
  const inPod = path.replace(kind === "Pod" ? /^spec\./ : POD_SPEC, "");
  if (inPod === path) return forceNew || JOB_SPEC.test(path);
  if (kind !== "Pod" && !kind.endsWith("Job")) return FIXED_IN_TEMPLATE.has(inPod);
  return FIXED_POD.test(inPod) && !UPDATABLE_IN_FIXED_POD.has(inPod);
}

/** Whether a change of an attribute, or of the number of some blocks, replaces the resource. */
export const forcesNew = (field: Field, kind: string, version: ProviderVersion): boolean =>
  version === "1.x" ? forcedNewIn1x(field, kind) : field.forceNew === true;
