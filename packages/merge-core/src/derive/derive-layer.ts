import { ENGINES } from "../engines/registry.ts";
import { kindOf, podPath } from "../kubernetes/workload.ts";
import { Refusal } from "../refusal.ts";
import { patchesFor } from "../stack/fold.ts";
import type { MapNode } from "../tree/node.ts";
import { toField, toPointer } from "../tree/path.ts";
import { type Gap, overlap } from "./gaps.ts";
import { type LayerGoal, Search, type Trial } from "./search.ts";
import { entriesOf, literal, mapOf } from "./spot.ts";

export interface Unreachable {
  /** A JSON pointer. */
  path: string;
  /** The same place, as the API server spells it. */
  field: string;
  /** Why not, and which tool can. */
  reason: string;
  /** The id of that tool's engine. */
  engine?: string;
}

export interface Derived {
  text: string;
  /** What the engine made of `text`. It differs from the goal only where `unreachable` or a remark says so. */
  result: MapNode;
  unreachable: Unreachable[];
  remarks: string[];
}

/** Airflow's pods often have no kind, and other tools need one. */
const withKind = (object: MapNode): MapNode =>
  kindOf(object) ? object : mapOf([["apiVersion", literal("v1")], ["kind", literal("Pod")], ...entriesOf(object)]);

/** For each gap, the first tool that closes it in a new layer above. */
async function toolsFor({ result, gaps }: Trial, desired: MapNode): Promise<Map<Gap, { id: string; label: string }>> {
  const tools = new Map<Gap, { id: string; label: string }>();
  for (const engine of ENGINES) {
    if (tools.size === gaps.length) break;
    if (!engine.loadDeriver || engine.phase !== "workload") continue;
    const layer = { engine: engine.id, text: "" };
    try {
      const search = await Search.open({ below: withKind(result), desired: withKind(desired), layer });
      const left = (await search.best()).gaps;
      for (const gap of gaps) {
        if (!tools.has(gap) && !left.some(({ path }) => overlap(path, gap.path))) tools.set(gap, engine);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return tools;
}

function reasonFor(gap: Gap, { task, deriver, refusal }: Search): string {
  const { layer, below, alone } = task;
  const { root } = layer.settings;
  const isBlank = layer.override.documents.length === 0 && !layer.target;
  if (!isBlank && patchesFor(layer, below, { object: below, alone, isWorkload: true }).length === 0)
    return "This layer is meant for another workload.";
  const reach = root === "workload" ? [] : [...(podPath(below) ?? []), ...(root === "pod" ? [] : ["spec"])];
  if (!overlap(reach, gap.path))
    return `This layer is applied to the ${root === "pod" ? "pod template" : "pod's spec"}, and this is outside it.`;
  return refusal?.message ?? deriver.explain(gap, task);
}

/** Writes the text with which a layer gives the desired workload. Throws a `Refusal` if its present text is refused. */
export async function deriveLayer(goal: LayerGoal): Promise<Derived> {
  const search = await Search.open(goal);
  const best = await search.best();
  const tools = await toolsFor(best, goal.desired);
  const unreachable = best.gaps.map((gap) => {
    const tool = tools.get(gap);
    const reason = reasonFor(gap, search) + (tool ? ` A new layer of ${tool.label} can do it.` : "");
    return { path: toPointer(gap.path), field: toField(gap.path), reason, engine: tool?.id };
  });
  return { text: best.text, result: best.result, unreachable, remarks: [...best.remarks] };
}
