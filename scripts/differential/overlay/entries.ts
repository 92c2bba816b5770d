// The entries of a generated kustomization, most of them aimed at objects that it has.
import { dump } from "js-yaml";
import type { Dice } from "../dice.ts";
import { container, type Data, identityOf, type Known, LABELS, nested, pairs, some, TEXTS } from "./objects.ts";

export const yaml = (value: unknown): string => dump(value, { noRefs: true });

export class Entries {
  /** @param file Writes a file beside the kustomization, and gives its name. */
  constructor(
    private readonly dice: Dice,
    private readonly known: readonly Known[],
    private readonly file: (text: string | Uint8Array, extension?: string) => string,
  ) {}

  private workload(): Known & { pod: string[] } {
    const { pod = [], ...rest } = this.dice.pick(this.known.filter(({ pod }) => pod));
    return { ...rest, pod };
  }

  private target({ kind, name, namespace }: Known): Data {
    const { dice } = this;
    const label = `${dice.pick(LABELS)}${dice.pick(["", "=web", "!=blue", " in (web, blue)"])}`;
    return dice.pick([
      { kind, name },
      { kind, name: `${name.slice(0, 2)}.*` },
      { kind, name: `(${name}|other)`, namespace: namespace ?? "default" },
      { kind, version: "v1.*" },
      { kind, labelSelector: label },
      { kind, annotationSelector: label },
    ]);
  }

  strategic(object = this.workload()): Data {
    const { dice } = this;
    const spec = some(dice, 45, {
      containers: [dice.chance(10) ? { name: "log", $patch: "delete" } : container(dice, dice.pick(["app", "extra"]))],
      initContainers: [container(dice, dice.pick(["init", "wait"]))],
      nodeSelector: { disk: dice.pick([...TEXTS, 5]) },
      serviceAccountName: dice.pick(["runner", null]),
    });
    const pod = { spec, ...(object.kind !== "Pod" && some(dice, 30, { metadata: { labels: pairs(dice) } })) };
    const metadata = some(dice, 25, {
      labels: { ...pairs(dice), ...some(dice, 20, { tier: dice.pick([null, 7]) }) },
      annotations: pairs(dice),
    });
    return { ...nested(object.pod.slice(0, -1), pod), ...identityOf(object, metadata) };
  }

  operations({ pod }: Known): Data[] {
    const { dice } = this;
    const at = `/${pod?.join("/")}`;
    return [dice.below(5), dice.below(5)].map(
      (index) =>
        [
          {
            op: "add",
            path: `${at}/containers/0/env/-`,
            value: { name: `N${dice.below(99)}`, value: dice.pick(TEXTS) },
          },
          { op: "replace", path: `${at}/containers/0/image`, value: "nginx:patched" },
          { op: "add", path: `${at}/volumes`, value: [{ name: "z", configMap: { name: "settings" } }] },
          { op: "add", path: "/metadata/labels", value: pairs(dice) },
          dice.chance(30)
            ? { op: "add", path: "/metadata/annotations/note", value: 5 }
            : { op: "add", path: `${at}/hostname`, value: "h" },
        ][index] ?? {},
    );
  }

  private placed(patch: unknown, key = "patch"): Data {
    const text = this.dice.chance(15) ? JSON.stringify(patch) : yaml(patch);
    return this.dice.chance(50) ? { path: this.file(text) } : { [key]: text };
  }

  patch(): Data {
    const { dice } = this;
    const object = this.workload();
    const config = this.known.find(({ kind }) => kind === "ConfigMap");
    if (config && dice.chance(15)) return this.placed({ ...identityOf(config), data: { patched: dice.pick(TEXTS) } });
    if (dice.chance(3)) return this.placed({ ...identityOf(object), $patch: "delete" });
    if (dice.chance(5)) {
      const renamed = this.strategic({ ...object, name: `new${dice.below(99)}` });
      return {
        ...this.placed(renamed),
        target: { kind: object.kind, name: object.name },
        options: { allowNameChange: true },
      };
    }
    if (dice.chance(35)) return { ...this.placed(this.operations(object)), target: this.target(object) };
    if (dice.chance(15)) return { path: this.file([this.strategic(), this.strategic()].map(yaml).join("---\n")) };
    return { ...this.placed(this.strategic(object)), ...some(dice, 50, { target: this.target(object) }) };
  }

  json6902(key?: string): Data {
    const object = this.workload();
    return { ...this.placed(this.operations(object), key), target: { kind: object.kind, name: object.name } };
  }

  bareStrategic(): string {
    const text = yaml(this.strategic());
    return this.dice.chance(70) ? this.file(text) : text;
  }

