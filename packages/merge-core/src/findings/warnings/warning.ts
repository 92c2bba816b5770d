import type { Origin } from "../../tree/origin.ts";
import { type Path, toField } from "../../tree/path.ts";
import type { Finding } from "../finding.ts";

/** The warnings that are read from a result. Engines add their own, through their rules. */
export const WARNING_CODES = {
  "no-effect":
    "A line of an override changed nothing. It is `info` for a preset that passes one of several workloads by.",
  "no-match": "A layer matches no workload.",
  "leaked-directive": "A patch directive such as `$patch` was copied into the result as data.",
  "env-order": "A `$(VAR)` stands before the entry that defines it, so it is not expanded.",
  "env-loses": "An env entry loses to one of the same name from an earlier layer.",
  "env-shadowed":
    "An env entry hides an earlier one of the same name. It is `info` when a later layer does it, or when the entry repeats or extends the one that it hides.",
  "milli-bytes": "An amount of memory or storage is written in thousandths of a byte, as in `512m`.",
  "restart-policy-dropped": "The server silently drops this container's `restartPolicy`.",
  "legacy-init-containers": "An init container annotation from before Kubernetes 1.8 disagrees with `initContainers`.",
  "pod-security-lowered": "An override makes the pod meet a lower Pod Security Standard than it did before.",
  "managed-field": "A layer changes a field of a live workload that another tool keeps in sync.",
} as const;

export function warning(
  code: keyof typeof WARNING_CODES,
  path: Path,
  origin: Origin,
  message: string,
  remedy: string,
): Finding {
  return { code, severity: "warning", field: toField(path), message, remedy, path, origin };
}
