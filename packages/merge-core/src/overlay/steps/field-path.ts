// The paths of `replacements`: `spec.containers.[name=app].env.0.value`.
import { kustomizeDialect } from "../../engines/kustomize/dialect.ts";
import { list, map, type Node, scalar, withEntry, withItems } from "../../tree/node.ts";
import type { Origin } from "../../tree/origin.ts";
import { child, describe, isNull } from "../../tree/query.ts";
import { added } from "../../tree/trace.ts";
import { refuse } from "../fields.ts";
import { type Compiler, compilerFor } from "../go-pattern.ts";
import { spelled } from "../identity.ts";
import { overlayRules as rules } from "../rules.ts";

/** Dots inside brackets or after a backslash are text. */
export function splitFieldPath(path: string): string[] {
  const parts = path
    .replace(/^\./, "")
    .split(/(?<!\\)\./)
    .map((part) => part.replaceAll("\\.", "."));
  const steps: string[] = [];
  for (let step; (step = parts.shift()) !== undefined;) {
    const isOpen = step.startsWith("[") && !step.endsWith("]");
    while (isOpen && !step.endsWith("]") && parts.length > 0) step += `.${parts.shift()}`;
    steps.push(isOpen && !step.includes("=") ? step.replace(/^[[\]]+|[[\]]+$/g, "") : step);
  }
  return steps;
}

const isIndex = (step = ""): boolean => /^\+?\d+$/.test(step);
const isFilter = (step = ""): boolean => step.startsWith("[") && step.endsWith("]");

function filterOf(step: string, at: Origin): [key: string, value: string] {
  const sign = step.indexOf("=");
  if (sign < 0) throw refuse(at, `\`${step}\` chooses from a list, so it is written \`[name=value]\`.`);
  return [step.slice(1, sign), step.slice(sign + 1, -1)];
}

/** A compiler for the values in a path's filters. */
export const filterCompilerFor = (steps: readonly string[]): Promise<Compiler> =>
  compilerFor(steps.filter(isFilter).map((step) => step.slice(step.indexOf("=") + 1, -1)));

const keyIn = (item: Node, key: string): Node | undefined =>
  key ? (item.kind === "map" ? child(item, key) : undefined) : item;

/** The field of a source. Here a filter must equal its value. */
export function lookUp(root: Node, steps: readonly string[], at: Origin): Node | undefined {
  let node: Node | undefined = root;
  for (const step of steps.map((each) => each.trim()).filter(Boolean)) {
    if (node?.kind === "unknown") return node;
    const items: readonly Node[] = node?.kind === "list" ? node.items : [];
    if (isIndex(step) || step === "-") node = items.at(step === "-" ? -1 : Number(step));
    else if (isFilter(step)) {
      const [key, value] = filterOf(step, at);
      node = items.find((item) => keyIn(item, key) && spelled(keyIn(item, key)) === value);
    } else node = node?.kind === "map" ? child(node, step) : undefined;
  }
  return node;
}

export interface PathEdit {
  readonly by: Origin;
  readonly creates: boolean;
  readonly compile: Compiler;
  /** Gives the field's new value. It is handed nothing for a field that is being created. */
  write(old: Node | undefined): Node;
  /** Gives the new value of a text that the path goes on into. */
  writeWithin(text: Node, steps: readonly string[]): Node;
}

/** Changes every field of a target that a path leads to. Here a filter is a pattern that may match any part of a value. */
export function editPath(node: Node | undefined, steps: readonly string[], edit: PathEdit): Node | undefined {
  const [step, ...rest] = steps;
  const { by, creates } = edit;
  if (!node && !creates) return undefined;
  if (step === undefined) return edit.write(node);
  if (node?.kind === "unknown" || (node?.kind === "scalar" && !isNull(node))) return edit.writeWithin(node, steps);
  if (isNull(node)) return node;
  const isForList = isIndex(step) || isFilter(step);
  const holder = node ?? added(isForList ? list([], by) : map(new Map(), by), rules.replacement);
  if (holder.kind === "map" && !isForList && step !== "*") {
    const value = editPath(holder.entries.get(step), rest, edit);
    return value ? withEntry(holder, step, value) : holder;
  }
  if (holder.kind !== "list" || (!isForList && step !== "*"))
    throw refuse(by, `The step \`${step}\` of this path does not fit ${describe(holder)}, which stands there.`);

  const items: (Node | undefined)[] = [...holder.items];
  let chosen = items.map((_item, index) => index);
  if (isIndex(step)) {
    chosen = [Number(step)];
    if (Number(step) >= items.length + Number(creates))
      throw refuse(by, `This path asks for item ${step}, from 0, of a list that has ${items.length}.`);
  } else if (isFilter(step)) {
    const [key, text] = filterOf(step, by);
    const matches = edit.compile({ text, origin: by });
    chosen = holder.items.flatMap((item, index) =>
      keyIn(item, key) && matches(spelled(keyIn(item, key))) ? index : [],
    );
    if (chosen.length === 0 && creates) {
      if (!matches(text)) throw refuse(by, `\`${step}\` does not match the item that it would create.`);
      const value = scalar(kustomizeDialect.resolve(text, by), by, text);
      chosen = [items.push(added(key ? map(new Map([[key, value]]), by) : value, rules.replacement)) - 1];
    }
  }
  for (const index of chosen) items[index] = editPath(items[index], rest, edit);
  return withItems(
    holder,
    items.filter((item) => item !== undefined),
  );
}
