import type { StepOutline } from "@podloom/merge-core/overlay/outline";
import { clsx } from "clsx";
import { useDraft } from "../state/draft.ts";
import { useResult } from "../state/result.ts";
import { goToLine } from "../state/selection.ts";
import { Switch } from "../ui/fields.tsx";
import { LayerChip, layerClass } from "../ui/layer-chip.tsx";
import { ToneIcon } from "../ui/status.tsx";
import { switchStep } from "./edits.ts";
import "./overlay.css";

/** A base that has nothing to do with the open workload stays folded until it is opened. */
const isOfInterest = ({ changesWorkload, isRefused, isOn, layer, steps = [] }: StepOutline, open: number): boolean =>
  changesWorkload || isRefused || !isOn || layer === open || steps.some((step) => isOfInterest(step, open));

function StepRow({ step, open }: { step: StepOutline; open: number }) {
  const { id, field, detail, layer, line, isOn, changesWorkload, isRefused, steps = [] } = step;
  return (
    <li>
      <div
        className={clsx("step row", layerClass(layer), { off: !isOn, idle: !changesWorkload })}
        aria-current={layer === open}
      >
        <button type="button" className="row" title={detail} onClick={() => goToLine(layer, line)}>
          <LayerChip layer={layer} />
          <span className="muted">{field}</span>
          <span className="truncate">{detail || "."}</span>
        </button>
        {isRefused && <ToneIcon tone="error" label="Refused" />}
        {isOn && !changesWorkload && !isRefused && step.steps === undefined && (
          <small title="It does not change the open workload">not here</small>
        )}
        <Switch label={`Apply ${field} ${detail}`} checked={isOn} onChange={(on) => switchStep(id, on)} />
      </div>
      {isOn && steps.length > 0 && isOfInterest(step, open) && (
        <ol>
          {steps.map((inner) => (
            <StepRow key={inner.id} step={inner} open={open} />
          ))}
        </ol>
      )}
    </li>
  );
}

/** Each base and component holds the steps of its own kustomization. */
export default function OverlaySteps({ open }: { open: number }) {
  const outline = useResult(({ latest }) => latest?.view.overlay);
  const name = useDraft(({ composition }) => composition.base.overlay?.path);
  const top = outline?.layer;
  if (top === undefined) return null;
  return (
    <ol className="stack steps" aria-label="The overlay's steps, in the order in which kustomize applies them">
      <li>
        <div className={clsx("step row", layerClass(top))} aria-current={top === open}>
          <button type="button" className="row" onClick={() => goToLine(top, 1)}>
            <LayerChip layer={top} />
            <strong className="truncate">{name || "kustomization"}</strong>
          </button>
        </div>
        <ol>
          {outline?.steps.map((step) => (
            <StepRow key={step.id} step={step} open={open} />
          ))}
        </ol>
      </li>
    </ol>
  );
}
