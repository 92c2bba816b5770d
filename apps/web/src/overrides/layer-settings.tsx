import { type Root, ROOTS } from "@podloom/merge-core/composition";
import type { Choice, EngineOption } from "@podloom/merge-core/engines/engine";
import { ArrowRightLeft, Target } from "lucide-react";
import { lazy } from "react";
import { useIsFleet } from "../fleet/use-is-fleet.ts";
import { useDraft } from "../state/draft.ts";
import { changeLayer } from "../state/edits.ts";
import { useResult, useTools } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Checkbox, Field, Select, TextInput } from "../ui/fields.tsx";
import { editTarget } from "./layer-row.tsx";

const ConvertDialog = lazy(() => import("../compose/convert-dialog.tsx"));

const ROOT_LABELS: Record<Root, string> = { workload: "Workload", pod: "Pod", "pod-spec": "Pod spec" };

interface OptionFieldProps {
  option: EngineOption;
  value: string | boolean | undefined;
  /** What the layer's text offers. */
  offered: readonly Choice[];
  onChange: (value: string | boolean) => void;
}

function OptionField({ option, value, offered, onChange }: OptionFieldProps) {
  const { label, description } = option;
  if (option.type === "boolean") {
    return <Checkbox label={label} checked={String(value ?? option.default) === "true"} onChange={onChange} />;
  }
  if (option.type === "text") {
    return (
      <Field label={label} hint={description}>
        <TextInput value={String(value ?? option.default)} onChange={onChange} />
      </Field>
    );
  }
  const choices = option.type === "choice" ? option.choices : offered;
  if (choices.length < 2 && !value) return null;
  const chosen = String(value || (option.type === "choice" ? option.default : choices[0]?.value));
  // A choice that the text no longer offers must stay visible, or it could not be taken back.
  const stray = choices.some((choice) => choice.value === chosen)
    ? []
    : [
        { value: chosen, label: chosen },
        { value: "", label: "Default" },
      ];
  return (
    <Field label={label} hint={description}>
      <Select choices={[...stray, ...choices]} value={chosen} onChange={onChange} />
    </Field>
  );
}

export function LayerSettings({ layer }: { layer: number }) {
  const settings = useDraft(({ composition }) => composition.layers[layer - 1]);
  const tool = useTools().find(({ id }) => id === settings?.engine);
  const offered = useResult(({ latest }) => latest?.view.choices[layer]);
  const hasSeveral = useIsFleet();
  const isPod = useResult(({ latest }) => (latest?.view.workloads[latest.view.selected]?.kind ?? "Pod") === "Pod");
  if (!settings || !tool) return null;
  const { options, root = "workload", target = {} } = settings;
  const targetText = [target.kind, target.name, target.namespace, target.labelSelector].filter(Boolean).join(" · ");

  return (
    <div className="pane-strip settings row wrap">
      {tool.options.map((option) => (
        <OptionField
          key={option.key}
          option={option}
          value={options?.[option.key]}
          offered={offered?.[option.key] ?? []}
          onChange={(value) => changeLayer(layer, { options: { ...options, [option.key]: value } }, option.key)}
        />
      ))}
      {!tool.fixedRoot && (!isPod || root !== "workload" || tool.options.length === 0) && (
        <Field label="Written against" hint="Whether the text starts at the whole object, its pod, or the pod's spec">
          <Select
            choices={ROOTS.map((value) => ({ value, label: ROOT_LABELS[value] }))}
            value={root}
            onChange={(value) => changeLayer(layer, { root: ROOTS.find((each) => each === value) })}
          />
        </Field>
      )}
      {(hasSeveral || targetText) && (
        <Button icon={Target} title="Choose its workloads" onClick={() => editTarget(layer)}>
          <span className="truncate">{targetText || "No target"}</span>
        </Button>
      )}
      {!tool.internal && (
        <Button
          variant="ghost"
          className="push"
          icon={ArrowRightLeft}
          title="Write this override, or the whole stack, for another tool"
          onClick={() => openDialog(<ConvertDialog layer={layer} />)}
        >
          Convert
        </Button>
      )}
    </div>
  );
}
