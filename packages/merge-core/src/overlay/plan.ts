import { kubectlDialect } from "../formats/yaml/go-dialect.ts";
import { readYaml } from "../formats/yaml/read-yaml.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { MapNode, Node } from "../tree/node.ts";
import { type Origin, type Source, wholeOf, writtenAt } from "../tree/origin.ts";
import { isLeaf } from "../tree/query.ts";
import { DEFAULT_CONFIG, mergeConfigs, readConfig } from "./config.ts";
import { embedded, isInlineText } from "./embed.ts";
import { Fields, keyOf, refuse, unsupported, type Word } from "./fields.ts";
import type { Folder } from "./folder.ts";
import { keyOfId, spelled } from "./identity.ts";
import { kustomizationIn, locate, siteAt } from "./open-site.ts";
import { isWithin } from "./paths.ts";
import { readObjects } from "./read-objects.ts";
import { refuseTwins, Resource } from "./resource.ts";
import { overlayRules as rules } from "./rules.ts";
import type { Action, Scope, Site } from "./step.ts";
import { configuredAction } from "./steps/configured.ts";
import { generatorAction } from "./steps/generators.ts";
import { imageAction } from "./steps/images.ts";
import { labelsAction, pairsAction } from "./steps/labels.ts";
import { affixAction, namespaceAction } from "./steps/names.ts";
import { bareStrategicAction, patchAction } from "./steps/patches.ts";
import { replacementsAction } from "./steps/replacements.ts";
import { replicasAction } from "./steps/replicas.ts";

/** One entry of a kustomization. One that could not be read keeps its refusal until it is run, so the rest still load. */
export interface Step extends Action {
  /** What `Overlay.off` knows it by. It outlasts edits to other entries. */
  readonly id: string;
  readonly field: string;
  readonly entry: Node;
  readonly refusal?: Refusal;
  /** The kustomization that it lists. */
  readonly plan?: Plan;
}

/** A kustomization as the steps that kustomize takes for it, in their order. */
export interface Plan {
  readonly root: string;
  readonly fields: Fields;
  readonly steps: readonly Step[];
}

const NOT_IMPLEMENTED =
  "helmCharts helmGlobals helmChartInflationGenerator vars crds openapi validators buildMetadata".split(" ");
const KNOWN = `apiVersion kind metadata resources bases components configurations configMapGenerator secretGenerator generatorOptions generators patchesStrategicMerge patches namespace namePrefix nameSuffix labels commonLabels commonAnnotations patchesJson6902 replicas images imageTags replacements transformers sortOptions ${NOT_IMPLEMENTED.join(" ")}`;
const VERSIONS = new Map([
  ["Kustomization", "kustomize.config.k8s.io/v1beta1"],
  ["Component", "kustomize.config.k8s.io/v1alpha1"],
]);

function checkKustomization(fields: Fields): void {
  fields.only(KNOWN);
  for (const field of NOT_IMPLEMENTED) {
    const node = fields.get(field);
    if (node && (node.kind === "scalar" || !isLeaf(node)))
      throw unsupported(keyOf(node), `Podloom does not implement \`${field}\``);
  }
  const version = VERSIONS.get(fields.text("kind") || "Kustomization");
  if (!version) throw refuse(fields.at("kind"), "`kind` must be `Kustomization` or `Component`.");
  if ((fields.text("apiVersion") || version) !== version)
    throw refuse(fields.at("apiVersion"), `\`apiVersion\` must be \`${version}\`.`);
  if (
    !KNOWN.split(" ")
      .slice(2)
      .some((field) => fields.get(field))
  )
    throw refuse(fields.node.origin, "This kustomization is empty. List its `resources`.");
}

function firstMapIn(source: Source, name: string): Fields {
  const [document] = readYaml(source, kubectlDialect);
  if (!document) throw refuse(writtenAt(source, 0, 0), `This ${name} is empty.`);
  return new Fields(document, true, name);
}

type Read = Action & { plan?: Plan };

export class Planner {
  private turns = 0;
  private entries = 0;

  constructor(
    private readonly folder: Folder,
    private readonly off: ReadonlySet<string> = new Set(),
  ) {}

  /** Turns lie between the base's 0 and the first layer's 1. */
  readonly turn: Site["turn"] = ({ layer, text, file, outer }) => ({
    layer,
    text,
    file,
    outer,
    turn: ++this.turns / 2 ** 40,
  });

