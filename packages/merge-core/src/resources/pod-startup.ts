import { podPath } from "../kubernetes/workload.ts";
import type { MapNode, Node } from "../tree/node.ts";
import { toPointer } from "../tree/path.ts";
import { asMap, child, forEachChild, isNull, itemsOf, nodeAt, stringOf, valueOf } from "../tree/query.ts";
import type { Rule } from "../tree/rule.ts";
import { unknownText } from "../tree/unknown.ts";
import { type ContainerRef, containersOf, inUnits, requestOf } from "./pod-containers.ts";

/** Layer 0 is the base. */
export interface Authors {
  addedBy: number;
  /** The other layers that set, removed or moved something in it, in order. */
  changedBy: number[];
}

export interface StartupContainer extends ContainerRef, Authors {
  image: string | null;
  cpuMillis: number;
  memoryBytes: number;
}

export interface Mount {
  container: string;
  containerPath: string;
  /** A JSON pointer to the mount itself. */
  path: string;
  mountPath: string;
  readOnly: boolean;
}

export interface StartupVolume extends Authors {
  name: string;
  /** A JSON pointer to the volume or claim template. A mount of a volume that does not exist has none. */
  path: string | null;
  /** `emptyDir`, `secret` and so on, or `volumeClaimTemplate`. */
  source: string | null;
  mounts: Mount[];
}

export interface PodStartup {
  /** Init containers and sidecars in the order of starting, then the app containers, which start together. */
  containers: StartupContainer[];
  volumes: StartupVolume[];
}

const textOf = (node: Node | undefined): string | undefined =>
  node?.kind === "unknown" ? unknownText(node) : stringOf(node);

function authorsOf(root: Node): Authors {
  const addedBy = root.origin.source.layer;
  const layers = new Set<number>();
  const count = (layer: number, rule: Rule | undefined): void => {
    if (layer !== addedBy && !rule?.isDefault) layers.add(layer);
  };
  const visit = (node: Node): void => {
    count(node.origin.source.layer, node.origin.madeBy);
    for (const { effect, by, rule } of node.steps) {
      if (effect === "added" || effect === "replaced" || effect === "moved") count(by.source.layer, rule);
    }
    if (node.kind === "map" || node.kind === "list")
      for (const { by, rule } of node.removals) count(by.source.layer, rule);
    forEachChild(node, visit);
  };
  visit(root);
  return {
    addedBy,
    changedBy: [...layers].filter((layer) => layer > 0 || (layer < 0 && layer !== addedBy)).toSorted((a, b) => a - b),
  };
}

function sourceOf(volume: Node): string {
  const fields = [...(asMap(volume)?.entries ?? [])];
  return fields.find(([key, value]) => key !== "name" && !isNull(value))?.[0] ?? "emptyDir";
}

/** How the workload's pod starts, as plain data for a picture. */
export function podStartupOf(object: MapNode): PodStartup | undefined {
  const path = podPath(object);
  if (!path) return undefined;
  const spec = child(nodeAt(object, path), "spec");
  const specPointer = `${toPointer(path)}/spec`;
  const containers = containersOf(spec, specPointer);

  const volumes: StartupVolume[] = [];
  const byName = new Map<string, StartupVolume>();
  const addVolume = (node: Node, name: string, pointer: string | null, source: string | null): StartupVolume => {
    const volume = { name, path: pointer, source, ...authorsOf(node), mounts: [] };
    volumes.push(volume);
    byName.set(name, volume);
    return volume;
  };
  itemsOf(child(spec, "volumes")).forEach((node, index) => {
    addVolume(node, textOf(child(node, "name")) ?? "", `${specPointer}/volumes/${index}`, sourceOf(node));
  });
  itemsOf(nodeAt(object, ["spec", "volumeClaimTemplates"])).forEach((node, index) => {
    const name = textOf(nodeAt(node, ["metadata", "name"])) ?? "";
    addVolume(node, name, `/spec/volumeClaimTemplates/${index}`, "volumeClaimTemplate");
  });
  for (const { node, ref } of containers) {
    for (const key of ["volumeMounts", "volumeDevices"]) {
      itemsOf(child(node, key)).forEach((mount, index) => {
        const name = textOf(child(mount, "name"));
        if (name === undefined) return;
        (byName.get(name) ?? addVolume(mount, name, null, null)).mounts.push({
          container: ref.name,
          containerPath: ref.path,
          path: `${ref.path}/${key}/${index}`,
          mountPath: textOf(child(mount, "mountPath") ?? child(mount, "devicePath")) ?? "",
          readOnly: valueOf(child(mount, "readOnly")) === true,
        });
      });
    }
  }

  return {
    containers: containers.map(({ node, ref }) => ({
      ...ref,
      ...authorsOf(node),
      image: textOf(child(node, "image")) ?? null,
      cpuMillis: inUnits(requestOf(node, "cpu"), "cpu"),
      memoryBytes: inUnits(requestOf(node, "memory"), "memory"),
    })),
    volumes,
  };
}
