import type { DryRunAnswer, DryRunRequest } from "@podloom/api/cluster/contract";
import { LIMITS } from "@podloom/merge-core/limits";
import { withAdmissionLayer } from "@podloom/merge-core/live/admission-layer";
import { create } from "zustand";
import { request } from "../api/request.ts";
import { showTab } from "../inspector/open-tab.ts";
import { edit, openLayerOf, useDraft } from "../state/draft.ts";
import { messageOf } from "../ui/prose.tsx";

/** The cluster that a check goes to. `namespace` is for a manifest that names none. */
export type CheckTarget = Pick<DryRunRequest, "context" | "namespace">;

interface Check {
  /** The draft that all of this is about. */
  opened?: number;
  target?: CheckTarget;
  running?: AbortController;
  failure?: string;
}

export const useCheck = create<Check>(() => ({}));

export function dropCheck(): void {
  useCheck.getState().running?.abort();
  useCheck.setState({ running: undefined, failure: undefined });
}

async function ask(target: CheckTarget, signal: AbortSignal): Promise<void> {
  const { composition, opened } = useDraft.getState();
  if (composition.base.text.length > LIMITS.requestBytes)
    throw new Error("This base is too large to send for a check. Open the workload alone, and check it there.");
  const { context, namespace } = target;
  const body: DryRunRequest = { context, namespace, composition, workload: composition.view?.workload ?? 0 };
  const { layer } = await request<DryRunAnswer>("cluster/dry-run", { method: "POST", body, signal });
  if (signal.aborted || useDraft.getState().opened !== opened) return;
  // The answer knows which result it is about, so an edit in the meantime shows as stale.
  edit((now) => {
    const checked = withAdmissionLayer(now, layer);
    // An override that came after an earlier answer moves up, and stays open.
    const open = now.layers[openLayerOf(now) - 1];
    return { ...checked, view: { ...now.view, layer: (open && checked.layers.indexOf(open) + 1) || 1 } };
  });
  showTab("findings");
}

/** Has the cluster check the open workload, and puts its answer last in the stack. */
export async function runCheck(target: CheckTarget): Promise<void> {
  dropCheck();
  const running = new AbortController();
  useCheck.setState({ opened: useDraft.getState().opened, target, running });
  const failure = await ask(target, running.signal).then(() => undefined, messageOf);
  if (!running.signal.aborted) useCheck.setState({ running: undefined, failure });
}
