import { layerName } from "@podloom/merge-core/composition";
import { clsx } from "clsx";
import { CopyPlus, Ellipsis, Target, Trash2 } from "lucide-react";
import { lazy } from "react";
import { setView, useDraft } from "../state/draft.ts";
import { addLayers, changeLayer, moveLayer, removeLayer, switchTool } from "../state/edits.ts";
import { useResult, useTools } from "../state/result.ts";
import { IconButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Select, Switch, TextInput } from "../ui/fields.tsx";
import { LayerChip, layerClass } from "../ui/layer-chip.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { ToneIcon } from "../ui/status.tsx";
import { ReorderHandle } from "./reorder-handle.tsx";

const TargetDialog = lazy(() => import("./target-dialog.tsx"));

export const editTarget = (layer: number): void => openDialog(<TargetDialog layer={layer} />);

function useWorstProblem(layer: number) {
  return useResult(({ latest }) => {
    if (latest?.view.refusal?.layer === layer) return "error";
    const own = latest?.view.workload?.findings.filter((finding) => finding.layer === layer) ?? [];
    return (["error", "warning"] as const).find((worst) => own.some(({ severity }) => severity === worst));
  });
}

export function LayerRow({ layer, count, isOpen }: { layer: number; count: number; isOpen: boolean }) {
  const settings = useDraft(({ composition }) => composition.layers[layer - 1]);
  const name = useDraft(({ composition }) => layerName(composition, layer));
  const tools = useTools();
  const problem = useWorstProblem(layer);
  if (!settings) return null;
  const { engine, enabled = true } = settings;
  const choices = tools.filter(({ id, internal }) => !internal || id === engine);
  const known = choices.map(({ id, label }) => ({ value: id, label }));
  const open = () => isOpen || setView({ layer });

  return (
    <li
      className={clsx("stack-row row", layerClass(layer), { off: !enabled })}
      aria-current={isOpen}
      onPointerDownCapture={open}
      onFocusCapture={open}
    >
      {count > 1 && <ReorderHandle name={name} position={layer} count={count} onMove={(to) => moveLayer(layer, to)} />}
      <LayerChip layer={layer} />
      <TextInput
        quiet
        aria-label={`Name of override ${layer}`}
        placeholder={name}
        value={settings.name ?? ""}
        onChange={(changed) => changeLayer(layer, { name: changed }, "name")}
      />
      {problem && <ToneIcon tone={problem} label={`Has a finding: ${problem}`} />}
      <Select
        quiet
        aria-label={`Tool of ${name}`}
        title={tools.find(({ id }) => id === engine)?.summary}
        choices={known.some(({ value }) => value === engine) ? known : [{ value: engine, label: engine }, ...known]}
        value={engine}
        onChange={(changed) => switchTool(layer, changed)}
      />
      <Switch label={`Apply ${name}`} checked={enabled} onChange={(on) => changeLayer(layer, { enabled: on })} />
      <Menu align="end" trigger={<IconButton icon={Ellipsis} label={`More for ${name}`} />}>
        <MenuItem icon={Target} label="Choose its workloads…" onSelect={() => editTarget(layer)} />
        <MenuItem
          icon={CopyPlus}
          label="Duplicate"
          onSelect={() => addLayers([{ ...settings, name: `${name} copy` }])}
        />
        <MenuItem icon={Trash2} label="Remove" onSelect={() => removeLayer(layer)} />
      </Menu>
    </li>
  );
}
