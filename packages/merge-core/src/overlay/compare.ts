import { type Composition, filePlace } from "../composition.ts";
import { writeJson } from "../formats/write-json.ts";
import { writeYaml } from "../formats/yaml/write-yaml.ts";
import { describeChange } from "../impact/describe-change.ts";
import { type Impact, impactBetween } from "../impact/impact-of.ts";
import { type Change, SERVER, storedChanges } from "../impact/stored-changes.ts";
import { podPath, titleOf } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { fold } from "../stack/fold.ts";
import { openLayer } from "../stack/open-layer.ts";
import { openStack } from "../stack/open-stack.ts";
import { equal } from "../tree/equal.ts";
import { type MapNode, type Node, withEntry } from "../tree/node.ts";
import { lineOf, type Origin } from "../tree/origin.ts";
import { toField } from "../tree/path.ts";
import { asMap, child, itemsOf, nodeAt, stringOf } from "../tree/query.ts";
import { type Id, idOf } from "./identity.ts";
import { pairWorkloads } from "./pair-workloads.ts";

/** A field on one side. `file` is absent for a value that the API server fills in. */
export interface SideValue {
  /** Short JSON. */
  value: string;
  file?: string;
  line?: number | null;
}

export interface Difference {
  field: string;
  /** Absent on the side that lacks the field. */
  from?: SideValue;
  to?: SideValue;
  /** Set when a generated object's hash changed: which object, and which of its keys. */
  cause?: string;
}

export interface ComparedWorkload {
  /** `Deployment/web`. Absent on the side that lacks the workload. */
  from?: string;
  to?: string;
  differences: Difference[];
  /** Of going from the first to the second, their names and namespaces aside. */
  impact?: Pick<Impact, "action" | "headline" | "summary" | "pods" | "uncertain">;
}

export interface Comparison {
  /** Those that differ. */
  workloads: ComparedWorkload[];
  alike: number;
}

/** A refusal on one side, whose places only that side's composition can name. */
export class SideRefused extends Error {}

interface Workload {
  id: Id;
  original: Id;
  object: MapNode;
  generated: ReadonlyMap<string, MapNode> | undefined;
}

async function workloadsOf(composition: Composition): Promise<Workload[]> {
  try {
    const { documents, layers } = await openStack(composition);
    return [...documents]
      .filter(({ isWorkload }) => isWorkload)
      .map((document) => {
        const { object, built } = document;
        const { applied } = fold(document, layers);
        return {
          id: idOf(applied),
          original: idOf(built?.written ?? object),
          object: applied,
          generated: built?.generated,
        };
      });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { name, line } = placeOf(composition, error.origin);
    throw new SideRefused(`${name}${line ? `:${line}` : ""}: ${error.message}`);
  }
}

const placeOf = (composition: Composition, origin: Origin) =>
  filePlace(composition, origin.source.layer, lineOf(origin));

const LONGEST_VALUE = 160;

/** A long list is told from its first item that differs from the other side's, and has that item's origin. */
function fromDifference(node: Node, other: Node | undefined): [json: string, first: Node] {
  const [items, others] = [itemsOf(node), itemsOf(other)];
  const index = [...items, undefined].findIndex((item, at) => !equal(item, others[at]));
  const whole = writeJson(node);
  if (index < 1 || whole.length < LONGEST_VALUE / 2) return [whole, (index > 0 && items[index]) || node];
  return [`[${["…", ...items.slice(index).map((item) => writeJson(item))].join(",")}]`, items[index] ?? node];
}

function sideValue(composition: Composition, own: Node | undefined, other: Node | undefined): SideValue | undefined {
  if (!own) return undefined;
  const [json, node] = fromDifference(own, other);
  const value = json.length > LONGEST_VALUE ? `${json.slice(0, LONGEST_VALUE)}…` : json;
  if (node.origin.source === SERVER) return { value };
  const { name, line } = placeOf(composition, node.origin);
  return { value, file: name, line };
}

const hashIn = (name: string): string | undefined => /-([2-9bcdfghkmt]{10})$/.exec(name)?.[1];

