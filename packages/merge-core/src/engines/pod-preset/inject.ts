import { childType } from "../../kubernetes/schema.ts";
import { storedValue } from "../../kubernetes/stored/as-stored.ts";
import { storedRules } from "../../kubernetes/stored/rules.ts";
import type { Storing } from "../../kubernetes/stored/storing.ts";
import { equal } from "../../tree/equal.ts";
import { list, type MapNode, type Node, withEntry, withItems } from "../../tree/node.ts";
import { madeBy } from "../../tree/origin.ts";
import { child, findPath, isNull, itemsOf, nodeAt, stringOf, valueOf } from "../../tree/query.ts";
import { worded } from "../../tree/rule.ts";
import { added, type Note, repeated, withoutEntry } from "../../tree/trace.ts";
import { firstUnknown } from "../../tree/unknown.ts";
import { entriesOf, type InjectedList, type Preset, typeOfList } from "./preset.ts";
import { presetRules as rules } from "./rules.ts";

/** The matching presets' work on one pod. */
export interface Injection {
  readonly presets: readonly Preset[];
  readonly storing: Storing;
  /** The presets' entries that have found a place. */
  readonly placed: Set<Node>;
  /** By the preset's entry, so that one which clashes in every container is reported once. */
  readonly conflicts: Map<Node, Note>;
}

/** The fields in which no two entries of a list may agree unless they are identical. */
const KEYS = { env: ["name"], volumes: ["name"], volumeMounts: ["name", "mountPath"] } as const;
const NOUNS = { env: "variable", volumes: "volume", volumeMounts: "mount" } as const;

/** The server remembers how a quantity was spelled, except for a multiple of eight with a binary suffix. */
function isSpellingForgotten(text: string): boolean {
  return Number(/^(\d+)[KMGT]i$/.exec(text)?.[1]) % 8 === 0;
}

function wasRespelled(node: Node): boolean {
  const step = node.steps.findLast(({ rule }) => rule === storedRules.quantity);
  const spellings = step ? [step.other, node].map((each) => String(valueOf(each))) : [];
  return spellings[0] !== spellings[1] && !spellings.every(isSpellingForgotten);
}

/**
 * The server compares entries with their defaults filled in. It also compares how quantities are spelled: a preset's
 * has been stored, and so is canonical, while that of a Pod which is sent directly is still as written.
 */
function isIdentical(present: Node, entry: Node, name: InjectedList, { storing, placed }: Injection): boolean {
  const type = childType(typeOfList(name), 0);
  const stored = storedValue(present, type, storing);
  if (storing.kind === "Pod" && !placed.has(present) && findPath(stored, wasRespelled)) return false;
  return equal(stored, storedValue(entry, type, storing));
}

function withList(owner: MapNode, name: InjectedList, items: Node[], { storing }: Injection): MapNode {
  const old = child(owner, name);
  if (old?.kind === "list") return withEntry(owner, name, withItems(old, items));
  // A field that is not a list is refused by the server, or unknown. Either way it stays as it is.
  if (items.length === 0 || (old && !isNull(old))) return owner;
  const rule = name === "volumes" ? rules.intoPod : rules.intoContainer;
  return withEntry(owner, name, added(list(items, madeBy(storing.source, rule)), rule));
}

const takesEntries = (old: Node | undefined): boolean => !old || isNull(old) || old.kind === "list";

export function injectKeyed(owner: MapNode, name: keyof typeof KEYS, injection: Injection): MapNode {
  const offered = injection.presets.flatMap((preset) => entriesOf(preset, name).map((entry) => ({ preset, entry })));
  if (offered.length === 0 || !takesEntries(child(owner, name))) return owner;
  const written = [...itemsOf(child(owner, name))];
  const items = [...written];
  const slotsOf = (item: Node): string[] => KEYS[name].map((key) => `${key} \`${stringOf(child(item, key)) ?? ""}\``);
  const positions = new Map(items.flatMap((item, index) => slotsOf(item).map((slot) => [slot, index] as const)));

  for (const { preset, entry } of offered) {
    let twin: number | undefined;
    for (const slot of slotsOf(entry)) {
      const index = positions.get(slot) ?? -1;
      const present = written[index];
      if (!present) continue;
      twin ??= index;
      if (isIdentical(present, entry, name, injection)) continue;
      const place = name === "volumes" ? "the pod" : `the container \`${stringOf(child(owner, "name")) ?? ""}\``;
      const rival = injection.placed.has(present) ? "an earlier preset entry" : place;
      const clash = `The preset \`${preset.name}\` and ${rival} both have a ${NOUNS[name]} with the ${slot}`;
      const rule =
        firstUnknown(present)?.kind === "unknown"
          ? worded(rules.uncertain, `${clash}. Unless its unknown value is the same, no preset applies at all.`)
          : worded(rules.conflict, `${clash}, and they differ, so no preset applies at all.`);
      if (!injection.conflicts.has(entry))
        injection.conflicts.set(entry, { kind: "remark", node: entry, rule, related: present });
    }
    injection.placed.add(entry);
    const present = items[twin ?? -1];
    if (twin !== undefined && present) items[twin] = repeated(present, entry, rules.identical);
    else {
      for (const slot of slotsOf(entry)) positions.set(slot, items.length);
      written.push(entry);
      items.push(added(entry, name === "volumes" ? rules.intoPod : rules.intoContainer));
    }
  }
  return withList(owner, name, items, injection);
}

const SOURCE_KEY = [["prefix"], ["configMapRef", "name"], ["secretRef", "name"]];
const sourceKey = (entry: Node): string =>
  JSON.stringify(SOURCE_KEY.map((path) => stringOf(nodeAt(entry, path)) ?? ""));

/** Unlike the other lists, this one is checked against the container's own entries only, and a clash cancels nothing. */
export function injectEnvFrom(container: MapNode, injection: Injection): MapNode {
  const offered = injection.presets.flatMap((preset) => entriesOf(preset, "envFrom"));
  if (offered.length === 0 || !takesEntries(child(container, "envFrom"))) return container;
  const own = itemsOf(child(container, "envFrom"));
  const positions = new Map(own.map((item, index) => [sourceKey(item), index]));
  const items = [...own];
  for (const entry of offered) {
    const index = positions.get(sourceKey(entry)) ?? -1;
    const present = items[index];
    if (!present) items.push(added(entry, rules.intoContainer));
    else if (isIdentical(present, entry, "envFrom", injection))
      items[index] = repeated(present, entry, rules.identical);
    else return withoutEntry(container, "envFrom", rules.envFromErased, entry.origin);
  }
  for (const entry of offered) injection.placed.add(entry);
  return withList(container, "envFrom", items, injection);
}
