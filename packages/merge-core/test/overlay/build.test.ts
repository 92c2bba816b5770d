import { describe, expect, test } from "vitest";
import { Dice } from "../../../../scripts/differential/dice.ts";
import { judge } from "../../../../scripts/differential/overlay/judge.ts";
import { overlayTree } from "../../../../scripts/differential/overlay/tree.ts";
import { lacks } from "../../../../scripts/local/programs.ts";
import { withLayerText } from "../../src/composition.ts";
import { proposeFix } from "../../src/editing/fixes/propose-fix.ts";
import { writePicture } from "../../src/editing/write-picture.ts";
import { maskComposition, preview } from "../../src/index.ts";
import { Session } from "../../src/view/session.ts";
import { overlayOf } from "../support/memory-disk.ts";
import { refusalOf } from "../support/merge.ts";

const POD = `apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
    - name: app
      image: app:1
      envFrom: [{secretRef: {name: db}}, {configMapRef: {name: settings}}]
`;

const opened = async (files: Record<string, string>, path = "") => ({
  version: 1 as const,
  base: { text: "", overlay: await overlayOf(files, path) },
  layers: [],
});
const around = (kustomization: string, files = {}) =>
  opened({ "kustomization.yaml": `resources: [pod.yaml]\n${kustomization}`, "pod.yaml": POD, ...files });

// The seeds above 40 once differed.
const SEEDS = [
  ...Array(40).keys(),
  50,
  119,
  174,
  268,
  299,
  304,
  410,
  451,
  461,
  491,
  994,
  1009,
  9405,
  9766,
  21_916,
  31_289,
  31_451,
];

test.skipIf(lacks("clients")).each(SEEDS)("the tree of seed %i builds as in kustomize", async (seed) => {
  expect((await judge(overlayTree(new Dice(seed)))).disagreement).toBeUndefined();
});

test("only the files that the overlay refers to are read, and origins name their file and line", async () => {
  const patch =
    "patches:\n  - target: {kind: Pod}\n    patch: |\n      - op: add\n        path: /spec/hostname\n        value: h\n";
  const composition = await around(patch, { "unused.yaml": POD });
  expect(composition.base.overlay.files.map(({ name }) => name)).toEqual(["kustomization.yaml", "pod.yaml"]);
  expect((await preview(composition)).workloads[0].provenance).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ path: "/spec/hostname", layer: 0, file: "kustomization.yaml", line: 7 }),
      expect.objectContaining({ path: "/spec/containers/0/image", layer: 0, file: "pod.yaml", line: 7 }),
    ]),
  );
});

test.each([
  ["bases: [https://example.com/a]", /is remote.*kustomize build/],
  ["helmCharts: [{name: a}]", /helmCharts.*kustomize build/],
  ["vars: [{name: A}]", /vars.*kustomize build/],
  ['transformers: ["{apiVersion: a/v1, kind: Mine, metadata: {name: a}}"]', /plugin.*kustomize build/],
  ["patches: [{path: gone.yaml}]", /no file or folder `gone.yaml`/],
  ["components: [.]", /cycle/],
  ["namePrefx: a", /namePrefx/],
])("%s is refused at its line", async (line, message) => {
  const refusal = await refusalOf(preview(await around(line)));
  expect(refusal).toMatchObject({ file: "kustomization.yaml", line: 2, message: expect.stringMatching(message) });
});

test("a file outside the kustomization's folder is refused, and not read", async () => {
  const composition = await opened({ "a/kustomization.yaml": "resources: [../pod.yaml]", "pod.yaml": POD }, "a");
  expect((await refusalOf(preview(composition))).message).toContain("outside the folder");
  expect(JSON.stringify(composition)).not.toContain("app:1");
});

describe("in an editor", () => {
  test("a change by forms goes into a new layer on top of the overlay's patches", async () => {
    const session = new Session();
    const composition = await around("images: [{name: app, newTag: '2'}]");
    const { workload } = await session.update(composition);
    const [seen, wanted] = [
      { podSpec: workload.pod.spec },
      { podSpec: Object.assign({ hostname: "h" }, workload.pod.spec) },
    ];
    const { written } = await writePicture(session.subject, {
      layers: [],
      into: { engine: "merge-patch" },
      seen,
      wanted,
    });
    expect(written.layers).toEqual([{ engine: "merge-patch", text: "spec:\n  hostname: h\n" }]);
  });

  test("a fix in an inline patch changes only its word in the kustomization", async () => {
    const session = new Session();
    const inline =
      "patches:\n  - patch: |\n      apiVersion: v1\n      kind: Pod\n      metadata: {name: web}\n      spec:\n        hostnam: h\n";
    await session.update(await around(inline));
    const { parts } = await proposeFix(session.subject, 0, { engine: "merge-patch" });
    expect(parts.base.overlay.files[0].text).toBe(`resources: [pod.yaml]\n${inline.replace("hostnam", "hostname")}`);
  });
});

describe("in a link", () => {
  const GENERATORS = `secretGenerator:
  - name: db
    envs: [db.env]
    files: [id]
    literals: [user=first-word]
configMapGenerator:
  - name: settings
    files: [app.ini]
    literals: [MODE=fast, API_TOKEN=second-word]
`;
  const FILES = {
    "db.env": "LOGIN=third-word\n",
    id: "fourth-word",
    "app.ini": "password = fifth-word\nretries = 3\n",
  };

  test("no Secret's content is left, nor a hash of it, even when the files are not marked", async () => {
    const composition = withLayerText(await around(GENERATORS, FILES), -2, "LOGIN=sixth-word\n");
    for (const file of composition.base.overlay.files) if (file.feeds === "Secret") delete file.feeds;
    const { composition: masked, withheld, unparsed } = await maskComposition(composition);
    expect([withheld, unparsed]).toEqual([["db.env", "id"], []]);
    expect(JSON.stringify(masked)).not.toMatch(/-word|LOGIN/);
    expect(JSON.stringify(masked)).toMatch(/MODE=fast.*retries = 3/);
    const [{ result, findings }] = (await preview(masked)).workloads;
    expect(result.spec.containers[0].envFrom[0].secretRef.name).toMatch(/^db-__MASKED_\d+__$/);
    expect(findings).toEqual([]);
    expect((await maskComposition(masked)).composition).toEqual(masked);
  });

  test("a credential is masked in a patch, inline or not, and in the text from before an edit", async () => {
    const patch = (value: string) =>
      `apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers:\n    - name: app\n      env: [{name: PASSWORD, value: ${value}}]\n`;
    const entries = `patches:\n  - path: p.yaml\n  - patch: |\n${patch("first-word").replace(/^(?=.)/gm, "      ")}`;
    const edited = withLayerText(await around(entries, { "p.yaml": patch("second-word") }), -1, patch("third-word"));
    const { composition, values } = await maskComposition(edited);
    expect(values.map(({ value }) => value)).toEqual(["first-word", "second-word", "third-word"]);
    expect(JSON.stringify(await preview(composition))).toContain('"value":"__MASKED_1__"');
  });
});
