import { type MapNode, type Node, scalar, withChangedItems, withEntry } from "../tree/node.ts";
import { child, isNull, nodeAt } from "../tree/query.ts";
import { worded } from "../tree/rule.ts";
import { overridden } from "../tree/trace.ts";
import type { Reference } from "./default-config.ts";
import { editFields } from "./field-specs.ts";
import { refuse } from "./fields.ts";
import { describeId, isOfKind, NO_NAMESPACE, spelled } from "./identity.ts";
import type { Resource } from "./resource.ts";
import { overlayRules as rules } from "./rules.ts";
import { movedTo, type Site } from "./step.ts";

/** Whether the shorter list is the end of the longer. An empty one is the end of no other. */
function endAlike(a: readonly string[], b: readonly string[]): boolean {
  const length = Math.min(a.length, b.length);
  return length === 0 ? a.length === b.length : a.slice(-length).join() === b.slice(-length).join();
}

/** Of several objects that have had one name, those that went through the same kustomizations as the referrer. */
function closest(candidates: Resource[], referrer: Resource): Resource[] {
  const sides = ["prefixes", "suffixes"] as const;
  const narrowed = (list: Resource[], allowsNone: boolean): Resource[] =>
    list.length < 2
      ? list
      : list.filter((each) =>
          sides.every(
            (side) =>
              (allowsNone && each[side].length * referrer[side].length === 0) || endAlike(each[side], referrer[side]),
          ),
        );
  return narrowed(narrowed(candidates, true), false);
}

/** Rewrites the names that workloads hold of objects which the build renamed. */
export class References {
  private readonly byFormerName = new Map<string, Resource[]>();

  constructor(
    private readonly resources: readonly Resource[],
    private readonly turn: Site["turn"],
  ) {
    for (const resource of resources) {
      for (const name of new Set(resource.previous.map((id) => id.name))) {
        const named = this.byFormerName.get(name);
        if (named) named.push(resource);
        else this.byFormerName.set(name, [resource]);
      }
    }
  }

  follow(referrer: Resource, references: readonly Reference[]): void {
    const { original } = referrer;
    let { object } = referrer;
    for (const reference of references) {
      const change = (node: Node | undefined): Node | undefined => node && this.renamed(node, referrer, reference);
      const edit = { by: object.origin, change };
      reference.referrers.forEach((spec) => {
        if (isOfKind(original, spec)) object = editFields(object, spec, edit);
      });
    }
    referrer.update(object);
  }

  private renamed(node: Node, referrer: Resource, reference: Reference): Node {
    if (node.kind === "list") return withChangedItems(node, (item) => this.renamed(item, referrer, reference));
    if (node.kind === "unknown" || isNull(node)) return node;
    const name = node.kind === "map" ? node.entries.get("name") : node;
    if (!name)
      throw refuse(node.origin, "kustomize looks here for the name of another object, and this map has no `name`.");
    const target = this.referent(name, child(node, "namespace"), referrer, reference);
    if (!target) return node;
    if (node.kind === "scalar") return this.fieldOf(target, "name", node) ?? node;
    return (["name", "namespace"] as const).reduce<MapNode>((holder, key) => {
      const value = this.fieldOf(target, key, holder.entries.get(key));
      return value ? withEntry(holder, key, value) : holder;
    }, node);
  }

  private referent(
    name: Node,
    namespace: Node | undefined,
    referrer: Resource,
    reference: Reference,
  ): Resource | undefined {
    const isVisible = ({ id }: Resource): boolean =>
      id.scope === referrer.id.scope || id.scope === NO_NAMESPACE || referrer.id.scope === NO_NAMESPACE;
    let candidates = (this.byFormerName.get(spelled(name)) ?? []).filter(
      (each) => isVisible(each) && each.previous.some((id) => isOfKind(id, reference)),
    );
    if (namespace) {
      const began = (each: Resource): boolean => each.original.scope === spelled(namespace);
      const byOrigin = this.resources.some((each) => isVisible(each) && began(each));
      candidates = candidates.filter((each) => (byOrigin ? began(each) : each.id.scope === spelled(namespace)));
    }
    const [first, ...others] = closest(candidates, referrer);
    const rival = others.find(({ id }) => id.name !== first?.id.name);
    if (!first || !rival) return first;
    throw refuse(
      name.origin,
      `This could mean ${describeId(first.id)} or ${describeId(rival.id)}, and kustomize refuses to choose.`,
    );
  }

  /** The target's name or namespace in place of `old`, traced to the line that last changed it. */
  private fieldOf(
    { id, object, hashedBy }: Resource,
    key: "name" | "namespace",
    old: Node | undefined,
  ): Node | undefined {
    const origin = nodeAt(object, ["metadata", key])?.origin;
    if (!origin || !id[key] || id[key] === spelled(old)) return undefined;
    const rule = hashedBy
      ? worded(rules.hash, `This follows a generated ${id.kind}, whose name ends in a hash of its content.`)
      : worded(rules.reference, `This follows the ${id.kind} that it names to its new ${key}.`);
    return overridden(old, scalar(id[key], movedTo(origin, this.turn(origin.source))), rule);
  }
}