/** Why a reference to a generated object differs, if its hash does. Values are left out, since they may be secret. */
function hashCause({ before, after }: Change, from: Workload, to: Workload): string | undefined {
  const [oldName = "", name = ""] = [stringOf(before), stringOf(after)];
  const [old, object] = [from.generated?.get(oldName), to.generated?.get(name)];
  if (!object || !hashIn(oldName) || hashIn(oldName) === hashIn(name)) return undefined;
  const keys = ["data", "binaryData", "stringData"].flatMap((field) => {
    const [a, b] = [asMap(child(old, field)), asMap(child(object, field))];
    const all = new Set(old ? [...(a?.entries.keys() ?? []), ...(b?.entries.keys() ?? [])] : []);
    return [...all].filter((key) => !equal(child(a, key), child(b, key))).map((key) => `\`${key}\``);
  });
  const what = `the generated ${idOf(object).kind} \`${name.slice(0, -11)}\` has a new hash`;
  return keys.length > 0 ? `${what} (it differs in ${keys.join(", ")})` : what;
}

const NAME_KEYS = ["name", "namespace"];

function namedLike(object: MapNode, model: MapNode): MapNode {
  const metadata = NAME_KEYS.reduce<MapNode | undefined>(
    (holder, key) => {
      const value = nodeAt(model, ["metadata", key]);
      return holder && value ? withEntry(holder, key, value) : holder;
    },
    asMap(child(object, "metadata")),
  );
  return metadata ? withEntry(object, "metadata", metadata) : object;
}

/** What a live object would be after `kubectl apply`, which leaves alone what others have added to it. */
async function appliedOver(live: MapNode, manifest: MapNode): Promise<MapNode> {
  const layer = await openLayer({ engine: "apply", text: writeYaml(manifest) }, 1);
  try {
    return fold({ object: live, alone: true, isWorkload: true }, [layer]).result;
  } catch (error) {
    if (error instanceof Refusal) return manifest;
    throw error;
  }
}

/** Named items are known by their names, which an apply does not reorder as a comparison does. */
const keyOf = ({ trail }: Change): string => JSON.stringify(trail.map(({ step, name }) => name ?? step));

const isNameChange = ({ trail }: Change): boolean =>
  trail[0]?.step === "metadata" && NAME_KEYS.includes(String(trail[1]?.step));

async function comparePair(sides: [Composition, Composition], from: Workload, to: Workload, isLive: boolean) {
  const before = namedLike(from.object, to.object);
  const after = isLive ? await appliedOver(before, to.object) : to.object;
  const applied = new Set(isLive ? storedChanges(before, after).map(keyOf) : []);
  const changes = storedChanges(from.object, to.object).filter(
    (change) => !isLive || isNameChange(change) || [...applied].some((key) => overlaps(key, keyOf(change))),
  );
  const differences = changes.map((change): Difference => ({
    field: toField(change.trail.map(({ step, name }) => name ?? step)),
    from: sideValue(sides[0], change.before, change.after),
    to: sideValue(sides[1], change.after, change.before),
    cause: hashCause(change, from, to),
  }));
  const { action, headline, pods, uncertain, ...impact } = impactBetween(before, after);
  const depth = podPath(after)?.length ?? 0;
  const told = changes.reduce((text, change, index) => {
    const cause = differences[index]?.cause;
    return cause ? text.replace(describeChange(change, depth), () => cause) : text;
  }, impact.summary);
  const summary = changes.some(isNameChange)
    ? `${told} That leaves its other name or namespace aside: applied as it is, it is a second object.`
    : told;
  return { differences, impact: { action, headline, summary, pods, uncertain } };
}

/** Whether one of two keys leads to the other. */
const overlaps = (a: string, b: string): boolean => a.startsWith(b.slice(0, -1)) || b.startsWith(a.slice(0, -1));

/**
 * The workloads that differ between two compositions, as the API server would store them. Throws `SideRefused`.
 *
 * @param isLive Whether the first was read from a cluster. Then only what `kubectl apply` would change counts.
 */
export async function compareWorkloads(from: Composition, to: Composition, isLive = false): Promise<Comparison> {
  const [earlier, later] = [await workloadsOf(from), await workloadsOf(to)];
  const pairs = pairWorkloads(earlier, later);
  const workloads: ComparedWorkload[] = [];
  for (const [index, workload] of later.entries()) {
    const pair = pairs[index];
    const compared = pair ? await comparePair([from, to], pair, workload, isLive) : { differences: [] };
    if (!pair || compared.differences.length > 0)
      workloads.push({ from: pair && titleOf(pair.object), to: titleOf(workload.object), ...compared });
  }
  const alike = later.length - workloads.length;
  const paired = new Set(pairs);
  for (const each of earlier) if (!paired.has(each)) workloads.push({ from: titleOf(each.object), differences: [] });
  return { workloads, alike };
}
