import type { Root } from "../../../composition.ts";
import { Refusal } from "../../../refusal.ts";
import { ExpansionBudget } from "../../../tree/budget.ts";
import { equal } from "../../../tree/equal.ts";
import { map, type MapNode, type Node, scalar, withEntry } from "../../../tree/node.ts";
import { madeBy, type Origin } from "../../../tree/origin.ts";
import { asMap, describe, forEachChild, isLeaf, isNull } from "../../../tree/query.ts";
import type { Rule } from "../../../tree/rule.ts";
import { added, merged, moved, repeated, replaced } from "../../../tree/trace.ts";
import { firstUnknown } from "../../../tree/unknown.ts";
import type { MergeContext } from "../../engine.ts";
import { kubectlRules } from "../rules.ts";
import { Draft, entryOf, indexIn, type Open, spliceItem } from "./draft.ts";
import type { JsonPatch, Operation, Pointer } from "./operations.ts";
import { jsonPatchRules as rules } from "./rules.ts";

const lastStep = ({ steps }: Pointer): string => steps.at(-1) ?? "";
const nullFor = ({ origin }: Operation): Node => scalar(null, madeBy(origin.source, rules.missingValue));

function placed(old: Node | undefined, value: Node, rule: Rule, by: Origin): Node {
  const cited = value.origin.madeBy === rules.missingValue ? rules.missingValue : rule;
  if (!old) return rule === rules.move ? moved(value, cited, by) : added(value, cited, by);
  if (by === value.origin && equal(old, value)) return repeated(old, value, cited);
  return replaced(old, value, cited === rules.add && !isLeaf(old) ? rules.addOverwrites : cited, by);
}

function holdsNullItem(node: Node): boolean {
  let found = false;
  forEachChild(node, (entry) => (found ||= (node.kind === "list" && isNull(entry)) || holdsNullItem(entry)));
  return found;
}

class Run {
  private readonly budget = new ExpansionBudget("copies");

  constructor(
    private readonly draft: Draft,
    private readonly context: MergeContext,
  ) {}

  /** An operation inside an unknown value can neither fail nor be shown. */
  private holderOf(pointer: Pointer, { value }: Operation): Open | undefined {
    const holder = this.draft.holderOf(pointer);
    if (holder.kind !== "unknown") return holder;
    if (value) this.context.note({ kind: "directive", node: value, rule: kubectlRules.intoUnknown });
    return undefined;
  }

  /** A map gives nothing for a key that it lacks, where a list refuses. */
  private read(pointer: Pointer): Node | undefined {
    if (pointer.steps.length === 0) return this.draft.root;
    const holder = this.draft.holderOf(pointer);
    if (holder.kind === "unknown") return holder;
    const node = entryOf(holder, lastStep(pointer));
    if (!node && holder.kind === "list") throw this.draft.missing(pointer, holder);
    return node;
  }

  private insert(operation: Operation, value: Node, rule: Rule, by: Origin): void {
    const { path } = operation;
    this.budget.copy(value, path.steps.length, by);
    const [holder, key] = [this.holderOf(path, operation), lastStep(path)];
    if (holder?.kind === "map") {
      holder.entries.set(key, placed(holder.entries.get(key), value, rule, by));
    } else if (holder) {
      const index = key === "-" ? holder.items.length : indexIn(holder.items.length + 1, key);
      if (index === undefined) throw this.draft.missing(path, holder);
      spliceItem(holder, index, placed(undefined, value, rule, by));
    }
  }

  /** With no rule, it leaves no record. */
  private take(operation: Operation, rule: Rule | undefined): Node {
    const { from, origin: by } = operation;
    const [holder, key] = [this.draft.holderOf(from), lastStep(from)];
    if (holder.kind === "unknown") return holder;
    const node = entryOf(holder, key);
    if (!node) throw this.draft.missing(from, holder);
    const at = holder.kind === "map" ? key : (indexIn(holder.items.length, key) ?? 0);
    if (holder.kind === "map") holder.entries.delete(key);
    else spliceItem(holder, Number(at));
    if (rule) holder.removals.push({ at, node, rule, by });
    return node;
  }

  add(operation: Operation): void {
    const value = operation.value ?? nullFor(operation);
    this.insert(operation, value, rules.add, operation.value?.origin ?? operation.origin);
  }

  remove(operation: Operation): void {
    this.take(operation, rules.remove);
  }

  replace(operation: Operation): void {
    const { path } = operation;
    if (path.steps.length === 0) return this.replaceRoot(operation);
    const value = operation.value ?? nullFor(operation);
    const by = operation.value?.origin ?? operation.origin;
    this.budget.copy(value, path.steps.length, by);
    const [holder, key] = [this.holderOf(path, operation), lastStep(path)];
    if (!holder) return;
    const old = this.read(path);
    const node = placed(old, value, old ? rules.replace : rules.replaceAdds, by);
    if (holder.kind === "map") holder.entries.set(key, node);
    else holder.items[indexIn(holder.items.length, key) ?? 0] = node;
  }

  private replaceRoot({ value, origin }: Operation): void {
    if (!value || value.kind === "list") {
      throw new Refusal("invalid-override", "To replace the whole object, give a map as `value`.", origin);
    }
    if (value.kind === "map") this.draft.root = replaced(this.draft.root, value, rules.replace);
    else this.context.note({ kind: "no-effect", node: value, rule: rules.replaceRoot });
  }

  move(operation: Operation): void {
    const { from, path } = operation;
    const withinList =
      this.draft.holderOf(from).kind === "list" &&
      from.steps.slice(0, -1).join("/") === path.steps.slice(0, -1).join("/");
    const node = this.take(operation, withinList ? undefined : rules.move);
    if (!isLeaf(node)) this.draft.seal();
    this.insert(operation, node, rules.move, operation.origin);
  }

  copy(operation: Operation): void {
    const node = this.read(operation.from) ?? nullFor(operation);
    if (node.kind === "map" || node.kind === "list") this.draft.seal();
    this.insert(operation, node, rules.copy, operation.origin);
  }

  test({ path, value, origin }: Operation): void {
    if (!value) throw new Refusal("invalid-override", "`test` needs a `value` to compare with.", origin);
    const found = this.read(path);
    if (found ? equal(found, value) : isNull(value)) {
      if (!holdsNullItem(value)) return;
      const message = "`test` crashes on a list that holds `null`. Test the other items one by one.";
      throw new Refusal("invalid-override", message, value.origin);
    }
    if (firstUnknown(value) ?? (found && firstUnknown(found))) return;
    const there = found ? `holds ${describe(found)}` : "does not exist";
    const wanted =
      found && found.kind === value.kind && value.kind !== "scalar" ? "the one given here" : describe(value);
    const message = `The test fails, so the whole patch is refused: \`${path.text}\` ${there}, not ${wanted}.`;
    throw new Refusal("invalid-override", message, value.origin);
  }
}

/** Runs a JSON patch as the Go library in kubectl and kustomize does. With the root `pod-spec`, paths start at `spec`. */
export function applyJsonPatch(object: MapNode, patch: JsonPatch, root: Root, context: MergeContext): MapNode {
  const inSpec = root === "pod-spec";
  const draft = inSpec
    ? new Draft(asMap(object.entries.get("spec")) ?? map(new Map(), object.origin), "the pod's `spec`")
    : new Draft(object, root === "pod" ? "the pod" : "the object");
  const run = new Run(draft, context);
  for (const operation of patch.operations) run[operation.op](operation);
  return merged(inSpec ? withEntry(object, "spec", draft.root) : draft.root, patch.document, rules.patch);
}
