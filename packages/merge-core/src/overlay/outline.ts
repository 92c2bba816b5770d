import type { Overlay } from "../composition.ts";
import { kustomize } from "../engines/kustomize/kustomize.ts";
import { unlessRefused } from "../refusal.ts";
import { lineOf, type Origin } from "../tree/origin.ts";
import { storedFolder } from "./folder.ts";
import { MissingFile } from "./open-site.ts";
import { type Plan, Planner, type Step } from "./plan.ts";

/** One entry of a kustomization, for a list. */
export interface StepOutline {
  id: string;
  field: string;
  detail: string;
  /** The text to open for it. */
  layer: number;
  line: number;
  isOn: boolean;
  changesWorkload: boolean;
  isRefused: boolean;
  /** For a base or a component: the steps of its kustomization. */
  steps?: StepOutline[];
}

export interface OverlayOutline {
  /** The tool that a new override of it is most likely for. */
  engine: string;
  /** The top kustomization's file, if it could be read. */
  layer: number | undefined;
  /** In the order in which kustomize applies them. Files of resources are left out, unless they are at fault. */
  steps: StepOutline[];
  /** A file or folder that a kustomization names, and the overlay lacks. */
  missing: string | undefined;
}

const plans = new WeakMap<Overlay, Promise<Plan | undefined>>();

const planOf = (overlay: Overlay): Promise<Plan | undefined> =>
  unlessRefused(new Planner(storedFolder(overlay)).plan(overlay.path));

const placeOf = (origin: Origin) => ({ layer: origin.source.layer, line: lineOf(origin) ?? 1 });

/**
 * An overlay's steps. They are known even when its build fails, so that the one at fault can be switched off.
 *
 * @param changedBy The ids of the steps that changed the open workload.
 */
export async function outlineOf(overlay: Overlay, changedBy: readonly string[] = []): Promise<OverlayOutline> {
  if (!plans.has(overlay)) plans.set(overlay, planOf(overlay));
  const top = await plans.get(overlay);
  const off = new Set(overlay.off);
  let missing: string | undefined;
  const isListed = ({ id, field, plan, refusal }: Step): boolean =>
    (field !== "resources" && field !== "bases") || plan !== undefined || refusal !== undefined || off.has(id);
  const outline = ({ id, field, detail, text, entry, plan, refusal }: Step): StepOutline => {
    if (refusal instanceof MissingFile && !off.has(id) && !refusal.path.startsWith("..")) missing ??= refusal.path;
    const steps = plan?.steps.filter(isListed).map(outline);
    return {
      id,
      field,
      detail,
      ...placeOf(plan?.fields.node.origin ?? text ?? entry.origin),
      isOn: !off.has(id),
      changesWorkload: changedBy.includes(id) || (steps?.some(({ changesWorkload }) => changesWorkload) ?? false),
      isRefused: refusal !== undefined,
      steps,
    };
  };
  const steps = top?.steps.filter(isListed).map(outline) ?? [];
  return { engine: kustomize.id, layer: top?.fields.node.origin.source.layer, steps, missing };
}
