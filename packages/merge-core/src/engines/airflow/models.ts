import generated from "./models.generated.json" with { type: "json" };

/** A class of the Kubernetes Python client, such as `V1Container`. */
export interface Model {
  readonly kind: "model";
  readonly name: string;
  /** By their keys in a manifest, in the order of the constructor's parameters. */
  readonly fields: ReadonlyMap<string, ModelField>;
  readonly required: readonly ModelField[];
}

interface PrimitiveType {
  readonly kind: "str" | "int" | "bool" | "datetime" | "object";
}

export type FieldType = Model | PrimitiveType | { readonly kind: "list" | "dict"; readonly of: FieldType };

export interface ModelField {
  /** `hostIPC` */
  readonly key: string;
  /** `host_ipc` */
  readonly attribute: string;
  readonly type: FieldType;
}

/** A row lists fields as `key type attribute`. `!` ends a required key, and an attribute that equals its key is left out. */
const ROWS = new Map(Object.entries(generated.models));
const linked = new Map<string, Model>();

export const CLIENT_VERSION = generated.version;

function parseType(name: string): FieldType {
  if (name.startsWith("[]")) return { kind: "list", of: parseType(name.slice(2)) };
  if (name.startsWith("{}")) return { kind: "dict", of: parseType(name.slice(2)) };
  return findModel(name) ?? { kind: name as PrimitiveType["kind"] };
}

function link(name: string, row = ""): Model {
  const fields = new Map<string, ModelField>();
  const required: ModelField[] = [];
  const model: Model = { kind: "model", name, fields, required };
  linked.set(name, model);
  for (const entry of row.split(",")) {
    const [marked = "", type = "", attribute] = entry.split(" ");
    const key = marked.replace("!", "");
    const field = { key, attribute: attribute ?? key, type: parseType(type) };
    fields.set(key, field);
    if (key !== marked) required.push(field);
  }
  return model;
}

/** One of the models that a pod is made of. */
export const findModel = (name: string): Model | undefined =>
  linked.get(name) ?? (ROWS.has(name) ? link(name, ROWS.get(name)) : undefined);

export const podModel = (): Model => linked.get("V1Pod") ?? link("V1Pod", ROWS.get("V1Pod"));

const letters = (name: string): string => name.replace(/[_-]/g, "").toLowerCase();

/** The field that `name` spells in another case or with other separators. */
export const fieldSpelledLike = (model: Model, name: string): ModelField | undefined =>
  [...model.fields.values()].find(({ key }) => letters(key) === letters(name));
