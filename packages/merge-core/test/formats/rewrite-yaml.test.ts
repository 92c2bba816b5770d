import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { kubectlDialect } from "../../src/formats/yaml/go-dialect.ts";
import { readYaml } from "../../src/formats/yaml/read-yaml.ts";
import { rewriteYaml } from "../../src/formats/yaml/rewrite-yaml.ts";
import { fromJson, type Json, toJson } from "../../src/tree/json.ts";
import { wholeOf } from "../../src/tree/origin.ts";
import { awkwardValue } from "../support/awkward-values.ts";
import { merge } from "../support/merge.ts";

const read = (text: string) => [...readYaml({ layer: 0, text }, kubectlDialect)][0]!;
const tree = (value: Json) => fromJson(value, wholeOf({ layer: 1, text: "" }));

const POD = `# The shop.
apiVersion: v1
kind: Pod
metadata: {name: shop}   # flow stays

spec:
    containers:
    # The app itself.
    - name: app
      image: 'shop/app:1.4'  # pinned
      args: [
        "--fast",
      ]
    # Ships logs.
    - name: shipper
      image: shipper
# The end.
`;

test("keeps comments, quotes and indentation around a change", async () => {
  const patch = "spec: {containers: [{name: shipper}, {name: app, image: 'shop/app:2'}], hostname: shop}";
  const { base, result } = await merge(POD, { engine: "strategic-merge", text: patch });
  expect(rewriteYaml(base, result, { respell: true })).toBe(`# The shop.
apiVersion: v1
kind: Pod
metadata: {name: shop}   # flow stays

spec:
    containers:
    # Ships logs.
    - name: shipper
      image: shipper
    # The app itself.
    - name: app
      image: shop/app:2  # pinned
      args: [
        "--fast",
      ]
    hostname: shop
# The end.
`);
});

test.each([POD, `\uFEFF${POD}`, `---\n${POD}`, POD.replaceAll("\n", "\r\n"), POD.trimEnd()])(
  "gives an untouched document back",
  (text) => {
    expect(rewriteYaml(read(text), read(text), { respell: true })).toBe(POD);
  },
);

test("respells what tools read differently only when asked to", () => {
  const text = "mode: 0644 # octal\nport: 1:30\nno: [y]\n";
  expect(rewriteYaml(read(text), read(text), { respell: true })).toBe(
    'mode: 420 # octal\nport: "1:30"\n"false":\n  - true\n',
  );
  expect(rewriteYaml(read(text), read(text), { respell: false })).toBe(text);
});

test("writes a document with aliases anew", () => {
  expect(rewriteYaml(read("a: &x 1\nb: *x\n"), tree({ a: 2, b: 1 }), { respell: false })).toBe("a: 2\nb: 1\n");
});

const text = fc.constantFrom("a", "b", "two\nlines\n", "x\ny", "", " lead\nmore", "long ".repeat(30).trim(), null, 5);
const { value } = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    text,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("name", "b", "c"), tie("value"), { noNullPrototype: true }),
  ),
}));
const style = fc.record({
  indent: fc.constantFrom(2, 4),
  seqNoIndent: fc.boolean(),
  flowLevel: fc.constantFrom(-1, 3),
  seqInlineFirst: fc.boolean(),
});

function edited(original: Json, choose: fc.GeneratorValue): Json {
  const roll = choose(fc.nat, 9);
  if (roll === 9) return choose(() => fc.oneof(value, awkwardValue));
  if (roll < 2 || original === null || typeof original !== "object") return original;
  const entries = Object.entries(original).map(([key, entry]): [string, Json] => [key, edited(entry, choose)]);
  if (roll === 8) entries.reverse();
  if (roll === 7) entries.shift();
  if (roll === 6) entries.splice(choose(fc.nat, 2), 0, ["new", choose(() => value)]);
  return Array.isArray(original) ? entries.map(([, entry]) => entry) : Object.fromEntries(entries);
}

test("any edit of any layout reads back as the wanted value", () => {
  fc.assert(
    fc.property(
      fc.record({ a: value, z: value }, { noNullPrototype: true }),
      style,
      fc.gen(),
      (original, options, choose) => {
        const comment = (line: string) =>
          `${choose(fc.constantFrom, "", "", "\n", "# note\n", "          # deep\n")}${line}`;
        const old = read(
          dump(original, { ...options, noRefs: true })
            .replace(/^ *(?:- )*(?:name|b|c|z):/gm, comment)
            .replace(/: null$/m, ":")
            .replace(/- null$/m, "-"),
        );
        const wanted = Object.fromEntries(
          Object.entries(Object(toJson(old)) as Json[]).map(([key, entry]) => [key, edited(entry, choose)]),
        );
        expect(toJson(read(rewriteYaml(old, tree(wanted), { respell: true })))).toEqual(wanted);
      },
    ),
    { seed: 4, numRuns: 3000 },
  );
});
