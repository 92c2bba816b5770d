import type { Target } from "@podloom/merge-core/composition";
import { workloadLabel } from "../base/workload-picker.tsx";
import { useDraft } from "../state/draft.ts";
import { changeLayer } from "../state/edits.ts";
import { useResult } from "../state/result.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Field, Select, TextInput } from "../ui/fields.tsx";

const PARTS: [keyof Target, string][] = [
  ["kind", "Kind"],
  ["name", "Name"],
  ["namespace", "Namespace"],
  ["labelSelector", "Label selector, as for kubectl -l"],
];

export default function TargetDialog({ layer }: { layer: number }) {
  const target = useDraft(({ composition }) => composition.layers[layer - 1]?.target);
  const workloads = useResult(({ latest }) => latest?.view.workloads) ?? [];
  const choices = workloads.map((workload, index) => ({ value: String(index), label: workloadLabel(workload) }));

  function pick(index: string) {
    const { kind, name, namespace } = workloads[Number(index)] ?? {};
    changeLayer(layer, { target: { kind, name, namespace } });
  }

  return (
    <Dialog
      title="Choose the override's workloads"
      footer={
        <>
          <Button onClick={() => changeLayer(layer, { target: undefined })}>Clear</Button>
          <Button variant="primary" onClick={closeDialog}>
            Done
          </Button>
        </>
      }
    >
      <p className="muted">
        Every part that you fill in must match. With none, a text that names a kind and a name applies to that document,
        and any other applies to every workload.
      </p>
      <Field stacked label="Fill in from a workload">
        <Select choices={[{ value: "", label: "Choose…" }, ...choices]} value="" onChange={pick} />
      </Field>
      {PARTS.map(([part, label]) => (
        <Field stacked key={part} label={label}>
          <TextInput
            placeholder="Any"
            value={target?.[part] ?? ""}
            onChange={(value) => changeLayer(layer, { target: { ...target, [part]: value || undefined } }, part)}
          />
        </Field>
      ))}
    </Dialog>
  );
}
