import { asList, asRows, asText, type Fields, withValue } from "@podloom/merge-core/editing/fields";
import { addVolume, type ContainerAt, type PodForm } from "@podloom/merge-core/editing/pod-form";
import { ENV_SOURCES, envSourceOf, withEnvSource } from "@podloom/merge-core/editing/sources";
import type { Json } from "@podloom/merge-core/tree/json";
import { Fragment } from "react";
import { Checkbox } from "../../ui/fields.tsx";
import { Badge } from "../../ui/status.tsx";
import { type Bound, Choice, Rows, SourceFields, TextAt, TextBox } from "./controls.tsx";

const ENV_LABELS = { value: "=", secretKeyRef: "Secret", configMapKeyRef: "ConfigMap", fieldRef: "Pod field" };
/** No volume can have this name. */
const NEW_VOLUME = "+";

interface PartProps extends Bound {
  /** The container's pointer in the result. */
  pointer: string;
}

function Words({ name, title, noun, pointer, value, onChange }: PartProps & Record<"name" | "title" | "noun", string>) {
  const words = asList(value[name]);
  const set = (changed: readonly Json[]) => onChange(withValue(value, [name], changed));
  return (
    <Rows
      className="words"
      title={title}
      noun={noun}
      field={`${pointer}/${name}`}
      value={words}
      onChange={set}
      onAdd={(index) => set(words.toSpliced(index, 0, ""))}
    >
      {(word, index, addNext) => (
        <TextBox
          label={`${title} ${index + 1}`}
          value={asText(word.value)}
          onChange={word.onChange}
          onEnter={addNext}
        />
      )}
    </Rows>
  );
}

function Environment({ pointer, value, onChange }: PartProps) {
  const env = asRows(value.env);
  const set = (changed: readonly Fields[]) => onChange(withValue(value, ["env"], changed));
  return (
    <Rows
      title="Environment"
      noun="variable"
      field={`${pointer}/env`}
      value={env}
      onChange={set}
      onAdd={() => set([...env, {}])}
    >
      {(row, index) => {
        const source = envSourceOf(row.value);
        const { name } = row.value;
        return (
          <>
            <TextAt {...row} label="Variable name" placeholder="NAME" path={["name"]} />
            <Choice
              label="Variable source"
              choices={ENV_LABELS}
              value={source}
              onChange={(chosen) => row.onChange(withEnvSource(row.value, chosen))}
            />
            {source === "value" ? (
              <TextAt {...row} label="Variable value" placeholder="value" path={["value"]} />
            ) : (
              <SourceFields {...row} path={["valueFrom", source]} keys={ENV_SOURCES[source]} />
            )}
            {name && env.findLastIndex((other) => other.name === name) > index && <Badge>set again below</Badge>}
          </>
        );
      }}
    </Rows>
  );
}

function Resources({ pointer, ...container }: PartProps) {
  return (
    <fieldset className="form-amounts" aria-label="Resources" data-field={`${pointer}/resources`}>
      <span className="form-label">Resources</span>
      <span className="muted">Request</span>
      <span className="muted">Limit</span>
      {Object.entries({ cpu: "CPU", memory: "Memory" }).map(([resource, label]) => (
        <Fragment key={resource}>
          <span className="muted">{label}</span>
          <TextAt {...container} label={`${label} request`} path={["resources", "requests", resource]} />
          <TextAt {...container} label={`${label} limit`} path={["resources", "limits", resource]} />
        </Fragment>
      ))}
    </fieldset>
  );
}

type ContainerFormProps = Bound<PodForm> & { at: ContainerAt; specPointer: string };

export function ContainerForm({ at: { group, index }, specPointer, value: form, onChange }: ContainerFormProps) {
  const pointer = `${specPointer}/${group}/${index}`;
  const value = form[group][index] ?? {};
  const put = (changed: Fields, into = form) => onChange({ ...into, [group]: into[group].with(index, changed) });
  const container = { value, onChange: (changed: Fields) => put(changed) };

  const mounts = asRows(value.volumeMounts);
  const volumes = Object.fromEntries(form.volumes.map(({ id, fields }) => [id, asText(fields.name)]));
  function mountVolume(row: number, id: string) {
    const [into, volume] = id === NEW_VOLUME ? addVolume(form) : [form, { id }];
    put({ ...value, volumeMounts: mounts.toSpliced(row, 1, { ...mounts[row], name: volume.id }) }, into);
  }

  return (
    <>
      <div className="column">
        {Object.entries({ name: "Name", image: "Image" }).map(([key, label]) => (
          <div key={key} className="form-line" data-field={`${pointer}/${key}`}>
            <span className="form-label">{label}</span>
            <TextAt
              {...container}
              label={label}
              path={[key]}
              placeholder={key === "image" ? "registry/name:tag" : ""}
            />
          </div>
        ))}
        <Words {...container} pointer={pointer} name="command" title="Command" noun="command word" />
        <Words {...container} pointer={pointer} name="args" title="Arguments" noun="argument" />
      </div>
      <Environment {...container} pointer={pointer} />
      <div className="column">
        <Resources {...container} pointer={pointer} />
        <Rows
          title="Mounts"
          noun="mount"
          field={`${pointer}/volumeMounts`}
          value={mounts}
          onChange={(changed) => put(withValue(value, ["volumeMounts"], changed))}
          onAdd={(row) => mountVolume(row, form.volumes.at(-1)?.id ?? NEW_VOLUME)}
        >
          {(mount, row) => (
            <>
              <Choice
                label="Mounted volume"
                choices={{ ...volumes, [NEW_VOLUME]: "New volume" }}
                value={asText(mount.value.name)}
                onChange={(id) => mountVolume(row, id)}
              />
              <TextAt {...mount} label="Mount path" placeholder="/path" path={["mountPath"]} />
              <Checkbox
                label="Read-only"
                checked={mount.value.readOnly === true}
                onChange={(on) => mount.onChange(withValue(mount.value, ["readOnly"], on || undefined))}
              />
            </>
          )}
        </Rows>
      </div>
    </>
  );
}
