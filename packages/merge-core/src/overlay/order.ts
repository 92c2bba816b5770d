import { type Fields, refuse } from "./fields.ts";
import type { Gvk, Id } from "./identity.ts";

const FIRST =
  "Namespace ResourceQuota StorageClass CustomResourceDefinition ServiceAccount PodSecurityPolicy Role ClusterRole RoleBinding ClusterRoleBinding ConfigMap Secret Endpoints Service LimitRange PriorityClass PersistentVolume PersistentVolumeClaim Deployment StatefulSet CronJob PodDisruptionBudget";
const LAST = "MutatingWebhookConfiguration ValidatingWebhookConfiguration";

export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

function kindOrder(first: readonly string[], last: readonly string[]): (a: Gvk, b: Gvk) => number {
  const ranks = new Map([
    ...first.map((kind, index) => [kind, index - first.length] as const),
    ...last.map((kind, index) => [kind, index + 1] as const),
  ]);
  const key = ({ group, version, kind }: Gvk): string => `${group || "~G"}_${version || "~V"}_${kind || "~K"}`;
  return (a, b) => (ranks.get(a.kind) ?? 0) - (ranks.get(b.kind) ?? 0) || byText(key(a), key(b));
}

export const byKind = kindOrder(FIRST.split(" "), LAST.split(" "));

/** The order of the output, as a kustomization's `sortOptions` ask for it. */
export function outputOrder(options: Fields | undefined): (a: Id, b: Id) => number {
  const order = options?.only("order legacySortOptions").text("order") ?? "legacy";
  const lists = options?.inner("legacySortOptions")?.only("orderFirst orderLast");
  if (order === "fifo" && !lists) return () => 0;
  if (options && order !== "legacy")
    throw refuse(options.at("order"), "`order` must be `legacy`, or `fifo` without `legacySortOptions`.");
  const kinds = (key: string): string[] => lists?.words(key).map(({ text }) => text) ?? [];
  const compareKinds = lists ? kindOrder(kinds("orderFirst"), kinds("orderLast")) : byKind;
  const key = ({ namespace, name }: Id): string => `${namespace || "~X"}|${name}`;
  return (a, b) => compareKinds(a, b) || byText(key(a), key(b));
}