  image(): Data {
    const { dice } = this;
    const name = dice.pick([
      "nginx",
      "nginx:1.25",
      "registry.local:5000/shop/api",
      "busybox",
      "redis",
      "ngin.",
      ".*/api",
    ]);
    return {
      name,
      ...some(dice, 40, {
        newName: "mirror.local/app",
        newTag: dice.pick(["2.0", "v3"]),
        digest: "sha256:0ff1ce",
        tagSuffix: "-fips",
      }),
    };
  }

  replicas(): Data[] {
    const scalable = this.known.filter(({ kind }) => /Deployment|Replica|Stateful/.test(kind));
    return this.dice.some(scalable, 60).map(({ name }) => ({ name, count: this.dice.below(9) }));
  }

  generator(name: string, isSecret: boolean): Data {
    const { dice } = this;
    const contents = [
      "level: debug\n",
      "<a href='x'>&</a>\r\n",
      "é ☃ 😀",
      "\uFEFFmarked",
      "long ".repeat(30),
      "",
      Uint8Array.of(255, 0, 7),
    ];
    const options = some(dice, 25, {
      disableNameSuffixHash: true,
      labels: pairs(dice),
      annotations: pairs(dice),
      immutable: true,
    });
    return {
      name,
      literals: [`a=${dice.pick([...TEXTS, '"quoted"', "x=y", ""])}`, ...dice.some([`k${dice.below(3)}=v`], 50)],
      ...some(dice, 35, {
        files: [`${dice.pick(["", "key="])}${this.file(dice.pick(contents), "txt")}`],
        envs: [this.file(`# note\nONE=1\r\n  TWO="2"\n\nBARE\nE${dice.below(3)}=a=b`, "env")],
        options,
        ...(isSecret && { type: "example.com/token" }),
      }),
    };
  }

  replacement(): Data {
    const { dice } = this;
    const from = dice.pick(this.known);
    const paths = from.pod
      ? [`${from.pod.join(".")}.containers.[name=app].image`, `${from.pod.join(".")}.containers.0.env.0.value`]
      : { Service: ["spec.ports.0.port", "spec.ports.[name=http].name"], ConfigMap: ["data.a"] }[from.kind];
    const source = {
      kind: from.kind,
      name: from.name,
      ...some(dice, 70, { fieldPath: dice.pick(paths ?? ["metadata.name"]) }),
      ...some(dice, 20, { options: { delimiter: ":" } }),
    };
    const targets = [this.workload(), ...dice.some([this.workload()], 30)].map(({ kind, name, pod }) => {
      const at = `${pod.join(".")}.containers`;
      const [fieldPath, options] = dice.pick<[string, Data]>([
        [`${at}.[name=app].env.[name=MODE].value`, {}],
        [`${at}.*.env.[name=COPIED].value`, { create: true }],
        [`${at}.0.image`, { delimiter: ":", index: dice.below(4) - 1 }],
        ["metadata.annotations.[example.com/copied]", { create: true }],
        [`metadata.labels.${dice.pick(["app", "tier"])}`, { create: true }],
        [`${pod.join(".")}.imagePullSecrets.0.name`, { create: true }],
      ]);
      const reject = [dice.pick([{ name: this.workload().name }, { labelSelector: "tier" }])];
      return {
        select: dice.pick([{ kind }, { kind, name }, { kind, name: "w.*" }]),
        fieldPaths: [fieldPath],
        options,
        ...some(dice, 20, { reject }),
      };
    });
    return dice.chance(12) ? { sourceValue: dice.pick(TEXTS), targets } : { source, targets };
  }

  transformer(name: string): Data {
    const { dice } = this;
    const specs = (...paths: string[]) => ({
      fieldSpecs: paths.map((path) => ({
        path,
        create: dice.chance(70),
        ...some(dice, 40, { kind: this.workload().kind }),
      })),
    });
    const [kind, body] = dice.pick<() => [string, Data]>([
      () => ["Label", { labels: pairs(dice), ...specs("metadata/labels", "spec/template/metadata/labels") }],
      () => [
        "Annotations",
        { annotations: pairs(dice), ...specs("metadata/annotations", "spec/template/metadata/annotations") },
      ],
      () => [
        "PrefixSuffix",
        { ...some(dice, 70, { prefix: "t-", suffix: "-t" }), fieldSpecs: [{ path: "metadata/name" }] },
      ],
      () => ["Namespace", { metadata: { name, namespace: "moved" }, unsetOnly: dice.chance(50) }],
      () => ["ImageTag", { imageTag: this.image() }],
      () => [
        "ReplicaCount",
        { replica: { name: this.workload().name, count: 4 }, fieldSpecs: [{ path: "spec/replicas", create: true }] },
      ],
      () => ["Patch", this.patch()],
      () => ["PatchJson6902", this.json6902("jsonOp")],
      () => ["PatchStrategicMerge", { paths: [this.bareStrategic()] }],
      () => ["Replacement", { replacements: [this.replacement()] }],
    ])();
    return { apiVersion: "builtin", kind: `${kind}Transformer`, metadata: { name }, ...body };
  }
}
