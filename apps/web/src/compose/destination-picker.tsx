import { layerName } from "@podloom/merge-core/composition";
import { setView, useDraft } from "../state/draft.ts";
import { useResult, useTools } from "../state/result.ts";
import { Field, Select } from "../ui/fields.tsx";
import { currentDestination, isWritable, useNewTool, writers } from "./destination.ts";
import { endGesture } from "./gesture.ts";

function pick(value: string): void {
  const layer = Number(value);
  endGesture();
  useNewTool.setState(layer ? undefined : value, true);
  if (layer) setView({ layer });
}

export function DestinationPicker() {
  const composition = useDraft((state) => state.composition);
  const tools = useTools();
  // The destination also depends on these two.
  useNewTool();
  useResult(({ good }) => good?.workload.idleLayers.join());
  const into = currentDestination();
  const choices = [
    ...composition.layers.flatMap(({ engine }, index) => {
      const label = `${layerName(composition, index + 1)} · ${tools.find(({ id }) => id === engine)?.label}`;
      return isWritable(index + 1) ? { value: String(index + 1), label } : [];
    }),
    ...writers(tools).map(({ id, label }) => ({ value: id, label: `A new override · ${label}` })),
  ];
  return (
    <Field label="Write into" hint="The override that takes your changes">
      <Select choices={choices} value={"layer" in into ? into.layer : into.engine} onChange={pick} />
    </Field>
  );
}
