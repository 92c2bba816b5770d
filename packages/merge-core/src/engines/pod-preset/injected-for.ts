import { alignItems } from "../../derive/align.ts";
import type { Task } from "../../derive/deriver.ts";
import { podOf } from "../../kubernetes/workload.ts";
import { equal } from "../../tree/equal.ts";
import type { MapNode, Node } from "../../tree/node.ts";
import { child, itemsOf, nodeAt } from "../../tree/query.ts";
import { INJECTED_LISTS, type InjectedList } from "./preset.ts";

export type Injected = Record<InjectedList, Node[]>;

/** One list that presets add to. */
type Receiver = Record<"below" | "current" | "desired", readonly Node[]>;

const has = (items: readonly Node[], item: Node): boolean => items.some((each) => equal(each, item));
const sameUnder = (key: string, a: Node, b: Node): boolean =>
  child(a, key) !== undefined && equal(child(a, key), child(b, key));
const clash = (a: Node, b: Node): boolean => sameUnder("name", a, b) || sameUnder("mountPath", a, b);

function receiversOf({ below, current, desired }: Task, list: InjectedList): Receiver[] {
  const [old, now, wanted] = [below, current, desired].map((workload) => child(podOf(workload), "spec"));
  const receiver = (owners: (Node | undefined)[]): Receiver => {
    const [below = [], current = [], desired = []] = owners.map((owner) => itemsOf(child(owner, list)));
    return { below, current, desired };
  };
  if (list === "volumes") return [receiver([old, now, wanted])];
  return ["initContainers", "containers"].flatMap((key) =>
    itemsOf(child(old, key)).flatMap((container, index) => {
      const namesakes = [nodeAt(wanted, [key, index]) ?? [], itemsOf(child(wanted, key))].flat();
      const partner = namesakes.find((each) => equal(child(each, "name"), child(container, "name")));
      return partner ? [receiver([container, nodeAt(now, [key, index]), partner])] : [];
    }),
  );
}

/** The entries that are new somewhere and that every receiver is to have, in an order that suits them all. */
function entriesFor(receivers: readonly Receiver[], written: readonly Node[], trustsDefaults: boolean): Node[] {
  const entries: Node[] = [];
  const additions = receivers.map(({ below, desired }) => desired.filter((item) => !has(below, item)));
  for (const added of additions.sort((a, b) => b.length - a.length)) {
    let next = 0;
    for (const item of added) {
      const at = entries.findIndex((entry, index) => index >= next && equal(entry, item));
      if (at === -1) entries.splice(next, 0, item);
      next = (at === -1 ? next : at) + 1;
    }
  }
  const suits = (entry: Node, { below, desired }: Receiver): boolean => {
    const own = below.findLast((item) => clash(item, entry));
    // What is spelled differently may be the same once the server has filled in its defaults.
    return own ? equal(own, entry) || (trustsDefaults && has(desired, own)) : has(desired, entry);
  };
  // A written entry goes only when no receiver is to have it.
  const stays = (entry: Node): boolean =>
    receivers.some(({ desired }) => has(desired, entry)) || !receivers.some(({ current }) => has(current, entry));
  const wanted = entries.filter((entry) => has(written, entry) || receivers.every((each) => suits(entry, each)));
  for (const [index, entry] of written.entries())
    if (!has(wanted, entry) && stays(entry) && !wanted.some((each) => clash(each, entry)))
      wanted.splice(index, 0, entry);
  return wanted.filter((entry, index) => !wanted.slice(0, index).some((earlier) => clash(earlier, entry)));
}

/** What each preset is to inject. An entry stays in the preset that has it, and a new one goes into the last. */
export function injectedFor(presets: readonly MapNode[], task: Task, trustsDefaults: boolean): [MapNode, Injected][] {
  const injections = presets.map((preset): [MapNode, Injected] => [
    preset,
    { env: [], envFrom: [], volumeMounts: [], volumes: [] },
  ]);
  for (const list of INJECTED_LISTS) {
    const owned = injections.flatMap(([preset, injected]) =>
      itemsOf(nodeAt(preset, ["spec", list])).map((entry) => ({ entry, injected })),
    );
    const written = owned.map(({ entry }) => entry);
    const entries = entriesFor(receiversOf(task, list), written, trustsDefaults);
    const pairs = alignItems(written, entries);
    for (const [index, entry] of entries.entries()) {
      const twins = owned.filter((each) => equal(each.entry, entry)).map(({ injected }) => injected);
      const next = pairs.slice(index).find((old) => old >= 0);
      const homes = twins.length > 0 ? new Set(twins) : [owned[next ?? -1]?.injected ?? injections.at(-1)?.[1]];
      for (const home of homes) home?.[list].push(entry);
    }
  }
  // The server wants a mount's volume in the same preset. One that the pod has already is not added again.
  const volumes = itemsOf(nodeAt(podOf(task.desired), ["spec", "volumes"]));
  for (const [, injected] of injections) {
    injected.volumeMounts = injected.volumeMounts.filter((mount) => {
      const volume = [...injected.volumes, ...volumes].find((each) => sameUnder("name", each, mount));
      if (volume && !injected.volumes.includes(volume)) injected.volumes.push(volume);
      return volume;
    });
  }
  return injections;
}
