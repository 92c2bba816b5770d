import type { Identity } from "@podloom/merge-core/kubernetes/workload";
import { setView } from "../state/draft.ts";
import { useResult } from "../state/result.ts";
import { Field, Select } from "../ui/fields.tsx";

export const workloadLabel = ({ kind = "Pod", name, namespace }: Identity): string =>
  `${kind}${name ? `/${name}` : ""}${namespace ? ` (${namespace})` : ""}`;

/** Subscribes to the labels as one text, so that a key press does not render thousands of options again. */
export function WorkloadPicker() {
  const labels = useResult(({ latest }) => JSON.stringify(latest?.view.workloads.map(workloadLabel) ?? []));
  const selected = useResult(({ latest }) => latest?.view.selected ?? 0);
  const choices = (JSON.parse(labels) as string[]).map((label, index) => ({ value: String(index), label }));
  if (choices.length < 2) return null;
  return (
    <div className="pane-strip row">
      <Field label="Workload">
        <Select
          choices={choices}
          value={selected}
          onChange={(index) => setView({ workload: Number(index), field: undefined })}
        />
      </Field>
      <span className="muted push">
        {selected + 1}&nbsp;of&nbsp;{choices.length}
      </span>
    </div>
  );
}
