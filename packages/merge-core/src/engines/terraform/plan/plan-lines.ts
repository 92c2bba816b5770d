import { inlineHcl, quoteHcl } from "../../../formats/hcl/write-hcl.ts";
import type { PlanLine, PlanPlace } from "../../../impact/plan.ts";
import { equal } from "../../../tree/equal.ts";
import type { Node } from "../../../tree/node.ts";
import { lineOf, type Origin } from "../../../tree/origin.ts";
import { child, itemsOf } from "../../../tree/query.ts";
import { addressOf } from "../configuration/read-resources.ts";
import type { BodySchema } from "../provider/schema.ts";
import type { Change } from "./compare.ts";
import type { Planning } from "./make-plan.ts";

export const placeOf = (origin: Origin): PlanPlace => ({ layer: origin.source.layer, line: lineOf(origin) });

const shown = (node: Node): string => (node.kind === "unknown" ? `(unknown: ${node.expression})` : inlineHcl(node));
const signOf = ({ before, after }: Change): PlanLine["sign"] => (before && after ? "~" : after ? "+" : "-");
const counted = (count: number, what: string): string =>
  `# (${count} unchanged ${what}${count === 1 ? "" : "s"} hidden)`;

/** The changes that share each value of one step of their paths, in order. */
function groupedBy(changes: readonly Change[], step: number): Map<string, Change[]> {
  const groups = new Map<string, Change[]>();
  for (const change of changes) {
    const key = String(change.path[step]);
    const group = groups.get(key) ?? [];
    group.push(change);
    groups.set(key, group);
  }
  return groups;
}

class View {
  readonly lines: PlanLine[] = [];

  constructor(private readonly locate: (change: Change) => Origin) {}

  add(
    sign: PlanLine["sign"],
    depth: number,
    text: string,
    change?: Change,
    forcesReplacement = change?.forces ?? false,
  ): void {
    this.lines.push({ sign, depth, text, forcesReplacement, ...(change && placeOf(this.locate(change))) });
  }

  private listItems(change: Change, depth: number): void {
    const [before, after] = [itemsOf(change.before), itemsOf(change.after)];
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && equal(before[head], after[head])) head++;
    while (head + tail < shorter && equal(before.at(-1 - tail), after.at(-1 - tail))) tail++;
    const each = (sign: PlanLine["sign"], items: readonly Node[]): void =>
      items.forEach((item) => this.add(sign, depth, `${shown(item)},`, sign ? change : undefined, false));
    each("", after.slice(0, head));
    each("-", before.slice(head, before.length - tail));
    each("+", after.slice(head, after.length - tail));
    each("", after.slice(after.length - tail));
  }

  private value(label: string, change: Change, depth: number): void {
    const { before, after } = change;
    if ([before, after].every((side) => !side || side.kind === "list")) {
      this.add(signOf(change), depth, `${label} = [`, change);
      this.listItems(change, depth + 1);
      return this.add("", depth, after ? "]" : "] -> null");
    }
    const values = [...(before ? [shown(before)] : []), after ? shown(after) : "null"];
    this.add(signOf(change), depth, `${label} = ${values.join(" -> ")}`, change);
  }

  private attribute(
    label: string,
    changes: readonly Change[],
    state: Node | undefined,
    step: number,
    depth: number,
  ): void {
    const [first] = changes;
    if (first?.path.length === step + 1) return this.value(label, first, depth);
    const size = state?.kind === "map" ? state.entries.size : 0;
    const hidden = size - changes.filter(({ before }) => before).length;
    const isGone = hidden === 0 && changes.every(({ after }) => !after);
    this.add(size === 0 ? "+" : isGone ? "-" : "~", depth, `${label} = {`);
    for (const change of changes) this.value(quoteHcl(String(change.path.at(-1))), change, depth + 1);
    if (hidden > 0) this.add("", depth + 1, counted(hidden, "element"));
    this.add("", depth, isGone ? "} -> null" : "}");
  }

  /** @param step How many steps of the changes' paths lead to this block. */
  body(changes: readonly Change[], state: Node | undefined, { fields }: BodySchema, step: number, depth: number): void {
    const groups = groupedBy(changes, step);
    const held = state?.kind === "map" ? [...state.entries.keys()] : [];
    const isAttribute = (name: string): boolean => !fields.get(name)?.isBlock;
    const attributes = [...new Set([...groups.keys(), ...held.filter((name) => name === "name")])]
      .filter(isAttribute)
      .toSorted();
    const width = Math.max(...attributes.map(({ length }) => length));
    for (const name of attributes) {
      const [group, old] = [groups.get(name), child(state, name)];
      if (group) this.attribute(name.padEnd(width), group, old, step, depth);
      else if (old) this.add("", depth, `${name.padEnd(width)} = ${shown(old)}`);
    }
    const hiddenAttributes = held.filter((name) => isAttribute(name) && !attributes.includes(name)).length;
    if (hiddenAttributes > 0) this.add("", depth, counted(hiddenAttributes, "attribute"));

    let hiddenBlocks = 0;
    for (const [name, field] of fields) {
      if (!field.isBlock) continue;
      const old = itemsOf(child(state, name));
      hiddenBlocks += old.length;
      for (const [index, group] of groupedBy(groups.get(name) ?? [], step + 1)) {
        const own = group.find(({ path }) => path.length === step + 2);
        if (old[Number(index)]) hiddenBlocks--;
        if (own?.before?.kind === "unknown" || own?.after?.kind === "unknown") {
          this.value(name, own, depth);
          continue;
        }
        this.add(own ? signOf(own) : "~", depth, `${name} {`, own);
        this.body(
          group.filter((change) => change !== own),
          old[Number(index)],
          field,
          step + 2,
          depth + 1,
        );
        this.add("", depth, "}");
      }
    }
    if (hiddenBlocks > 0) this.add("", depth, counted(hiddenBlocks, "block"));
  }
}

/** The plan in the layout in which Terraform prints it. */
export function planLines(
  { action, resource, state, comparison, displacement }: Planning,
  locate: (change: Change) => Origin,
): PlanLine[] {
  const view = new View(locate);
  if (action === "no-op") {
    view.add("", 0, `# ${addressOf(resource)} has no changes`);
    return view.lines;
  }
  const replaces = resource.lifecycle.createBeforeDestroy ? "+/-" : "-/+";
  view.add("", 0, `# ${addressOf(resource)} ${action === "update" ? "will be updated in-place" : "must be replaced"}`);
  if (displacement) view.add("", 0, `# (because ${displacement.reason.replaceAll("`", "")})`);
  view.add(action === "update" ? "~" : replaces, 0, `resource ${quoteHcl(resource.type)} ${quoteHcl(resource.name)} {`);
  view.body(comparison.changes, state, resource.schema, 0, 1);
  view.add("", 0, "}");
  return view.lines;
}
