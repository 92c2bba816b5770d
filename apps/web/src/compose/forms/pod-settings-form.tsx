import { asText, type Fields, without, withValue } from "@podloom/merge-core/editing/fields";
import { addVolume, type PodForm, removeVolume } from "@podloom/merge-core/editing/pod-form";
import { VOLUME_SOURCES, volumeSourceOf, withVolumeSource } from "@podloom/merge-core/editing/sources";
import { asChoices, type Bound, Choice, Rows, SourceFields, TextAt } from "./controls.tsx";

const EFFECTS = { "": "Any effect", ...asChoices(["NoSchedule", "PreferNoSchedule", "NoExecute"]) };

function Volume({ value, onChange }: Bound) {
  const source = volumeSourceOf(value);
  return (
    <>
      <TextAt value={value} onChange={onChange} label="Volume name" placeholder="name" path={["name"]} />
      <Choice
        label="Volume source"
        choices={asChoices(Object.keys(VOLUME_SOURCES))}
        value={source}
        onChange={(chosen) => onChange(withVolumeSource(value, chosen))}
      />
      <SourceFields value={value} onChange={onChange} path={[source]} keys={VOLUME_SOURCES[source]} />
    </>
  );
}

function Toleration({ value, onChange }: Bound) {
  const operator = asText(value.operator) || "Equal";
  return (
    <>
      <TextAt value={value} onChange={onChange} label="Taint key" placeholder="key" path={["key"]} />
      <Choice
        label="Operator"
        choices={{ Equal: "=", Exists: "exists" }}
        value={operator}
        onChange={(chosen) => onChange({ ...without(value, "value"), operator: chosen })}
      />
      {operator !== "Exists" && (
        <TextAt value={value} onChange={onChange} label="Taint value" placeholder="value" path={["value"]} />
      )}
      <Choice
        label="Effect"
        choices={EFFECTS}
        value={asText(value.effect)}
        onChange={(chosen) => onChange(withValue(value, ["effect"], chosen))}
      />
    </>
  );
}

export function PodSettingsForm({ specPointer, value: form, onChange }: Bound<PodForm> & { specPointer: string }) {
  const rowsOf = (key: "nodeSelector" | "tolerations") => ({
    field: `${specPointer}/${key}`,
    value: form[key],
    onChange: (rows: readonly Fields[]) => onChange({ ...form, [key]: rows }),
    onAdd: () => onChange({ ...form, [key]: [...form[key], {}] }),
  });
  return (
    <>
      <Rows
        title="Volumes"
        noun="volume"
        field={`${specPointer}/volumes`}
        value={form.volumes}
        onChange={(volumes) => onChange({ ...form, volumes })}
        onAdd={() => onChange(addVolume(form)[0])}
        onRemove={(index) => onChange(removeVolume(form, index))}
      >
        {(row) => <Volume value={row.value.fields} onChange={(fields) => row.onChange({ ...row.value, fields })} />}
      </Rows>
      <Rows title="Tolerations" noun="toleration" {...rowsOf("tolerations")}>
        {(row) => <Toleration {...row} />}
      </Rows>
      <Rows title="Node selector" noun="node label" {...rowsOf("nodeSelector")}>
        {(row) => (
          <>
            <TextAt {...row} label="Node label" placeholder="label" path={["key"]} />
            <TextAt {...row} label="Node label value" placeholder="value" path={["value"]} />
          </>
        )}
      </Rows>
    </>
  );
}
