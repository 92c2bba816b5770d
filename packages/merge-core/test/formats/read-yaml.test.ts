import { describe, expect, test } from "vitest";
import { decodeText } from "../../src/formats/decode-text.ts";
import { writeJson } from "../../src/formats/write-json.ts";
import { kubectlDialect } from "../../src/formats/yaml/go-dialect.ts";
import { readYaml } from "../../src/formats/yaml/read-yaml.ts";
import { toJson } from "../../src/tree/json.ts";
import { lineOf } from "../../src/tree/origin.ts";
import { forEachLeaf } from "../../src/tree/query.ts";
import { refusalOf } from "../support/merge.ts";

const read = (text: string) => [...readYaml({ layer: 0, text }, kubectlDialect)];
const refusal = (text: string) => refusalOf(Promise.resolve(text).then(read));

describe("what kubectl accepts and YAML 1.2 does not", () => {
  test.each([
    ['x:\n  a: [\n    "b", # c\n  ]\n', { a: ["b"] }],
    ["x:\n  a: {\nb: c\n d\n}\n", { a: { b: "c d" } }],
    ['x:\n  a: "one\n\ntwo"\n', { a: "one\ntwo" }],
    ["x: [a,\tb]\n", ["a", "b"]],
    ["x: [cat, -]\n", ["cat", "-"]],
    ['x: "a"# c\n', "a"],
    ['x:\n  a: |\n    [ "\n    \tb\n  c: [\n  ]\n', { a: '[ "\n\tb\n', c: [] }],
  ])("%j", (text, x) => {
    expect(read(text).map(toJson)).toEqual([{ x }]);
  });
});

test("reads JSON objects that follow one another", () => {
  expect(read('{\n  "a": 1\n}\n{\n  "a": 2\n}\n').map(toJson)).toEqual([{ a: 1 }, { a: 2 }]);
});

test("keeps every digit of an int64", () => {
  expect(read("a: 9007199254740993").map((node) => writeJson(node))).toEqual(['{"a":9007199254740993}']);
});

test("gives each value its line, in later documents too", () => {
  const lines: unknown[] = [];
  forEachLeaf(read("a: 1\n---\nb:\nc: |\n  text\nd:\n  -\n  - {}\n  -\n")[1]!, ({ origin }) =>
    lines.push(lineOf(origin)),
  );
  expect(lines).toEqual([3, 4, 7, 8, 9]);
});

describe("names the cause and its line", () => {
  test.each([
    ["a:\n\tb: 1\n", "syntax", "tab", 2],
    ["a:\n  b: 1\n\t\n  c: 2\n", "syntax", "tab", 3],
    ["a:\n\u00A0\u00A0b: 1\n", "syntax", "non-breaking space", 2],
    ["a: 1\nb:\u00A02\nc: 3\n", "syntax", "non-breaking space", 2],
    ["```yaml\na: 1\n```\n", "syntax", "Markdown", 1],
    ["a: 1\nb: “x: y”\n", "syntax", "curly quotes", 2],
    ['a: 1\nb: "x\nc: 2\n', "syntax", "never closed", 2],
    ["a: 1\nb: [x\nc: 2\n", "syntax", "never closed", 2],
    ["a: [http://x?y]\n", "syntax", "Quote it", 1],
    ['a: "s\\/x"\n', "syntax", "escape", 1],
    ["a: 1\nb: {{ .Values.b }}\n", "unrendered-template", "Helm", 2],
    ["a: 1\n{{- if .Values.b }}\nb: 2\n{{- end }}\n", "unrendered-template", "Helm", 2],
    ["a: 1\n{% if b %}\nb: 2\n{% endif %}\n", "unrendered-template", "Jinja", 2],
    ["a: {{ ds }}\n", "unrendered-template", "Jinja", 1],
  ])("%j", async (text, code, cause, line) => {
    expect(await refusal(text)).toMatchObject({ code, line, message: expect.stringContaining(cause) });
  });

  test("a quoted template is text", () => {
    expect(read('a: "{{ ds }}"').map(toJson)).toEqual([{ a: "{{ ds }}" }]);
  });
});

describe("limits", () => {
  const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);

  test("nesting", async () => {
    expect(read(nested(100))).toHaveLength(1);
    for (const depth of [101, 100_000]) expect(await refusal(nested(depth))).toMatchObject({ code: "limit" });
  });

  test("nesting by aliases", async () => {
    expect(await refusal(`a: &a ${nested(60)}\nb: ${"[".repeat(60)}*a${"]".repeat(60)}`)).toMatchObject({
      code: "limit",
      line: 2,
    });
  });

  test("aliases", async () => {
    const copies = (count: number) => `a: &a [${"0,".repeat(999)}]\nb: [${"*a,".repeat(count)}]`;
    expect(read(copies(1000))).toHaveLength(1);
    expect(await refusal(copies(1001))).toMatchObject({ code: "limit", line: 2 });
  });
});

test.each([
  ["UTF-8", Buffer.from("a: größe 🚀")],
  ["UTF-8 with a byte order mark", Buffer.from("\uFEFFa: größe 🚀")],
  ["UTF-16 from PowerShell", Buffer.from("\uFEFFa: größe 🚀", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\uFEFFa: größe 🚀", "utf16le").swap16()],
])("decodes %s", (_name, bytes) => {
  expect(decodeText(bytes)).toBe("a: größe 🚀");
});

test("text in another encoding is refused with its line", () => {
  expect(() => decodeText(Buffer.from("a: 1\nb: café\n", "latin1"), "old.yaml")).toThrow(
    "Line 2 of old.yaml is not UTF-8 text",
  );
});
