import { type Composition, type Layer, layerName } from "../composition.ts";
import { identityOf, titleOf } from "../kubernetes/workload.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { fold } from "../stack/fold.ts";
import type { OpenLayer } from "../stack/open-layer.ts";
import { reopenStack } from "../stack/open-stack.ts";
import type { BaseDocument } from "../stack/read-base.ts";
import { equal } from "../tree/equal.ts";
import { copyOfEntries, type MapNode, withEntries } from "../tree/node.ts";
import { wholeOf } from "../tree/origin.ts";
import { type Path, toField, toPointer } from "../tree/path.ts";
import { asMap } from "../tree/query.ts";
import { deriveLayer, type Unreachable } from "./derive-layer.ts";
import type { Deriver } from "./deriver.ts";
import { type Gap, gapsBetween } from "./gaps.ts";
import { type Change, type Group, nextGroup, type Setting } from "./group-changes.ts";

interface Conversion {
  /** All the layers of the new composition. */
  layers: Layer[];
  unreachable: (Unreachable & { workload: string })[];
  remarks: string[];
}

const foldedBy = (layers: readonly OpenLayer[], document: BaseDocument): MapNode =>
  layers.length > 0 ? fold(document, layers).result : document.object;

function without(object: MapNode, [key, ...rest]: Path): MapNode {
  const entries = copyOfEntries(object);
  const inner = asMap(entries.get(String(key)));
  if (rest.length === 0) entries.delete(String(key));
  else if (inner) entries.set(String(key), without(inner, rest));
  return withEntries(object, entries);
}

/** What a tool adds of its own accord is no part of the change that another tool is to make. */
function withoutOwnMarks({ below, desired }: Change, derivers: readonly Deriver[], remarks: Set<string>): MapNode {
  let result = desired;
  gapsBetween(desired, below, (gap) => {
    const remark = gap.desired ? undefined : derivers.map((deriver) => deriver.excuse?.(gap)).find(Boolean);
    if (!remark) return false;
    remarks.add(`${remark} The new layers leave that out.`);
    result = without(result, gap.path);
    return true;
  });
  return result;
}

async function groupsOf(changes: readonly Change[], setting: Setting, room: number): Promise<Group[]> {
  const groups: Group[] = [];
  for (let [seed, ...rest] = changes; seed;) {
    if (groups.length >= room) {
      const message = `These workloads need more than ${room} different overrides, and a composition holds at most ${LIMITS.layers} layers. Convert fewer at a time, or choose a tool whose patches suit more of them.`;
      throw new Refusal("limit", message, wholeOf({ layer: setting.number, text: "" }));
    }
    const group = await nextGroup([seed, ...rest], setting);
    const members = new Set(group.members);
    [seed, ...rest] = rest.filter((change) => !members.has(change));
    groups.push(group);
  }
  return groups;
}

const loadDerivers = (layers: readonly OpenLayer[]): Promise<Deriver[]> =>
  Promise.all([...new Set(layers.map(({ engine }) => engine))].flatMap((engine) => engine.loadDeriver?.() ?? []));

function nameOf({ members }: Group, name: string, groups: number): string {
  const [first] = members;
  if (groups === 1 || !first) return name;
  return `${name}: ${identityOf(first.below).name ?? titleOf(first.below)}${members.length > 1 ? ` +${members.length - 1}` : ""}`;
}

