import type { Finding } from "../findings/finding.ts";
import { describeChange } from "../impact/describe-change.ts";
import { storedChanges } from "../impact/stored-changes.ts";
import { type Manager, ownershipsOf } from "../kubernetes/managed-fields.ts";
import { identityOf, podPath } from "../kubernetes/workload.ts";
import type { Merged } from "../stack/merged.ts";
import type { MapNode } from "../tree/node.ts";
import { toField } from "../tree/path.ts";
import { child, itemsOf, nodeAt, stringOf, valueOf } from "../tree/query.ts";
import { type Keeper, keeperOf, managersAt } from "./managers.ts";

/** What controls an object from a custom resource rewrites it from that resource. */
function operatorOf(base: MapNode, { name, subresource }: Manager): Keeper | undefined {
  if (subresource || name.startsWith("kube") || identityOf(base).kind === "Pod") return undefined;
  const owner = itemsOf(nodeAt(base, ["metadata", "ownerReferences"])).find(
    (each) => valueOf(child(each, "controller")) === true && stringOf(child(each, "apiVersion"))?.includes("."),
  );
  if (!owner) return undefined;
  const title = `${stringOf(child(owner, "kind"))}/${stringOf(child(owner, "name"))}`;
  return {
    tool: `the operator \`${name}\``,
    habit: "can set it back when it reconciles",
    remedy: `Change ${title} instead.`,
  };
}

/** A warning for each field of a live base that a layer changes or removes, and that another tool keeps in sync. */
export function managerWarnings({ base, applied, stages }: Merged): Finding[] {
  if (applied === base || ownershipsOf(base).length === 0) return [];
  const depth = podPath(base)?.length ?? 0;
  return storedChanges(base, applied).flatMap((change): Finding[] => {
    const { kind, before, trail, by } = change;
    const layer = stages.find((stage) => stage.layer.source === by.source)?.layer;
    if (!before || !layer || (kind !== "changed" && kind !== "removed")) return [];
    // A layer may be that very tool's own next write.
    const keeper = managersAt(base, before.origin)
      .filter(({ name }) => name !== layer.settings.options.fieldManager)
      .map((manager) => keeperOf(manager) ?? operatorOf(base, manager))
      .find((each) => each && each.tool.toLowerCase() !== layer.engine.id);
    if (!keeper) return [];
    const path = trail.map(({ step }) => step);
    const message = `Here ${describeChange(change, depth)}, but ${keeper.tool} manages that and ${keeper.habit}.`;
    const { remedy } = keeper;
    return [
      {
        code: "managed-field",
        severity: "warning",
        field: toField(path),
        message,
        remedy,
        path,
        origin: by,
        related: before.origin,
      },
    ];
  });
}
