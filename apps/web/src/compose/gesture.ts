// A run of changes to the result. Each key press is derived afresh from the layers as they were when the run began,
// so that a half-typed name leaves nothing behind in them.
import type { Composition } from "@podloom/merge-core/composition";
import type { Picture } from "@podloom/merge-core/editing/picture";
import type { PodForm } from "@podloom/merge-core/editing/pod-form";
import type { Destination } from "@podloom/merge-core/editing/write-edit";
import type { PictureEdit, PictureOutcome } from "@podloom/merge-core/editing/write-picture";
import { create } from "zustand";
import { edit, openLayerOf, useDraft } from "../state/draft.ts";
import { newestOnly } from "../state/newest-only.ts";
import { reportFailure } from "../ui/toast.tsx";
import { core, unlessWorkerFails } from "../worker/core.ts";
import { currentDestination, useNewTool } from "./destination.ts";

interface Gesture {
  run?: Omit<PictureEdit, "wanted">;
  wanted?: Picture;
  /** What the forms show, when it is they that made the run. */
  form?: PodForm;
  /** Changes of one kind that follow each other undo as one. */
  kind?: string;
  outcome?: PictureOutcome;
}

export const useGesture = create<Gesture>(() => ({}));

/** Editors then show the result again, without what could not be written. */
export const endGesture = (): void => useGesture.setState({}, true);

let isWriting = false;

const write = newestOnly(async () => {
  const { run, wanted, kind } = useGesture.getState();
  if (!run || !wanted) return;
  const outcome = await unlessWorkerFails(core.writePicture({ ...run, wanted }));
  if (useGesture.getState().run !== run) return;
  const { written } = outcome;
  const isNew = written && written.layers.length > run.layers.length;
  isWriting = true;
  // What could not be written is a step of the history too, so that undo takes it back and nothing else.
  edit((composition) => {
    const layers = written?.layers ?? [...composition.layers];
    const layer = written && (isNew || "layer" in run.into) ? written.layer : composition.view?.layer;
    return { ...composition, layers, view: { ...composition.view, layer } };
  }, kind);
  isWriting = false;
  if (isNew) useNewTool.setState(undefined, true);
  useGesture.setState({ outcome });
});

/** Asks for the result to be as `wanted`. `seen` is what the editor held before, and counts only when a run begins. */
export function want(seen: Picture, change: Pick<Gesture, "form" | "kind"> & { wanted: Picture }): void {
  const { run, form } = useGesture.getState();
  const continues = run && !form === !change.form;
  const { layers } = useDraft.getState().composition;
  useGesture.setState({
    form: undefined,
    ...change,
    run: continues ? run : { layers, into: currentDestination(), seen },
  });
  reportFailure(write());
}

/** Writes the run elsewhere: all of it, or only the `rest` that the present layer could not take. */
export function redirect(into: Destination, part: "all" | "rest"): void {
  const { run } = useGesture.getState();
  if (!run) return;
  const layers = part === "all" ? run.layers : useDraft.getState().composition.layers;
  useGesture.setState({ run: { layers, into, seen: run.seen }, kind: undefined });
  reportFailure(write());
}

const isSameWork = (a: Composition, b: Composition): boolean =>
  a.base === b.base &&
  a.layers === b.layers &&
  a.view?.workload === b.view?.workload &&
  openLayerOf(a) === openLayerOf(b);

useDraft.subscribe((now, before) => {
  if (now.opened !== before.opened) useNewTool.setState(undefined, true);
  if (!isWriting && useGesture.getState().run && !isSameWork(now.composition, before.composition)) endGesture();
});
