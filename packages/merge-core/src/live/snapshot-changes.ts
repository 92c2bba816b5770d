import { kubectlDialect } from "../formats/yaml/go-dialect.ts";
import { readYaml } from "../formats/yaml/read-yaml.ts";
import { describeChange } from "../impact/describe-change.ts";
import { storedChanges } from "../impact/stored-changes.ts";
import type { Manager } from "../kubernetes/managed-fields.ts";
import { identityOf, podPath, titleOf } from "../kubernetes/workload.ts";
import { type Json, toJson } from "../tree/json.ts";
import type { MapNode } from "../tree/node.ts";
import { toPointer } from "../tree/path.ts";
import { isBookkeeping } from "./bookkeeping.ts";
import { managersAt } from "./managers.ts";

export interface SnapshotChange {
  /** `Deployment/web` */
  workload: string;
  /** A JSON pointer into the later object, or into the earlier one for what was removed. Empty for a whole object. */
  path: string;
  /** "the image of init container `migrate` changed" */
  summary: string;
  /** Set for scalars. */
  before?: Json;
  after?: Json;
  /** Who has the field now. */
  managers: readonly Manager[];
}

function objectsIn(text: string): Map<string, MapNode> {
  const objects = [...readYaml({ layer: 0, text }, kubectlDialect)].filter((node) => node.kind === "map");
  return new Map(objects.map((object) => [`${identityOf(object).namespace} ${titleOf(object)}`, object]));
}

/** Most of a fleet is the same to the letter, and need not be parsed. */
function apartFrom(text: string, other: string): string {
  const documentsOf = (whole: string): string[] => whole.split(/^(?=---$)/m);
  const known = new Set(documentsOf(other));
  return documentsOf(text)
    .filter((document) => !known.has(document))
    .join("");
}

function changesOf(earlier: MapNode | undefined, later: MapNode | undefined, workload: string): SnapshotChange[] {
  if (!earlier || !later)
    return [{ workload, path: "", summary: later ? "it was created" : "it was deleted", managers: [] }];
  return storedChanges(earlier, later).flatMap((change) => {
    const { trail, before, after } = change;
    const path = trail.map(({ step }) => step);
    if (isBookkeeping(path)) return [];
    return {
      workload,
      path: toPointer(path),
      summary: describeChange(change, podPath(later)?.length ?? 0),
      before: before?.kind === "scalar" ? toJson(before) : undefined,
      after: after?.kind === "scalar" ? toJson(after) : undefined,
      managers: after ? managersAt(later, after.origin) : [],
    };
  });
}

/** What differs between two texts of a live base, status and bookkeeping aside. Throws a `Refusal` for bad YAML. */
export function snapshotChanges(earlierText: string, laterText: string): SnapshotChange[] {
  const [earlier, later] = [objectsIn(apartFrom(earlierText, laterText)), objectsIn(apartFrom(laterText, earlierText))];
  return [...new Map([...earlier, ...later])].flatMap(([key, object]) =>
    changesOf(earlier.get(key), later.get(key), titleOf(object)),
  );
}