/** Puts layers of one tool in place of the enabled layers from the index `from` up to `to`. */
async function rewrite(
  composition: Composition,
  from: number,
  to: number,
  engine: string,
  name: string,
): Promise<Conversion> {
  const stack = await reopenStack(composition);
  const upTo = (end: number): OpenLayer[] => stack.layers.filter(({ source }) => source.layer <= end);
  const [earlier, replaced] = [upTo(from), upTo(to).slice(upTo(from).length)];
  const before = composition.layers.slice(0, from);
  const after = composition.layers.slice(from).filter((layer, index) => from + index >= to || layer.enabled === false);
  // The new tool may be the one that reads the base.
  const start = await reopenStack({ ...composition, layers: [...before, { engine, text: "" }] }, stack);
  const remarks = new Set<string>();
  const leaving = await loadDerivers(replaced.filter((layer) => layer.engine.id !== engine));

  const objects = start.documents.map((document) => foldedBy(earlier, document));
  const changes = stack.documents.flatMap((document, index): Change[] => {
    const below = objects[index] ?? document.object;
    const desired = withoutOwnMarks({ below, desired: foldedBy(upTo(to), document) }, leaving, remarks);
    return equal(below, desired) ? [] : [{ below, desired }];
  });
  const placing = { number: from + 1, readBase: earlier.length === 0, alone: objects.length === 1 };
  const workloads = changes.every(({ below }) => start.documents[objects.indexOf(below)]?.isWorkload)
    ? start.documents.filter(({ isWorkload }) => isWorkload).length
    : Infinity;
  const groups = await groupsOf(
    changes,
    { engine, objects, workloads, ...placing },
    LIMITS.layers - before.length - after.length,
  );
  const written = groups.filter(({ layer }) => layer.text);
  const layers = [
    ...before,
    ...written.map((group) => ({ name: nameOf(group, name, written.length), ...group.layer })),
    ...after,
  ];
  if (changes.length === 0) remarks.add("Nothing is changed here, so no layer is needed.");
  if (
    replaced.some((layer) => layer.engine.phase === "pod-creation") &&
    start.layers.at(-1)?.engine.phase === "workload"
  )
    remarks.add(
      "The new layers change the workload itself, and not its pods as they are created. Applying them may restart pods.",
    );

  // The proof: the whole new stack gives what the old one gave.
  const converted = await reopenStack({ ...composition, layers }, start);
  const arriving = await loadDerivers(start.layers.slice(-1));
  const isExcused = (gap: Gap): boolean => {
    const remark = arriving[0]?.excuse?.(gap);
    if (remark) remarks.add(remark);
    const mirrored = { path: gap.path, actual: gap.desired, desired: gap.actual };
    return remark !== undefined || leaving.some((deriver) => deriver.excuse?.(mirrored));
  };
  const groupOf = new Map(
    groups.flatMap((group) => group.members.map((change) => [change.below, { group, change }] as const)),
  );
  const unreachable: Conversion["unreachable"] = [];
  for (const [index, document] of converted.documents.entries()) {
    const old = stack.documents[index] ?? document;
    const gaps = gapsBetween(foldedBy(converted.layers, document), foldedBy(stack.layers, old), isExcused);
    if (gaps.length === 0) continue;
    const { group, change } = groupOf.get(objects[index] ?? document.object) ?? {};
    const known =
      group &&
      change &&
      (await deriveLayer({ ...change, ...placing, layer: { ...group.layer, text: "" } })).unreachable;
    for (const { path } of gaps) {
      const reason = "Another layer gives a different result once this one is converted.";
      const entry = known?.find((each) => each.path === toPointer(path)) ?? {
        path: toPointer(path),
        field: toField(path),
        reason,
      };
      unreachable.push({ workload: titleOf(old.object), ...entry });
    }
  }
  return { layers, unreachable, remarks: [...remarks] };
}

/** Rewrites one layer, by its index, for another tool. Over many workloads, each group that gets the same change has a layer. */
export async function convertLayer(composition: Composition, index: number, engine: string): Promise<Conversion> {
  if (composition.layers[index]?.enabled === false) {
    const message = "This layer is off, so it has no result to keep. Turn it on first.";
    throw new Refusal("invalid-option", message, wholeOf({ layer: index + 1, text: "" }));
  }
  return rewrite(composition, index, index + 1, engine, layerName(composition, index + 1));
}

/** Rewrites all enabled layers as one, or one for each group of workloads. Those that are off stay. */
export const flattenStack = (composition: Composition, engine: string): Promise<Conversion> =>
  rewrite(composition, 0, composition.layers.length, engine, "flattened");
