// A pod's spec as the forms hold it. It can hold what a spec cannot: a row that has no name yet, or two with one name.
import type { Role } from "../resources/pod-containers.ts";
import type { Json } from "../tree/json.ts";
import { asList, asRows, asText, type Fields, isFields, without, withValue } from "./fields.ts";

export interface VolumeRow {
  /** What mounts call it in the form, so that they follow it through a change of name. */
  id: string;
  fields: Fields;
}

export interface PodForm {
  /** Init containers and sidecars, which start in this order. */
  initContainers: readonly Fields[];
  containers: readonly Fields[];
  volumes: readonly VolumeRow[];
  /** Rows of `key` and `value`. */
  nodeSelector: readonly Fields[];
  tolerations: readonly Fields[];
}

export type Group = "initContainers" | "containers";

export interface ContainerAt {
  group: Group;
  index: number;
}

export function formOf(podSpec: Json | undefined): PodForm {
  const spec = isFields(podSpec) ? podSpec : {};
  const selector = isFields(spec.nodeSelector) ? spec.nodeSelector : {};
  return {
    initContainers: asRows(spec.initContainers),
    containers: asRows(spec.containers),
    volumes: asRows(spec.volumes).map((fields) => ({ id: asText(fields.name), fields })),
    nodeSelector: Object.entries(selector).map(([key, value]) => ({ key, value })),
    tolerations: asRows(spec.tolerations),
  };
}

const named = (rows: readonly Fields[]): Fields[] => rows.filter(({ name }) => name);

/** Rows that no tool could pair yet are left out. */
export function specOf(form: PodForm): Fields {
  const names = new Map(form.volumes.map(({ id, fields }) => [id, asText(fields.name)]));
  const mountsOf = ({ volumeMounts }: Fields): Fields[] =>
    asRows(volumeMounts)
      .map((mount): Fields => ({ ...mount, name: names.get(asText(mount.name)) ?? asText(mount.name) }))
      .filter(({ name, mountPath }) => name && mountPath);
  const finished = (container: Fields): Fields => {
    const lists = { env: named(asRows(container.env)), volumeMounts: mountsOf(container) };
    return Object.entries(lists).reduce(
      (fields, [key, rows]) => (asList(fields[key]).length > 0 ? withValue(fields, [key], rows) : fields),
      container,
    );
  };
  const selector = form.nodeSelector
    .filter(({ key }) => key)
    .map(({ key, value = "" }) => [asText(key), value] as const);
  const parts: Fields = {
    initContainers: named(form.initContainers).map(finished),
    containers: named(form.containers).map(finished),
    volumes: named(form.volumes.map(({ fields }) => fields)),
    nodeSelector: Object.fromEntries(selector),
    tolerations: form.tolerations.filter((row) => Object.keys(row).length > 0),
  };
  return Object.entries(parts).reduce<Fields>((spec, [key, value]) => withValue(spec, [key], value), {});
}

export const roleOf = (group: Group, { restartPolicy }: Fields): Role =>
  group === "containers" ? "app" : restartPolicy === "Always" ? "sidecar" : "init";

const groupOf = (role: Role): Group => (role === "app" ? "containers" : "initContainers");

function freeName(stem: string, taken: readonly (Json | undefined)[]): string {
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}-${count}`;
  return name;
}

const inRole = (container: Fields, role: Role): Fields =>
  role === "sidecar" ? { ...container, restartPolicy: "Always" } : without(container, "restartPolicy");

function append(form: PodForm, container: Fields, role: Role): [PodForm, ContainerAt] {
  const group = groupOf(role);
  return [
    { ...form, [group]: [...form[group], inRole(container, role)] },
    { group, index: form[group].length },
  ];
}

export function addContainer(form: PodForm, role: Role): [PodForm, ContainerAt] {
  const taken = [...form.initContainers, ...form.containers].map(({ name }) => name);
  return append(form, { name: freeName(role, taken) }, role);
}

export const removeContainer = (form: PodForm, { group, index }: ContainerAt): PodForm => ({
  ...form,
  [group]: form[group].toSpliced(index, 1),
});

/** An init container and a sidecar keep their place in the order of starting. */
export function changeRole(form: PodForm, at: ContainerAt, role: Role): [PodForm, ContainerAt] {
  const { group, index } = at;
  const container = form[group][index] ?? {};
  if (groupOf(role) !== group) return append(removeContainer(form, at), container, role);
  return [{ ...form, [group]: form[group].with(index, inRole(container, role)) }, at];
}

export function addVolume(form: PodForm): [PodForm, VolumeRow] {
  const name = freeName(
    "shared",
    form.volumes.flatMap(({ id, fields }) => [id, fields.name]),
  );
  const volume = { id: name, fields: { name, emptyDir: {} } };
  return [{ ...form, volumes: [...form.volumes, volume] }, volume];
}

/** Its mounts go with it. */
export function removeVolume(form: PodForm, index: number): PodForm {
  const id = form.volumes[index]?.id;
  const volumes = form.volumes.toSpliced(index, 1);
  const dangles = ({ name }: Fields): boolean => name === id && !volumes.some((other) => other.id === id);
  const unmounted = (container: Fields): Fields => {
    const mounts = asRows(container.volumeMounts);
    const kept = mounts.filter((mount) => !dangles(mount));
    return kept.length < mounts.length ? withValue(container, ["volumeMounts"], kept) : container;
  };
  return {
    ...form,
    volumes,
    initContainers: form.initContainers.map(unmounted),
    containers: form.containers.map(unmounted),
  };
}
