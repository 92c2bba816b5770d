// All of merge-core that the page runs is behind this file, so that none of it weighs on the main thread.
import type { Composition, Layer } from "@podloom/merge-core/composition";
import type { Destination } from "@podloom/merge-core/editing/write-edit";
import type { PictureEdit } from "@podloom/merge-core/editing/write-picture";
import { recognise } from "@podloom/merge-core/engines/registry";
import type { Bookmark } from "@podloom/merge-core/fleet/large-base";
import type { MaskOptions } from "@podloom/merge-core/masking/mask-composition";
import { baseFilesAmong, joinFiles } from "@podloom/merge-core/stack/join-files";
import type { Position } from "@podloom/merge-core/tree/origin";
import { Session } from "@podloom/merge-core/view/session";
import { describeTools } from "@podloom/merge-core/view/tools";
import { expose } from "comlink";

interface Question {
  /** Set when a text or a setting has changed. */
  stack?: Omit<Composition, "base">;
  /** Set when it is not the one last sent. It can be many megabytes. */
  base?: Composition["base"];
  bookmark?: Bookmark;
  /** Set when the composition is another draft, of which the last good result must not outlive it. */
  fresh: boolean;
  /** A cursor that has moved. The field under it takes the place of `field`. */
  cursor?: { layer: number; position: Position };
  field?: string;
}

let session = new Session();
let lastBase: Composition["base"] = { text: "" };

const core = {
  /** All that a key press needs, in one round trip. */
  async look({ stack, base = lastBase, bookmark, fresh, cursor, field }: Question) {
    if (fresh) session = new Session();
    lastBase = base;
    const view = stack && (await session.update({ ...stack, base }, stack.view?.workload, bookmark));
    const underCursor = cursor && !view?.refusal ? session.pointerAt(cursor.layer, cursor.position) : undefined;
    const pointer = underCursor || field;
    return { view, field: pointer, explanation: pointer ? session.explain(pointer) : undefined };
  },
  describeTools,
  baseFilesAmong,
  joinFiles,
  starterLayers: (engine: string, label: string) => session.starterLayers(engine, label),
  compareTools: (layer: number) => session.compareTools(layer),
  output: (...format: Parameters<Session["output"]>) => session.output(...format),
  report: () => session.report(),
  export: (...form: Parameters<Session["export"]>) => session.export(...form),
  async compareLinks(parent: Composition, link: Composition) {
    const { compareLinks } = await import("@podloom/merge-core/links/compare");
    return compareLinks(parent, link);
  },
  async writePicture(edit: PictureEdit) {
    const { writePicture } = await import("@podloom/merge-core/editing/write-picture");
    return writePicture(session.subject, edit);
  },
  async proposeFix(finding: number, fallback: Destination) {
    const { proposeFix } = await import("@podloom/merge-core/editing/fixes/propose-fix");
    return proposeFix(session.subject, finding, fallback);
  },
  /** Without a layer's number, it flattens the whole stack. */
  async convert(stack: Omit<Composition, "base">, layer: number | undefined, engine: string) {
    const { convertLayer, flattenStack } = await import("@podloom/merge-core/derive/convert");
    const composition = { ...stack, base: lastBase };
    return layer === undefined ? flattenStack(composition, engine) : convertLayer(composition, layer - 1, engine);
  },
  async mask(composition: Composition, options?: MaskOptions) {
    const { maskComposition } = await import("@podloom/merge-core/masking/mask-composition");
    return maskComposition(composition, options);
  },
  async readOverlay(files: ReadonlyMap<string, Blob>, path: string) {
    const { loadOverlay } = await import("@podloom/merge-core/overlay/load");
    const { diskOf } = await import("@podloom/merge-core/overlay/listed-disk");
    return loadOverlay(diskOf(files), path, "");
  },
  async compareWorkloads(from: Composition, to: Composition, isLive: boolean) {
    const { compareWorkloads } = await import("@podloom/merge-core/overlay/compare");
    return compareWorkloads(from, to, isLive);
  },
  engineFor: (text: string): Layer["engine"] | undefined => recognise(text)?.engine.id,
};

export type Core = typeof core;

expose(core);
