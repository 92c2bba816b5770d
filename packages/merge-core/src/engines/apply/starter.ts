import { writeYaml } from "../../formats/yaml/write-yaml.ts";
import { isLive } from "../../kubernetes/stored/storing.ts";
import { serverDefaultsIn } from "../../kubernetes/stored/server-defaults.ts";
import { LAST_APPLIED, SERVER_METADATA, TEMPLATE_GENERATION } from "../../kubernetes/bookkeeping.ts";
import { type MapNode, type Node, withEntries, withItems } from "../../tree/node.ts";
import { childPointer } from "../../tree/path.ts";
import { isLeaf } from "../../tree/query.ts";
import type { Starter } from "../engine.ts";

const SERVER_POINTERS = [
  "/status",
  ...SERVER_METADATA.map((key) => `/metadata/${key}`),
  ...[LAST_APPLIED, TEMPLATE_GENERATION, "deployment.kubernetes.io/revision"].map((key) =>
    childPointer("/metadata/annotations", key),
  ),
];

/** The workload as someone would write it: a live object loses what the server put there. */
function manifestOf(workload: MapNode): Node {
  const defaults = isLive(workload)
    ? [...serverDefaultsIn(workload)].filter((path) => !path.endsWith("/emptyDir"))
    : [];
  const unwanted = new Set([...SERVER_POINTERS, ...defaults]);
  const trim = (node: Node, pointer: string): Node[] => {
    if (unwanted.has(pointer)) return [];
    if (isLeaf(node)) return [node];
    if (node.kind === "list")
      return [
        withItems(
          node,
          node.items.flatMap((item, index) => trim(item, `${pointer}/${index}`)),
        ),
      ];
    if (node.kind !== "map") return [node];
    const entries = [...node.entries].flatMap(([key, entry]) =>
      trim(entry, childPointer(pointer, key)).map((kept) => [key, kept] as const),
    );
    return entries.length === 0 ? [] : [withEntries(node, new Map(entries))];
  };
  return trim(workload, "")[0] ?? workload;
}

/** These tools take a whole manifest, so a new layer starts as a copy of the workload. */
export const manifestStarter = (label: string, description: string, name: string): Starter => ({
  label,
  description,
  layers: (workload) => [{ name, text: writeYaml(manifestOf(workload)) }],
});