  run({ steps }: Plan, scope: Scope = { resources: [], config: DEFAULT_CONFIG }): Scope {
    for (const step of steps) {
      if (this.off.has(step.id)) continue;
      const exposed = step.onlyAdds ? [] : scope.resources;
      const before = exposed.map(({ object }) => object);
      step.run(scope);
      if (!step.onlyAdds) scope.listed = undefined;
      before.forEach((object, index) => exposed[index]?.object === object || exposed[index]?.changedBy.push(step.id));
    }
    return scope;
  }

  /** @param parents The folders of the kustomizations that lead to this one. */
  async plan(
    root: string,
    at: Origin = wholeOf({ layer: 0, text: "" }),
    parents: readonly string[] = [],
  ): Promise<Plan> {
    const source = await kustomizationIn(this.folder, root, at);
    const fields = firstMapIn(source, "kustomization");
    const site = siteAt(this.folder, root, this.turn);
    const trail = [...parents, root];
    const steps: Step[] = [];
    const counts = new Map<string, number>();
    const add = async (field: string, entry: Node, read: () => Read | Promise<Read>): Promise<void> => {
      if (++this.entries > LIMITS.overlaySteps)
        throw new Refusal(
          "limit",
          `An overlay has at most ${LIMITS.overlaySteps} steps, counting a base each time that it is used.`,
          entry.origin,
        );
      let action: Read & { refusal?: Refusal };
      try {
        action = await read();
      } catch (refusal) {
        if (!(refusal instanceof Refusal) || this.entries > LIMITS.overlaySteps) throw refusal;
        const run = (): never => {
          throw refusal;
        };
        action = { detail: spelled(entry).split("\n")[0] || nameIn(entry), text: refusal.origin, refusal, run };
      }
      const name = `${source.file} ${field} ${nameIn(entry)}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      steps.push({ id: `${name} ${counts.get(name)}`, field, entry, ...action });
    };
    const one = async (field: string, read: () => Read): Promise<void> => {
      const node = fields.get(field);
      if (node) await add(field, node, read);
    };
    const each = async (field: string, read: (item: Node) => Read | Promise<Read>): Promise<void> => {
      const node = fields.get(field);
      if (node?.kind !== "list") return one(field, () => (fields.list(field), NOTHING));
      for (const item of inOrder(field, node.items)) await add(field, item, () => read(item));
    };
    const words = (field: string, read: (word: Word) => Read | Promise<Read>) =>
      each(field, (item) => read(fields.wordOf(item, field)));
    const maps = (field: string, read: (entry: Fields) => Read | Promise<Read>) =>
      each(field, (item) => read(fields.fieldsOf(item, field)));
    const configured = (field: "transformers" | "generators") =>
      words(field, async (entry) => configuredAction(site, field, await this.configsAt(site, entry, trail)));

    await add("kustomization", fields.node, () => (checkKustomization(fields), NOTHING));
    for (const field of ["resources", "bases"]) await words(field, (entry) => this.resources(site, entry, trail));
    await words("configurations", (entry) => configurationAction(site, entry));
    await maps("configMapGenerator", (entry) =>
      generatorAction(site, entry, "ConfigMap", fields.inner("generatorOptions")),
    );
    await maps("secretGenerator", (entry) => generatorAction(site, entry, "Secret", fields.inner("generatorOptions")));
    await configured("generators");
    await words("components", async (entry) => {
      const plan = await this.inner(entry, trail, true);
      return { detail: plan.root, plan, run: (scope) => void this.run(plan, scope) };
    });
    await words("patchesStrategicMerge", (entry) => bareStrategicAction(site, entry));
    await maps("patches", (entry) => patchAction(site, entry, "patches"));
    await one("namespace", () => namespaceAction(site, fields.word("namespace"), ({ specs }) => specs.namespace));
    await one("namePrefix", () =>
      affixAction(site, "prefix", fields.word("namePrefix"), ({ specs }) => specs.namePrefix),
    );
    await one("nameSuffix", () =>
      affixAction(site, "suffix", fields.word("nameSuffix"), ({ specs }) => specs.nameSuffix),
    );
    await maps("labels", (entry) => labelsAction(site, entry));
    for (const [field, rule] of [
      ["commonLabels", rules.label],
      ["commonAnnotations", rules.annotation],
    ] as const)
      await one(field, () => pairsAction(site, fields, field, rule, ({ specs }) => specs[field]));
    await maps("patchesJson6902", (entry) => patchAction(site, entry, "patchesJson6902"));
    await maps("replicas", (entry) => replicasAction(site, entry, ({ specs }) => specs.replicas));
    for (const field of ["images", "imageTags"])
      await maps(field, (entry) => imageAction(site, entry, ({ specs }) => specs.images));
    await maps("replacements", (entry) => replacementsAction(site, entry));
    await configured("transformers");
    return { root, fields, steps: steps.filter(({ run }) => run !== NOTHING.run) };
  }

  private async inner(entry: Word, trail: readonly string[], wantsComponent: boolean): Promise<Plan> {
    const { text, origin } = entry;
    const { real, isFolder } = await locate(this.folder, trail.at(-1) ?? "", entry);
    if (!isFolder) throw refuse(origin, `\`${text}\` is a file, and a component is a folder.`);
    const visited = trail.find((root) => isWithin(real, root));
    if (visited !== undefined) {
      const message = `\`${text}\` makes a cycle: it is or holds \`${visited || "."}\`, which leads here. kustomize refuses that, so move what they share to a folder beside them.`;
      throw refuse(origin, message);
    }
    const plan = await this.plan(real, origin, trail);
    if ((plan.fields.text("kind") === "Component") === wantsComponent) return plan;
    const [is, field] = wantsComponent ? ["is not", "resources"] : ["is", "components"];
    throw refuse(origin, `\`${text}\` ${is} of the kind \`Component\`. List it under \`${field}\`.`);
  }

