import type { Overlay } from "../composition.ts";
import { Refusal, unlessRefused } from "../refusal.ts";
import type { BaseDocument } from "../stack/read-base.ts";
import type { MapNode } from "../tree/node.ts";
import { type Build, buildOverlay } from "./build.ts";
import type { Sources } from "./folder.ts";
import { asOpened } from "./edits.ts";
import { pairWorkloads } from "./pair-workloads.ts";

/** What one build leaves for the next, so that a key press parses only the file that it changed. */
export interface OverlayMemory {
  readonly sources: Sources;
  last?: { key: string; documents: BaseDocument[] };
  opened?: { key: string; build: Build | undefined };
}

/** Each workload as it was before the edits, which are what an impact is measured from. */
async function beforeEdits(
  overlay: Overlay,
  { workloads }: Build,
  memory: OverlayMemory,
): Promise<(MapNode | undefined)[]> {
  const opened = asOpened(overlay);
  if (opened === overlay) return [];
  const key = JSON.stringify(opened);
  if (memory.opened?.key !== key) {
    const build = await unlessRefused(buildOverlay(opened, memory.sources));
    memory.opened = { key, build };
  }
  return pairWorkloads(memory.opened.build?.workloads ?? [], workloads).map((earlier) => earlier?.object);
}

async function documentsOf(overlay: Overlay, memory: OverlayMemory): Promise<BaseDocument[]> {
  const build = await buildOverlay(overlay, memory.sources);
  const { workloads, plan } = build;
  if (workloads.length === 0) {
    const message = "This overlay builds no workload, and Podloom shows only those. Open one that lists a workload.";
    throw new Refusal("empty-base", message, plan.fields.node.origin);
  }
  const earlier = await beforeEdits(overlay, build, memory);
  const generated = new Map(build.generated.map(({ id, object }) => [id.name, object]));
  return workloads.map(({ object, written, stages, changedBy }, index) => ({
    object,
    alone: workloads.length === 1,
    isWorkload: true,
    built: { written, stages, changedBy, generated, unedited: earlier[index] ?? object },
  }));
}

/** An overlay's workloads, built, as the base of a stack. */
export async function readOverlay(overlay: Overlay, memory?: OverlayMemory): Promise<BaseDocument[]> {
  if (!memory) return documentsOf(overlay, { sources: new Map() });
  const key = JSON.stringify(overlay);
  if (memory.last?.key !== key) memory.last = { key, documents: await documentsOf(overlay, memory) };
  return memory.last.documents;
}
