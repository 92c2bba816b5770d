// Fields whose feature gates are off by default. The server drops them without a word, unless the live object has them.
import { type MapNode, type Node, type Removal, withChangedItems, withEntry, withItems } from "../../tree/node.ts";
import { madeBy } from "../../tree/origin.ts";
import { asMap, child, forEachChild, itemsOf, stringOf } from "../../tree/query.ts";
import { withoutEntry } from "../../tree/trace.ts";
import { childType, type Type } from "../schema.ts";
import { storedRules } from "./rules.ts";
import { storedTypeOf, type Storing } from "./storing.ts";

/** By type. What needs more than the field's name is in `withoutGatedParts`. */
export const GATED_FIELDS: Readonly<Record<string, readonly string[]>> = {
  "core.v1.PodSpec": ["hostnameOverride"],
  "core.v1.Container": ["restartPolicyRules"],
  "core.v1.Lifecycle": ["stopSignal"],
  "core.v1.EnvVarSource": ["fileKeyRef"],
  "core.v1.VolumeProjection": ["clusterTrustBundle", "podCertificate"],
  "apps.v1.RollingUpdateStatefulSetStrategy": ["maxUnavailable"],
};

const fieldsInUse = new WeakMap<MapNode, Set<string>>();

export function isAllowed({ live, decodesOnly }: Storing, typeName: string, key: string): boolean {
  if (!live || decodesOnly) return decodesOnly;
  let used = fieldsInUse.get(live);
  if (!used) {
    const found = new Set<string>();
    const collect = (node: Node, type: Type | undefined): void =>
      forEachChild(node, (entry, step) => {
        if (type?.kind === "object") found.add(`${type.name} ${step}`);
        if (step === "initContainers" || step === "containers") {
          if (itemsOf(entry).some((item) => hasGatedPolicy(item, step)))
            found.add("core.v1.Container restartPolicyRules");
        }
        if (type) collect(entry, childType(type, step));
      });
    collect(live, storedTypeOf(live));
    fieldsInUse.set(live, (used = found));
  }
  return used.has(`${typeName} ${key}`);
}

/** A container's own restart policy is gated, except for the one that makes a sidecar. */
function hasGatedPolicy(container: Node, list: string): boolean {
  const policy = stringOf(child(container, "restartPolicy"));
  return policy !== undefined && (list === "containers" || policy !== "Always");
}

/** Changes each map in the list under `key`. */
export function withEachItem(parent: MapNode, key: string, change: (item: MapNode) => MapNode): MapNode {
  const node = parent.entries.get(key);
  if (node?.kind !== "list") return parent;
  return withEntry(
    parent,
    key,
    withChangedItems(node, (item) => (item.kind === "map" ? change(item) : item)),
  );
}

function withoutItems(parent: MapNode, key: string, names: ReadonlySet<unknown>, { source }: Storing): MapNode {
  const node = parent.entries.get(key);
  if (node?.kind !== "list") return parent;
  const rule = storedRules.gated;
  const by = madeBy(source, rule);
  const items: Node[] = [];
  const removals: Removal[] = [];
  for (const item of node.items) {
    if (names.has(stringOf(child(item, "name")))) removals.push({ at: items.length, node: item, rule, by });
    else items.push(item);
  }
  if (removals.length === 0) return parent;
  return items.length === 0
    ? withoutEntry(parent, key, rule, by)
    : withEntry(parent, key, withItems(node, items, removals));
}

/** Drops containers' own restart policies, and image volumes together with their mounts. */
export function withoutGatedParts(podSpec: MapNode, storing: Storing): MapNode {
  const images = itemsOf(child(podSpec, "volumes")).filter((volume) => asMap(child(volume, "image")));
  const dropsImages = images.length > 0 && !isAllowed(storing, "core.v1.Volume", "image");
  const names = dropsImages && new Set(images.map((volume) => stringOf(child(volume, "name"))));
  let spec = names ? withoutItems(podSpec, "volumes", names, storing) : podSpec;
  for (const list of ["initContainers", "containers"]) {
    spec = withEachItem(spec, list, (written) => {
      const container = names ? withoutItems(written, "volumeMounts", names, storing) : written;
      if (!hasGatedPolicy(container, list) || isAllowed(storing, "core.v1.Container", "restartPolicyRules"))
        return container;
      return withoutEntry(container, "restartPolicy", storedRules.gated, madeBy(storing.source, storedRules.gated));
    });
  }
  return spec;
}