  private async resources(site: Site, entry: Word, trail: readonly string[]): Promise<Read> {
    const append = (scope: Scope, added: Resource[]): void => {
      if (scope.resources.length + added.length > LIMITS.overlayObjects)
        throw new Refusal("limit", `An overlay holds at most ${LIMITS.overlayObjects} objects.`, entry.origin);
      refuseTwins(added, entry.origin, (scope.listed ??= new Set(scope.resources.map(({ id }) => keyOfId(id)))));
      for (const resource of added) scope.resources.push(resource);
    };
    if (!(await locate(this.folder, trail.at(-1) ?? "", entry)).isFolder) {
      const { source } = await site.load(entry);
      const run = (scope: Scope): void =>
        append(
          scope,
          readObjects(source).map((object) => new Resource(object)),
        );
      return { detail: entry.text, text: writtenAt(source, 0, 0), onlyAdds: true, run };
    }
    const plan = await this.inner(entry, trail, false);
    const run = (scope: Scope): void => {
      const { resources, config } = this.run(plan);
      append(scope, resources);
      scope.config = mergeConfigs(scope.config, config, entry.origin);
    };
    return { detail: plan.root, plan, onlyAdds: true, run };
  }

  /** Transformers and generators are configured by objects, written in place or found as resources are. */
  private async configsAt(site: Site, entry: Word, trail: readonly string[]): Promise<MapNode[]> {
    if (isInlineText(entry.text)) return readObjects(embedded(entry));
    const scope: Scope = { resources: [], config: DEFAULT_CONFIG };
    (await this.resources(site, entry, trail)).run(scope);
    return scope.resources.map(({ object }) => object);
  }
}

const NOTHING: Action = { detail: "", run: () => undefined };

/** kustomize runs the transformers and generators that are written in place before those in files. */
function inOrder(field: string, entries: readonly Node[]): readonly Node[] {
  const rank = (entry: Node): number => Number(!isInlineText(spelled(entry)));
  return field === "transformers" || field === "generators" ? entries.toSorted((a, b) => rank(a) - rank(b)) : entries;
}

/** The path that an entry names, if it does. No other text of it may go into an id, since a link could mask that. */
function nameIn(entry: Node): string {
  const text = spelled(entry.kind === "map" ? entry.entries.get("path") : entry);
  return /^[^\s:]*$/.test(text) ? text : "";
}

async function configurationAction(site: Site, entry: Word): Promise<Action> {
  const [document] = readYaml((await site.load(entry)).source, kubectlDialect);
  const config = document ? readConfig(new Fields(document, true, "configurations")) : DEFAULT_CONFIG;
  const run = (scope: Scope): void => void (scope.config = mergeConfigs(scope.config, config, entry.origin));
  return { detail: entry.text, text: document?.origin, run };
}
