import type { Refusal } from "../refusal.ts";
import type { Stage } from "../stack/merged.ts";
import { type MapNode, type Node, scalar } from "../tree/node.ts";
import type { Origin } from "../tree/origin.ts";
import type { Path } from "../tree/path.ts";
import { forEachLeaf, nodeAt, withValueAt } from "../tree/query.ts";
import { overridden } from "../tree/trace.ts";
import { refuse } from "./fields.ts";
import { describeId, type Id, idOf, keyOfId } from "./identity.ts";
import { overlayRules as rules } from "./rules.ts";

/** Whether `node` stands where `old` stood because something was written over it. */
const succeeds = (node: Node | undefined, old: Node | undefined): boolean =>
  node?.kind === "scalar" && (node.origin === old?.origin || node.steps.some(({ other }) => other === old));

/** One object on its way through a build. */
export class Resource {
  object: MapNode;
  id: Id;
  /** The ids that it had before a step that may rename it, oldest first. It still answers to them. */
  readonly previous: Id[] = [];
  readonly prefixes: string[] = [];
  readonly suffixes: string[] = [];
  isGenerated = false;
  /** Set when its name is to end in a hash: the place that asks for that. */
  hashedBy: Origin | undefined;
  /** Set once a replacement has written to it. No other step leaves a value unknown. */
  mayHoldUnknown = false;
  /** The values that do not suit their type, which does no harm if a later step writes over them. */
  misfits: Map<Origin, Refusal> | undefined;
  /** The turns of the patches that met it. */
  readonly stages: Stage[] = [];
  /** The ids of the steps that changed it. */
  readonly changedBy: string[] = [];
  /** Groups of fields that are one value in kustomize's memory, so that writing to one writes to all. */
  shared: Path[][] = [];

  constructor(readonly written: MapNode) {
    this.object = written;
    this.id = idOf(written);
  }

  get original(): Id {
    return this.previous[0] ?? this.id;
  }

  /** kustomize keeps its notes on an object in `annotations`, so that map exists even where the user wrote none. */
  get hasBuildAnnotations(): boolean {
    return this.previous.length > 0 || this.isGenerated;
  }

  answersTo(test: (id: Id) => boolean): boolean {
    return test(this.id) || this.previous.some(test);
  }

  /** Call where kustomize turns the object, or a text in it, into JSON. */
  refuseMisfits(within: Node = this.object): void {
    const { misfits } = this;
    if (!misfits) return;
    forEachLeaf(within, ({ origin }) => {
      const refusal = misfits.get(origin);
      if (refusal) throw refusal;
    });
  }

  rememberId(): void {
    const { group, version, kind, name, scope } = this.id;
    this.previous.push({ group, version, kind, name, namespace: scope, scope });
  }

  update(changed: MapNode): void {
    const before = this.object;
    if (changed === before) return;
    this.object = changed;
    if (this.shared.length > 0)
      this.shared = this.shared.map((group) => this.share(group, before)).filter((group) => group.length > 1);
    this.id = idOf(this.object, this.id);
  }

  /** Spreads the last write to a group, and gives the fields that are still in it. */
  private share(group: Path[], before: MapNode): Path[] {
    const members = group.filter((path) => succeeds(nodeAt(this.object, path), nodeAt(before, path)));
    const last = members.findLast((path) => nodeAt(this.object, path) !== nodeAt(before, path));
    const winner = last && nodeAt(this.object, last);
    if (winner?.kind !== "scalar") return members;
    for (const path of members) {
      const node = nodeAt(this.object, path);
      if (node?.kind !== "scalar" || node.value === winner.value) continue;
      const copy = scalar(winner.value, winner.origin, winner.plain);
      this.object = withValueAt(this.object, path, overridden(node, copy, rules.shared));
    }
    return members;
  }
}

/**
 * @param at The step that brought them together.
 * @param seen The keys of the resources that they join. It gains theirs.
 */
export function refuseTwins(resources: readonly Resource[], at?: Origin, seen = new Set<string>()): void {
  for (const { id, written } of resources) {
    const key = keyOfId(id);
    if (seen.has(key)) {
      const message = `There are two objects ${describeId(id)}, which kustomize refuses. Rename or remove one.`;
      throw refuse(at ?? written.origin, message);
    }
    seen.add(key);
  }
}
