import type { Layer, Root } from "../composition.ts";
import { identityOf, titleOf } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { openLayer } from "../stack/open-layer.ts";
import type { MapNode } from "../tree/node.ts";
import { toPointer } from "../tree/path.ts";
import { judge, type LayerGoal, resultOf, Search, type Trial } from "./search.ts";
import { widestTarget } from "./targets.ts";

/** What is to become of one document. */
export interface Change {
  readonly below: MapNode;
  readonly desired: MapNode;
}

export interface Group {
  readonly layer: Layer;
  readonly members: readonly Change[];
}

/** Where the new layers are to stand. */
export interface Setting extends Required<Pick<LayerGoal, "number" | "readBase" | "alone">> {
  readonly engine: string;
  /** Every document as it is there, changed or not. */
  readonly objects: readonly MapNode[];
  readonly workloads: number;
}

const ROOTS_TO_TRY: Root[] = ["workload", "pod"];
const gapsOf = ({ gaps }: Trial): string => gaps.map(({ path }) => toPointer(path)).join();

/** A search at the first root from which the tool accepts the workload. */
async function searchFor(change: Change, setting: Setting): Promise<{ search: Search; layer: Layer; best: Trial }> {
  const { engine, number, readBase, alone } = setting;
  const target = alone ? undefined : { kind: identityOf(change.below).kind };
  let first: Refusal | undefined;
  for (const root of ROOTS_TO_TRY) {
    const layer = { engine, text: "", target, ...(root !== "workload" && { root }) };
    try {
      const search = await Search.open({ ...change, layer, number, readBase, alone });
      const best = await search.best();
      if (best.text || !search.refusal || first) return { search, layer, best };
      first = search.refusal;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      first ??= error;
    }
  }
  throw first;
}

/** The layer that serves the first of `pending`, and as many of the rest as one text and one target can. */
export async function nextGroup([seed, ...rest]: readonly [Change, ...Change[]], setting: Setting): Promise<Group> {
  const { search, layer, best } = await searchFor(seed, setting);
  if (setting.alone) return { layer: { ...layer, text: best.text }, members: [seed] };

  const texts = new Set([best.text]);
  for await (const trial of search.trials()) if (gapsOf(trial) === gapsOf(best)) texts.add(trial.text);
  let widest: Group | undefined;
  for (const text of texts) {
    const opened = await openLayer({ ...layer, text }, setting.number);
    const forAny = { ...opened, target: { target: {}, matches: () => true } };
    const serves = ({ below, desired }: Change): boolean => {
      try {
        const result = resultOf(forAny, { below, readBase: setting.readBase });
        return gapsOf(judge(search.deriver, text, result, desired)) === gapsOf(best);
      } catch (error) {
        if (error instanceof Refusal) return false;
        throw error;
      }
    };
    const served = new Map([seed, ...rest.filter(serves)].map((change) => [change.below, change]));
    const needsNoTarget = served.size === setting.workloads && opened.override.patches.every(({ target }) => !target);
    const { target, chosen = [] } = needsNoTarget
      ? { target: undefined, chosen: [...served.keys()] }
      : (widestTarget(
          [...served.keys()],
          setting.objects.filter((object) => !served.has(object)),
        ) ?? {});
    if (chosen.length > (widest?.members.length ?? 0))
      widest = { layer: { ...layer, text, target }, members: chosen.flatMap((object) => served.get(object) ?? []) };
  }
  if (widest) return widest;
  const message = `No target can tell ${titleOf(seed.below)} from another document of the base. Give each its own name.`;
  throw new Refusal("invalid-base", message, seed.below.origin);
}
