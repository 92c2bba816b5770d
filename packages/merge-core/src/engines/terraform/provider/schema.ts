import generated from "./schema.generated.json" with { type: "json" };

/** A line of the table that `scripts/generate/terraform-schema.ts` writes. */
export interface Row {
  /** `block`, or an attribute's HCL type. */
  type: string;
  /** The most blocks allowed. */
  max?: number;
  required?: boolean;
  default?: string | number | boolean;
  readOnly?: boolean;
  /** Leaving it out keeps what the server has. */
  computed?: boolean;
  /** For a block, only a change in their number replaces the resource. */
  forceNew?: boolean;
  quantity?: boolean;
  /** Its name in Kubernetes, unless that is the camel case of its own. Null when it has none. */
  k8s?: string | null;
  /** Its form in Kubernetes where HCL does not imply it: `list`, `object`, `integer`, `octal` or `int-or-string`. */
  as?: string;
  /** The entry of `shapes` that holds a block's rows. */
  shape?: string;
}

export interface Table {
  aliases: Record<string, string>;
  resources: Record<string, { apiVersion: string; kind: string; shape: string }>;
  shapes: Record<string, Record<string, Row>>;
}

/** What a resource or a block may hold. */
export interface BodySchema {
  readonly fields: Map<string, Field>;
  /** The same fields, by their names in Kubernetes. */
  readonly byKey: Map<string, Field>;
}

/** An attribute or a block of the hashicorp/kubernetes provider. */
export interface Field extends Omit<Row, "k8s" | "shape">, BodySchema {
  readonly name: string;
  /** From the resource down, without indices: `spec.container.image`. */
  readonly path: string;
  /** With the block that holds it: `container.image`. */
  readonly id: string;
  /** Its name in Kubernetes. One that is never sent has none. */
  readonly key: string | undefined;
  readonly isBlock: boolean;
  /** Whether a block is one object in Kubernetes, and not a list of them. */
  readonly isSingle: boolean;
}

export interface ResourceSchema extends BodySchema {
  /** The current name, not an alias. */
  readonly type: string;
  readonly apiVersion: string;
  readonly kind: string;
}

const table = generated as Table;
const schemas = new Map<string, ResourceSchema>();

/** Kubernetes has this field, and the provider's code for pod volumes leaves it out. */
const UNWIRED = "volume.ceph_fs";

function addRows(parent: BodySchema, prefix: readonly string[], shapeName: string): void {
  for (const [name, { k8s, shape, ...row }] of Object.entries(table.shapes[shapeName] ?? {})) {
    const path = [...prefix, name];
    const id = path.slice(-2).join(".");
    const camelCase = name.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    const field: Field = {
      name,
      path: path.join("."),
      id,
      key: k8s === null || id === UNWIRED ? undefined : (k8s ?? camelCase),
      isBlock: row.type === "block",
      isSingle: row.as === "object" || (row.max === 1 && row.as !== "list"),
      fields: new Map(),
      byKey: new Map(),
      ...row,
    };
    parent.fields.set(name, field);
    if (field.key !== undefined && !field.readOnly) parent.byKey.set(field.key, field);
    if (shape) addRows(field, path, shape);
  }
}

export const RESOURCE_TYPES: readonly string[] = Object.keys(table.resources);

/** The schema of a resource type that is a workload, under any of its names. */
export function schemaOfType(name: string): ResourceSchema | undefined {
  const type = Object.hasOwn(table.aliases, name) ? table.aliases[name] : name;
  if (type === undefined || !RESOURCE_TYPES.includes(type)) return undefined;
  const resource = table.resources[type];
  if (resource && !schemas.has(type)) {
    const schema = { type, apiVersion: resource.apiVersion, kind: resource.kind, fields: new Map(), byKey: new Map() };
    addRows(schema, [], resource.shape);
    schemas.set(type, schema);
  }
  return schemas.get(type);
}

/** An object without a `kind` is a pod, as Airflow's templates are. */
export const schemaOfKind = (kind = "Pod"): ResourceSchema | undefined =>
  schemaOfType(RESOURCE_TYPES.find((type) => table.resources[type]?.kind === kind) ?? "");
