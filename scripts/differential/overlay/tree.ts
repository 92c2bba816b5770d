import type { Dice } from "../dice.ts";
import { Entries, yaml } from "./entries.ts";
import { CONFIGS, type Data, type Known, other, OTHERS, pairs, some, workload } from "./objects.ts";

export type Files = Record<string, string | Uint8Array>;

/** Teaches the transformers about a custom kind. */
const ROLLOUT_CONFIGURATION = {
  nameReference: [
    {
      kind: "ConfigMap",
      version: "v1",
      fieldSpecs: [{ kind: "Rollout", path: "spec/template/spec/volumes/configMap/name" }],
    },
  ],
  commonLabels: [{ kind: "Rollout", path: "spec/selector/matchLabels", create: true }],
  templateLabels: [{ path: "spec/template/metadata/labels", create: true }],
  replicas: [{ kind: "Rollout", path: "spec/replicas", create: true }],
};

class Tree {
  readonly files: Files = {};
  private count = 0;

  constructor(private readonly dice: Dice) {}

  /** Writes a kustomization, and gives the objects that it holds. A component is handed those of its parent. */
  kustomization(folder: string, depth: number, inherited?: Known[]): Known[] {
    const { dice } = this;
    const file = (text: string | Uint8Array, extension = "yaml"): string => {
      const name = `${dice.pick(["", "", "files/"])}f${++this.count}.${extension}`;
      this.files[`${folder}/${name}`] = text;
      return name;
    };
    const known = inherited ?? [];
    const fields: Data = inherited ? { apiVersion: "kustomize.config.k8s.io/v1alpha1", kind: "Component" } : {};
    const resources: string[] = [];
    for (let bases = inherited || depth === 0 ? 0 : 1 + Number(dice.chance(30)); bases > 0; bases--) {
      const base = `base${++this.count}`;
      const objects = this.kustomization(base, depth - 1);
      known.push(...objects);
      resources.push(...(dice.chance(12) ? ["a", "b"].map((side) => this.variant(base, side)) : [`../${base}`]));
    }
    const namespace = dice.pick([undefined, undefined, undefined, "shop"]);
    const isFree = (kind: string, name: string): boolean =>
      !known.some((each) => each.kind === kind && each.name === name);
    const documents: Data[] = [];
    for (let count = known.length === 0 ? 1 + dice.below(3) : dice.below(2); count > 0; count--) {
      const [id, object] = workload(dice, `w${++this.count}`, namespace);
      known.push(id);
      documents.push(object);
    }
    for (const each of dice
      .some(OTHERS, depth === 0 && this.count < 9 ? 45 : 5)
      .filter(({ kind, name }) => isFree(kind, name))) {
      const id = { ...each, namespace: /Class|Namespace/.test(each.kind) ? undefined : namespace };
      known.push(id);
      documents.push(other(id));
    }
    const text = dice.chance(10)
      ? yaml({ apiVersion: "v1", kind: "List", items: documents })
      : documents.map(yaml).join("---\n");
    fields[dice.chance(10) ? "bases" : "resources"] = [...resources, file(text)];

    const entries = new Entries(dice, known, file);
    for (const [field, kind] of [
      ["configMapGenerator", "ConfigMap"],
      ["secretGenerator", "Secret"],
    ] as const) {
      fields[field] = dice.some(CONFIGS, 25).map((name) => {
        const old = known.find((each) => each.kind === kind && each.name === name);
        if (!old) known.push({ apiVersion: "v1", kind, name, namespace });
        const place = old
          ? { behavior: dice.pick(["merge", "merge", "replace"]), namespace: old.namespace }
          : { namespace };
        return { ...entries.generator(name, kind === "Secret"), ...JSON.parse(JSON.stringify(place)) };
      });
    }
    if (!inherited || dice.chance(10)) {
      fields.components = dice.some([1, 2], 25).map(() => {
        const component = `component${++this.count}`;
        this.kustomization(component, 0, known);
        return `../${component}`;
      });
    }
    const several = (make: () => unknown): unknown[] => Array.from({ length: 1 + dice.below(2) }, make);
    const optional: Record<string, () => unknown> = {
      patches: () => several(() => entries.patch()),
      patchesStrategicMerge: () => several(() => entries.bareStrategic()),
      patchesJson6902: () => [entries.json6902()],
      namespace: () => dice.pick(["shop", "prod"]),
      namePrefix: () => `p${++this.count}-`,
      nameSuffix: () => `-s${++this.count}`,
      labels: () =>
        several(() => ({ pairs: pairs(dice), ...some(dice, 40, { includeSelectors: true, includeTemplates: true }) })),
      commonLabels: () => pairs(dice),
      commonAnnotations: () => pairs(dice),
      replicas: () => entries.replicas(),
      images: () => several(() => entries.image()),
      replacements: () =>
        several(() => (dice.chance(25) ? { path: file(yaml([entries.replacement()])) } : entries.replacement())),
      transformers: () =>
        several(() => (dice.chance(75) ? file : String)(yaml(entries.transformer(`t${++this.count}`)))),
      configurations: () => [file(yaml(ROLLOUT_CONFIGURATION))],
      generatorOptions: () => some(dice, 40, { disableNameSuffixHash: true, labels: pairs(dice) }),
      sortOptions: () => ({ order: "fifo" }),
    };
    for (const [field, make] of Object.entries(optional))
      if (dice.chance(field === "patches" ? 60 : 25)) fields[field] = make();
    this.files[`${folder}/kustomization.yaml`] = yaml(fields);
    return known;
  }

  /** One of two copies of a base, told apart by a prefix. */
  private variant(base: string, side: string): string {
    this.files[`${base}-${side}/kustomization.yaml`] = yaml({ resources: [`../${base}`], namePrefix: `${side}-` });
    return `../${base}-${side}`;
  }
}

export const TOP = "overlay";

/** The files of a random overlay, which is in the folder `TOP`. */
export function overlayTree(dice: Dice): Files {
  const tree = new Tree(dice);
  tree.kustomization(TOP, dice.pick([0, 1, 1, 1, 2]));
  return tree.files;
}
