import { LAST_APPLIED, SERVER_METADATA, TEMPLATE_GENERATION } from "../kubernetes/bookkeeping.ts";
import { type MapNode, withEntry, withoutKeys } from "../tree/node.ts";
import type { Path } from "../tree/path.ts";
import { asMap, nodeAt } from "../tree/query.ts";

/** What kubectl and the controllers note down. */
const ANNOTATIONS = [
  LAST_APPLIED,
  "deployment.kubernetes.io/revision",
  "deployment.kubernetes.io/desired-replicas",
  "deployment.kubernetes.io/max-replicas",
  TEMPLATE_GENERATION,
  "rollout.argoproj.io/revision",
];

const PATHS: readonly Path[] = [
  ["status"],
  ...SERVER_METADATA.map((key) => ["metadata", key]),
  ...ANNOTATIONS.map((key) => ["metadata", "annotations", key]),
];

/** Where an object holds status and bookkeeping, which a reader wants folded away. */
export const bookkeepingPaths = (object: MapNode): Path[] => PATHS.filter((path) => nodeAt(object, path));

/** Whether a path is status or bookkeeping, or lies inside it. */
export const isBookkeeping = (path: Path): boolean =>
  PATHS.some((prefix) => prefix.every((step, index) => step === path[index]));

/** The object as a client would send it: without `status` and the metadata that the server writes. */
export function withoutServerFields(object: MapNode): MapNode {
  const metadata = asMap(object.entries.get("metadata"));
  const rest = withoutKeys(object, ["status"]);
  return metadata ? withEntry(rest, "metadata", withoutKeys(metadata, SERVER_METADATA)) : rest;
}
