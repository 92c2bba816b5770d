import { Refusal } from "../../refusal.ts";
import type { MapNode } from "../../tree/node.ts";
import { type Origin, type Source, wholeOf } from "../../tree/origin.ts";
import { readResources, type Resource } from "./configuration/read-resources.ts";

/** Every merge keeps the origin of a workload's root, so it leads back to the resource. */
const resources = new WeakMap<Origin, Resource>();

/** The resource of the base that a workload began as. One from a manifest has none. */
export const baseResourceOf = (workload: MapNode): Resource | undefined => resources.get(workload.origin);

export function readTerraformBase(source: Source): MapNode[] {
  const file = readResources(source);
  if (file.resources.length === 0) {
    const [at = wholeOf(source)] = file.declared.values();
    throw new Refusal(
      "empty-base",
      "This gives the resource no instance, so there is no workload. Make it give at least one.",
      at,
    );
  }
  for (const resource of file.resources) resources.set(resource.object.origin, resource);
  return file.resources.map(({ object }) => object);
}
