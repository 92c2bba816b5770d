// What the provider's code does beyond its schema, read from the source of release 3.1.0.
import type { MapNode, Node, ScalarValue } from "../../../tree/node.ts";
import { stringOf } from "../../../tree/query.ts";
import type { Field } from "./schema.ts";

const SENT_WHEN_ABSENT = new Set([
  "azure_disk.fs_type",
  "azure_disk.read_only",
  "csi.fs_type",
  "csi.read_only",
  "grpc.service",
  "host_path.type",
  "option.value",
  "seccomp_profile.localhost_profile",
  "security_context.privileged",
  "security_context.read_only_root_filesystem",
  "security_context.run_as_non_root",
  "spec.backoff_limit_per_index",
  "spec.manual_selector",
  "spec.max_failed_indexes",
  "spec.revision_history_limit",
  "spec.share_process_namespace",
  "spec.suspend",
  "windows_options.gmsa_credential_spec",
  "windows_options.gmsa_credential_spec_name",
  "windows_options.host_process",
  "windows_options.run_as_username",
]);

/** Whether an attribute that is left out is sent as `false`, `0` or `""`, which Kubernetes tells from its absence. */
export const isSentWhenAbsent = ({ id, name }: Field): boolean => name === "optional" || SENT_WHEN_ABSENT.has(id);

const DROPPED_WHEN_EMPTY = new Set([
  "active_deadline_seconds",
  "completions",
  "fs_group_change_policy",
  "min_domains",
  "node_affinity_policy",
  "node_taints_policy",
  "runtime_class_name",
  "size_limit",
  "starting_deadline_seconds",
  "timezone",
]);

/** Whether `0` or `""` is not sent, although to Kubernetes it would not be the same as nothing. */
export function isDroppedWhenEmpty(field: Field): boolean {
  const isText = field.type === "string" && (field.computed === true || field.as !== undefined);
  return isText || DROPPED_WHEN_EMPTY.has(field.name);
}

/** Whether the attributes beside it let an attribute be sent. */
export function hasNeighbour({ name }: Field, body: MapNode): boolean {
  const holds = (neighbour: string, value: string): boolean =>
    body.entries.get(neighbour)?.kind === "unknown" || stringOf(body.entries.get(neighbour)) === value;
  if (name === "backoff_limit_per_index" || name === "max_failed_indexes") return holds("completion_mode", "Indexed");
  return name !== "localhost_profile" || holds("type", "Localhost");
}

export const zeroOf = ({ type }: Field): ScalarValue => (type === "bool" ? false : type === "number" ? 0 : "");

/** To the provider, a value that is left out and an empty one are the same. */
export function isEmpty(node: Node | undefined): boolean {
  if (node?.kind === "list") return node.items.length === 0;
  if (node?.kind === "map") return node.entries.size === 0;
  return !node || (node.kind === "scalar" && !node.value);
}
