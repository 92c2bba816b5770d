import { writeJson } from "../formats/write-json.ts";
import { describeManager, managersAt } from "../live/managers.ts";
import type { MapNode, Node, Step } from "../tree/node.ts";
import { lineOf, turnOf } from "../tree/origin.ts";
import { parsePointer, toField } from "../tree/path.ts";
import { child } from "../tree/query.ts";
import type { Layout } from "./layout.ts";
import { liveLookOf } from "./live-look.ts";
import { enter, type Place, type Rival, rootPlace } from "./place.ts";
import { rangeOf, type TextRange } from "./range.ts";

/** One layer's say in a field. */
export interface CascadeEntry {
  /** `as-written` is the value before a tool retyped it. `merged` is a map or list that was merged into this one. */
  role: "winner" | "default" | "removed" | "overridden" | "repeated" | "no-effect" | "as-written" | "merged";
  layer: number;
  line: number | null;
  /** Short JSON. */
  value: string;
  rule: string | undefined;
  range: TextRange | undefined;
  /** For a value of a live base: who wrote it to the cluster, and when they last wrote to the object. */
  managers: { name: string; time: string | undefined }[];
}

export interface Explanation {
  pointer: string;
  /** `spec.containers[0].image` */
  field: string;
  /** Why the field is as it is, in one sentence. */
  sentence: string;
  /** The winner first. The ranges are the field's counterparts in the base and the overrides. */
  cascade: CascadeEntry[];
}

const LONGEST_VALUE = 200;
const ROLES: Partial<Record<Step["effect"], CascadeEntry["role"]>> = {
  replaced: "overridden",
  repeated: "repeated",
  kept: "no-effect",
  converted: "as-written",
  merged: "merged",
};

function entryFor(
  base: MapNode | undefined,
  node: Node,
  role: CascadeEntry["role"],
  rule: string | undefined,
): CascadeEntry {
  const json = node.kind === "unknown" ? node.expression : writeJson(node);
  const value = json.length > LONGEST_VALUE ? `${json.slice(0, LONGEST_VALUE)}…` : json;
  const { origin } = node;
  const managers = (base ? managersAt(base, origin) : []).map((manager) => ({
    name: describeManager({ ...manager, time: undefined }),
    time: manager.time,
  }));
  return { role, layer: origin.source.layer, line: lineOf(origin), value, rule, range: rangeOf(origin), managers };
}

function sentenceFor({ node, rivals, arrival }: Place): string {
  const own = node.steps.findLast(({ effect }) => effect !== "repeated");
  const failed = rivals.find(({ step }) => step.effect === "kept")?.step;
  const isOverride = turnOf(node.origin.source) > 0;
  const brought = isOverride ? arrival : undefined;
  const rule = node.origin.madeBy ?? (own ?? failed ?? brought)?.rule;
  if (rule) return rule.text;
  if (isOverride) return "This layer sets it.";
  return rivals.length > 0
    ? "The base sets this, and an override only repeats it."
    : "The base sets this, and no layer changes it.";
}

function cascadeOf(base: MapNode | undefined, place: Place, head: CascadeEntry): CascadeEntry[] {
  const merges = place.node.steps.flatMap((step) =>
    step.effect === "merged" && step.other ? [{ node: step.other, step }] : [],
  );
  const others = [...merges.reverse(), ...place.rivals];
  return [
    head,
    ...others.map(({ node, step }) => entryFor(base, node, ROLES[step.effect] ?? "overridden", step.rule.text)),
  ];
}

const fieldAt = (pointer: string): string =>
  toField(parsePointer(pointer).map((step) => (/^-?\d+-*$/.test(step) ? Math.abs(Number.parseInt(step)) : step)));

function explainRemoved({ removals }: Layout, base: MapNode | undefined, pointer: string): Explanation | undefined {
  const [start, removal] = [...removals].find(([each]) => `${pointer}/`.startsWith(`${each}/`)) ?? [];
  if (start === undefined || !removal) return undefined;
  let place = rootPlace(removal.node);
  for (const step of parsePointer(pointer.slice(start.length))) {
    const entry = child(place.node, step);
    if (entry) place = enter(place, place.node.kind === "list" ? Number(step) : step, entry);
  }
  const { rule, by } = removal;
  const remover: CascadeEntry = {
    role: "winner",
    layer: by.source.layer,
    line: lineOf(by),
    value: "(removed)",
    rule: rule.text,
    range: rangeOf(by),
    managers: [],
  };
  const cascade = [remover, ...cascadeOf(base, place, entryFor(base, place.node, "removed", undefined))];
  return { pointer, field: fieldAt(pointer), sentence: rule.text, cascade };
}

/** A value with no counterpart of its own still beat the map or list that the one around it replaced. */
function beatenAround({ places }: Layout, pointer: string): Rival[] {
  if (!pointer) return [];
  const parent = pointer.slice(0, pointer.lastIndexOf("/"));
  return places.get(parent)?.rivals.filter(({ step }) => step.effect === "replaced") ?? [];
}

const SERVER_DEFAULT = "This is the API server's default: it would put the value back if it were left out.";

/** The cascade of a field of the result, or of one that was removed from it. */
export function explain(layout: Layout, pointer: string, base?: MapNode): Explanation | undefined {
  const place = layout.places.get(pointer);
  if (!place) return explainRemoved(layout, base, pointer);
  const { node } = place;
  const isServers = base && place.rivals.length === 0 && liveLookOf(base).defaults.has(node.origin);
  const sentence = isServers ? SERVER_DEFAULT : sentenceFor(place);
  const head = entryFor(base, node, isServers || node.origin.madeBy?.isDefault ? "default" : "winner", sentence);
  const rivals = place.rivals.length > 0 ? place.rivals : beatenAround(layout, pointer);
  return { pointer, field: fieldAt(pointer), sentence, cascade: cascadeOf(base, { ...place, rivals }, head) };
}
