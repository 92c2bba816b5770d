// Writes the Terraform engine's table of attributes by asking the real provider. It needs no cluster.
// Usage: npx tsx scripts/generate/terraform-schema.ts
import { writeFileSync } from "node:fs";
import type { Row, Table } from "../../packages/merge-core/src/engines/terraform/provider/schema.ts";
import { type Type, typeOfKind } from "../../packages/merge-core/src/kubernetes/schema.ts";
import { TofuProject } from "../differential/terraform/tofu.ts";
import { install } from "../local/programs.ts";
import { askBehaviour, askSchemas, type Behaviour, type Block } from "./terraform/ask-provider.ts";

const WORKLOADS = [
  ["kubernetes_pod_v1", "v1", "Pod", "kubernetes_pod"],
  ["kubernetes_deployment_v1", "apps/v1", "Deployment", "kubernetes_deployment"],
  ["kubernetes_daemon_set_v1", "apps/v1", "DaemonSet", "kubernetes_daemonset"],
  ["kubernetes_stateful_set_v1", "apps/v1", "StatefulSet", "kubernetes_stateful_set"],
  ["kubernetes_job_v1", "batch/v1", "Job", "kubernetes_job"],
  // `kubernetes_cron_job` is no alias: it makes a batch/v1beta1 object, which no current server has.
  ["kubernetes_cron_job_v1", "batch/v1", "CronJob"],
] as const;

/** Where the name in Kubernetes differs by more than case, underscores and a plural. */
const RENAMED: Record<string, string> = {
  strategy: "updateStrategy",
  data_disk_uri: "diskURI",
  endpoints_name: "endpoints",
  ceph_monitors: "monitors",
  rados_user: "user",
  rbd_image: "image",
  rbd_pool: "pool",
};

function counterpart(name: string, owner: Type | undefined): [string, Type] | undefined {
  const fields = owner?.kind === "object" ? [...owner.fields] : [];
  const bare = name.replaceAll("_", "");
  const [found] = [bare, `${bare}s`, RENAMED[name]?.toLowerCase()].flatMap((wanted) =>
    fields.filter(([key]) => key.toLowerCase() === wanted),
  );
  return found && [found[0], found[1].type];
}

function textAs(name: string, { kind }: Type): string | undefined {
  if (kind === "int32" || kind === "int64") return name.endsWith("mode") ? "octal" : "integer";
  return kind === "int-or-string" ? kind : undefined;
}

const shapes = new Map<string, string>();
const table: Table = { aliases: {}, resources: {}, shapes: {} };

/** Blocks with equal rows share one shape, named after the first of them. */
function shapeOf(name: string, rows: Record<string, Row>): string {
  const content = JSON.stringify(rows);
  let shape = shapes.get(content) ?? name;
  for (let count = 2; !shapes.has(content) && shape in table.shapes; count++) shape = `${name}.${count}`;
  shapes.set(content, shape);
  table.shapes[shape] = rows;
  return shape;
}

function rowsOf(block: Block, owner: Type | undefined, prefix: string, behaviour: Behaviour): Record<string, Row> {
  const rows = new Map<string, Row>();
  const shared = (name: string, key: string | undefined): Pick<Row, "k8s" | "forceNew"> => ({
    k8s: key === name.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase()) ? undefined : (key ?? null),
    forceNew: behaviour.forcing.has(prefix + name) || undefined,
  });
  for (const [name, { type, required, optional, computed }] of Object.entries(block.attributes ?? {})) {
    const [key, sent] = counterpart(name, owner) ?? [];
    const readOnly = name === "id" || !(required ?? optional);
    rows.set(name, {
      type: typeof type === "string" ? type : `${type[0]}(${type[1]})`,
      required,
      readOnly: readOnly || undefined,
      computed: readOnly ? undefined : computed,
      default: behaviour.defaults.get(prefix + name) as Row["default"],
      quantity: (sent?.kind === "map" ? sent.values : sent)?.kind === "quantity" || undefined,
      as: type === "string" && sent ? textAs(name, sent) : undefined,
      ...shared(name, key),
    });
  }
  for (const [name, inner] of Object.entries(block.block_types ?? {})) {
    const [key, sent] = counterpart(name, owner) ?? [];
    const max = inner.nesting_mode === "single" ? 1 : inner.max_items;
    const isList = sent?.kind === "list";
    rows.set(name, {
      type: "block",
      max,
      required: inner.min_items ? true : undefined,
      computed: behaviour.computedBlocks.has(prefix + name) || undefined,
      as: !sent || isList !== (max === 1) ? undefined : isList ? "list" : "object",
      ...shared(name, key),
      shape: shapeOf(name, rowsOf(inner.block, isList ? sent.items : sent, `${prefix}${name}.`, behaviour)),
    });
  }
  return Object.fromEntries([...rows].toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

install("terraform");
const project = new TofuProject();
try {
  const schemas = askSchemas(project);
  for (const [type, apiVersion, kind, alias] of WORKLOADS) {
    const resource = schemas[type];
    if (!resource) throw new Error(`The provider has no ${type}.`);
    const rows = rowsOf(resource.block, typeOfKind(apiVersion, kind), "", askBehaviour(project, type, resource));
    table.resources[type] = { apiVersion, kind, shape: shapeOf(type, rows) };
    if (alias) table.aliases[alias] = type;
  }
} finally {
  project.remove();
}

// One row a line, so that a new release of the provider gives a readable diff.
const lines = (record: object, write: (value: object) => string = JSON.stringify): string =>
  `{\n${Object.entries(record)
    .map(([key, value]) => `${JSON.stringify(key)}:${write(value as object)}`)
    .join(",\n")}\n}`;
writeFileSync(
  new URL("../../packages/merge-core/src/engines/terraform/provider/schema.generated.json", import.meta.url),
  `{"aliases":${lines(table.aliases)},\n"resources":${lines(table.resources)},\n"shapes":${lines(table.shapes, lines)}}\n`,
);
