import { asStored } from "../../kubernetes/stored/as-stored.ts";
import { serverDefaultsIn } from "../../kubernetes/stored/server-defaults.ts";
import { identityKey, pairItems } from "../../live/pair-items.ts";
import { equal } from "../../tree/equal.ts";
import { list, type ListNode, map, type MapNode, type Node, scalar, withEntry, withoutKeys } from "../../tree/node.ts";
import { childPointer } from "../../tree/path.ts";
import { asMap, child, itemsOf, nodeAt, stringOf } from "../../tree/query.ts";
import { IS, WAS } from "./overlay.ts";

/** One place in the pod: as the user wrote it, and as the server would store it if admission did nothing. */
interface Expected {
  written: Node | undefined;
  stored: Node | undefined;
}

/** The pointers of the answer's values that are defaults. */
type Defaults = ReadonlySet<string>;

const inside = ({ written, stored }: Expected, step: string | number): Expected => ({
  written: child(written, step),
  stored: child(stored, step),
});

/** `emptyDir: {}` is a default too, but a volume says nothing without it. */
const isDefault = (pointer: string, defaults: Defaults): boolean =>
  defaults.has(pointer) && !pointer.endsWith("/emptyDir");

function withoutDefaults(node: Node, pointer: string, defaults: Defaults): Node {
  const inner = (entry: Node, step: string | number): Node =>
    withoutDefaults(entry, childPointer(pointer, step), defaults);
  if (node.kind === "list") return list(node.items.map(inner), node.origin);
  if (node.kind !== "map") return node;
  const entries = [...node.entries].filter(([key]) => !isDefault(childPointer(pointer, key), defaults));
  return map(new Map(entries.map(([key, entry]) => [key, inner(entry, key)])), node.origin);
}

function listChanges(expected: Expected, answer: ListNode, pointer: string, defaults: Defaults): Node | undefined {
  const before = itemsOf(expected.stored);
  const pairs = pairItems(before, answer.items);
  const kept = pairs.filter((was) => was !== undefined);
  const isReordered = kept.some((was, index) => was < (kept[index - 1] ?? -1));
  const edit = (was: number | undefined, is: number | undefined, item: Node, changes?: Node): Node => {
    const key = identityKey(item);
    const entries = new Map<string, Node>();
    if (was !== undefined) entries.set(WAS, scalar(was, item.origin));
    if (is !== undefined) entries.set(IS, scalar(is, item.origin));
    if (key) entries.set(key, child(item, key) ?? item);
    return map(new Map([...entries, ...(asMap(changes)?.entries ?? [])]), item.origin);
  };
  const edits = answer.items.flatMap((item, is) => {
    const was = pairs[is];
    const changes = changesAt(inside(expected, was ?? -1), item, childPointer(pointer, is), defaults);
    return changes || isReordered ? edit(was, is, item, changes) : [];
  });
  const survivors = new Set(kept);
  edits.push(...before.flatMap((item, was) => (survivors.has(was) ? [] : edit(was, undefined, item))));
  return edits.length > 0 ? list(edits, answer.origin) : undefined;
}

function mapChanges(expected: Expected, answer: MapNode, pointer: string, defaults: Defaults): MapNode | undefined {
  const entries = new Map<string, Node>();
  for (const [key, value] of answer.entries) {
    const [inner, place] = [inside(expected, key), childPointer(pointer, key)];
    const changes = !inner.stored && isDefault(place, defaults) ? undefined : changesAt(inner, value, place, defaults);
    if (changes) entries.set(key, changes);
  }
  for (const key of asMap(expected.stored)?.entries.keys() ?? []) {
    if (!answer.entries.has(key) && child(expected.written, key)) entries.set(key, scalar(null, answer.origin));
  }
  return entries.size > 0 ? map(entries, answer.origin) : undefined;
}

function changesAt(expected: Expected, answer: Node, pointer: string, defaults: Defaults): Node | undefined {
  const { stored, written } = expected;
  if (equal(stored, answer)) return undefined;
  if (stored?.kind === "map" && answer.kind === "map") return mapChanges(expected, answer, pointer, defaults);
  const isOfMaps = answer.kind === "list" && answer.items.every(({ kind }) => kind === "map");
  if (isOfMaps && stored?.kind === "list" && itemsOf(written).length === stored.items.length) {
    return listChanges(expected, answer, pointer, defaults);
  }
  return withoutDefaults(answer, pointer, defaults);
}

function withoutItems(node: MapNode, key: string, isGone: (item: Node) => boolean): MapNode {
  const items = itemsOf(node.entries.get(key)).filter((item) => !isGone(item));
  return items.length > 0 ? withEntry(node, key, list(items, node.origin)) : withoutKeys(node, [key]);
}

const nameOf = (item: Node): string => stringOf(child(item, "name")) ?? "";

/** A Pod's spec without what every cluster gives every pod, and without the volumes that stood in for claims. */
function withoutRoutine(
  spec: MapNode,
  written: Node | undefined,
  tolerations: readonly Node[],
  claims: readonly string[],
): MapNode {
  const own = new Set(itemsOf(child(written, "volumes")).map(nameOf));
  const isToken = (item: Node): boolean => nameOf(item).startsWith("kube-api-access-") && !own.has(nameOf(item));
  let rest = withoutItems(spec, "tolerations", (item) => tolerations.some((routine) => equal(routine, item)));
  rest = withoutItems(rest, "volumes", (item) => isToken(item) || claims.includes(nameOf(item)));
  for (const key of ["initContainers", "containers"]) {
    const containers = itemsOf(rest.entries.get(key)).flatMap((item) => asMap(item) ?? []);
    const unmounted = containers.map((container) => withoutItems(container, "volumeMounts", isToken));
    if (unmounted.length > 0) rest = withEntry(rest, key, list(unmounted, rest.origin));
  }
  const account = ["serviceAccountName", "serviceAccount"];
  const isImplied = account.every((key) => !stringOf(child(written, key)) && stringOf(child(spec, key)) === "default");
  return isImplied ? withoutKeys(rest, account) : rest;
}

/**
 * The overlay that holds what admission did to a Pod, and none of the server's defaults or generated metadata.
 *
 * @param claims The volumes that were added to `pod` before it was sent.
 */
export function admittedChanges(pod: MapNode, answer: MapNode, claims: readonly string[]): MapNode | undefined {
  const stored = asStored(pod, pod.origin.source);
  const written = pod.entries.get("spec");
  const tolerations = itemsOf(nodeAt(stored, ["spec", "tolerations"])).slice(
    itemsOf(child(written, "tolerations")).length,
  );
  const comparable = (object: MapNode): MapNode => {
    const spec = asMap(object.entries.get("spec"));
    const metadata = [...(asMap(object.entries.get("metadata"))?.entries ?? [])];
    const marks = map(new Map(metadata.filter(([key]) => key === "labels" || key === "annotations")), object.origin);
    const rest = withEntry(withoutKeys(object, ["status"]), "metadata", marks);
    return spec ? withEntry(rest, "spec", withoutRoutine(spec, written, tolerations, claims)) : rest;
  };
  const admitted = comparable(answer);
  return mapChanges({ written: pod, stored: comparable(stored) }, admitted, "", serverDefaultsIn(admitted));
}
