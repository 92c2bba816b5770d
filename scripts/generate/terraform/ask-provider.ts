// The provider publishes types and counts, but neither its defaults nor what forces a replacement. Plans show both.
import type { TofuProject } from "../../differential/terraform/tofu.ts";

export interface Attribute {
  type: string | [string, string];
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
}

export interface Block {
  attributes?: Record<string, Attribute>;
  block_types?: Record<string, { block: Block; nesting_mode: string; min_items?: number; max_items?: number }>;
}

interface Resource {
  version: number;
  block: Block;
}

export interface Behaviour {
  /** By dotted path. */
  defaults: Map<string, unknown>;
  forcing: Set<string>;
  /** The blocks that the server may fill in when they are left out. */
  computedBlocks: Set<string>;
}

type Fields = Record<string, unknown>;

const PROVIDER = "registry.terraform.io/hashicorp/kubernetes";
/** An unknown value passes every validator, and differs from whatever the state holds. */
const UNKNOWN = "${jsondecode(timestamp())}";

function json<Output>(project: TofuProject, ...args: string[]): Output {
  const { ok, stdout, output } = project.run(args);
  if (!ok) throw new Error(output);
  return JSON.parse(stdout) as Output;
}

export function askSchemas(project: TofuProject): Record<string, Resource> {
  type Schemas = { provider_schemas: Record<string, { resource_schemas: Record<string, Resource> }> };
  return json<Schemas>(project, "providers", "schema", "-json").provider_schemas[PROVIDER]?.resource_schemas ?? {};
}

const blocksOf = (block: Block) => Object.entries(block.block_types ?? {}).filter(([name]) => name !== "timeouts");

/** Each block once, with the chosen attributes unknown. Beyond `depth`, only the blocks that are required. */
function configuration(
  block: Block,
  isChosen: (attribute: Attribute) => boolean | undefined,
  depth = Infinity,
): Fields {
  const chosen = Object.entries(block.attributes ?? {}).filter(([name, each]) => name !== "id" && isChosen(each));
  return Object.fromEntries<unknown>([
    ...chosen.map(([name]) => [name, UNKNOWN] as const),
    ...blocksOf(block)
      .filter(([, inner]) => depth > 0 || inner.min_items)
      .map(([name, inner]) => [name, [configuration(inner.block, isChosen, depth - 1)]] as const),
  ]);
}

function sample(type: Attribute["type"]): unknown {
  if (typeof type === "string") return { string: "7", number: 7, bool: true }[type];
  return type[0] === "map" ? { key: sample(type[1]) } : [sample(type[1])];
}

/** Every attribute set, and one block more of each kind than the configuration has. No state is ever validated. */
function state(block: Block): Fields {
  return Object.fromEntries<unknown>([
    ...Object.entries(block.attributes ?? {}).map(([name, { type }]) => [name, sample(type)] as const),
    ...blocksOf(block).map(([name, inner]) => [name, [state(inner.block), {}]] as const),
  ]);
}

function leaves(body: Fields, block: Block, prefix: string): (readonly [string, unknown])[] {
  return [
    ...Object.keys(block.attributes ?? {}).map((name) => [prefix + name, body[name] ?? undefined] as const),
    ...blocksOf(block).flatMap(([name, inner]) =>
      leaves((body[name] as Fields[])[0] ?? {}, inner.block, `${prefix}${name}.`),
    ),
  ];
}

const depthOf = (block: Block): number => Math.max(0, ...blocksOf(block).map(([, inner]) => 1 + depthOf(inner.block)));

function unknownBlocks(body: Fields | undefined, block: Block, prefix: string): string[] {
  return blocksOf(block).flatMap(([name, inner]) =>
    body?.[name] === true
      ? prefix + name
      : unknownBlocks((body?.[name] as Fields[] | undefined)?.[0], inner.block, `${prefix}${name}.`),
  );
}

/** Plans a resource in which everything changes, and for each depth a new one that has only what is required. */
export function askBehaviour(project: TofuProject, type: string, { version, block }: Resource): Behaviour {
  const created = Array.from(
    { length: depthOf(block) + 1 },
    (_, depth) => [`new-${depth}`, configuration(block, ({ required }) => required, depth)] as const,
  );
  const changed = configuration(block, ({ required, optional }) => required ?? optional);
  const resource = { [type]: { changed, ...Object.fromEntries(created) } };
  project.write("main.tf.json", JSON.stringify({ resource }));
  const instances = [{ schema_version: version, attributes: state(block) }];
  const stored = { mode: "managed", type, name: "changed", provider: `provider["${PROVIDER}"]`, instances };
  project.write("terraform.tfstate", JSON.stringify({ version: 4, serial: 1, resources: [stored] }));
  const { ok, output } = project.run(["plan", "-refresh=false", "-out=plan"]);
  if (!ok) throw new Error(output);

  type Plan = {
    resource_changes: { name: string; change: { after: Fields; after_unknown: Fields; replace_paths?: unknown[][] } }[];
  };
  const changes = json<Plan>(project, "show", "-json", "plan").resource_changes;
  const changeOf = (name: string | undefined) => changes.find((each) => each.name === name)?.change;
  const paths = changeOf("changed")?.replace_paths ?? [];
  return {
    defaults: new Map(leaves(changeOf(created.at(-1)?.[0])?.after ?? {}, block, "")),
    computedBlocks: new Set(created.flatMap(([name]) => unknownBlocks(changeOf(name)?.after_unknown, block, ""))),
    forcing: new Set(paths.map((path) => path.filter((step) => typeof step === "string").join("."))),
  };
}
