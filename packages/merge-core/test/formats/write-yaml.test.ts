import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lacks, programPath } from "../../../../scripts/local/programs.ts";
import { ENGINES } from "../../src/engines/registry.ts";
import { readYaml } from "../../src/formats/yaml/read-yaml.ts";
import { writeYaml } from "../../src/formats/yaml/write-yaml.ts";
import { fromJson, type Json, toJson } from "../../src/tree/json.ts";
import { wholeOf } from "../../src/tree/origin.ts";
import { awkwardDocument, awkwardText } from "../support/awkward-values.ts";

const write = (value: Json) => writeYaml(fromJson(value, wholeOf({ layer: 0, text: "" })));
const dialects = [...new Set(ENGINES.map(({ dialect }) => dialect))];

test.each(dialects.map((dialect) => [dialect.tool, dialect] as const))(
  "%s's reader gives back what was written",
  (_tool, dialect) => {
    fc.assert(
      fc.property(awkwardDocument, (value) => {
        expect([...readYaml({ layer: 0, text: write(value) }, dialect)].map(toJson)).toEqual([value]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  },
);

test("quotes only what needs it, and writes several lines as a block", () => {
  const value = {
    image: "shop/app:1.4",
    args: ["--port=80", "yes", "0644", "1.2.3", "a: b"],
    script: "a\nb\n",
    none: {},
  };
  expect(write(value)).toBe(
    'image: shop/app:1.4\nargs:\n  - --port=80\n  - "yes"\n  - "0644"\n  - 1.2.3\n  - "a: b"\nscript: |\n  a\n  b\nnone: {}\n',
  );
});

test("writes a key too long to be implicit", () => {
  const value = { list: [{ ["k".repeat(2000)]: { a: 1 }, ["j".repeat(2000)]: 2 }] };
  expect([...readYaml({ layer: 0, text: write(value) }, dialects[0]!)].map(toJson)).toEqual([value]);
});

describe.skipIf(lacks("clients") || lacks("python"))("the real readers", () => {
  const value = {
    kind: "Thing",
    texts: fc.sample(awkwardText, { seed: 2, numRuns: 3000 }),
    documents: fc.sample(awkwardDocument, { seed: 3, numRuns: 200 }),
  };
  const read = (program: string, args: string[]) =>
    JSON.parse(
      execFileSync(program, args, {
        input: write(value),
        encoding: "utf8",
        env: { HOME: "/nonexistent", KUBECONFIG: "/dev/null", PYTHONUTF8: "1" },
      }),
    );

  test("kubectl", () => {
    expect(
      read(programPath("clients", "kubectl"), [
        "patch",
        "--local",
        "-f",
        "-",
        "--type=merge",
        "-p",
        "{}",
        "-o",
        "json",
      ]),
    ).toEqual(value);
  });

  test("PyYAML", () => {
    const script = "import json, sys, yaml; json.dump(yaml.load(sys.stdin, yaml.CSafeLoader), sys.stdout)";
    expect(read(programPath("python", "python"), ["-c", script])).toEqual(value);
  });
});
