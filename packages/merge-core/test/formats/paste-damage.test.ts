import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { preview } from "../../src/index.ts";

const example = (name) => readFileSync(new URL(`../../../../docs/examples/${name}`, import.meta.url), "utf8");
const lineWith = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

describe.each([
  ["airflow", "worker.yaml", "dag.py"],
  ["terraform", "pod.tf", "pod-edited.tf"],
])("%s", (engine, base, layer) => {
  const clean = example(layer);
  const run = (text) => preview({ version: 1, base: { text: example(base) }, layers: [{ engine, text }] });

  test.each([
    ["code fence", "```", `\`\`\`\n${clean}\`\`\`\n`],
    ["curly quotes", "“", clean.replace(/(image ?= ?)"(.*?)"/, "$1“$2”")],
    ["non-breaking space", "\u00A0", clean.replace(/image ?=/, "image\u00A0=")],
  ])("names a %s and its line", async (cause, mark, text) => {
    await expect(run(text)).rejects.toSatisfy((refusal) => {
      expect(refusal.toJSON()).toMatchObject({ message: expect.stringContaining(cause), line: lineWith(text, mark) });
      return true;
    });
  });

  test("reads text that is indented as a whole", async () => {
    expect(await run(clean.replace(/^(?=.)/gm, "    "))).toEqual(await run(clean));
  });
});

test("lines that end in a carriage return alone keep their numbers", async () => {
  const run = (text) => preview({ version: 1, base: { text }, layers: [] });
  expect(await run(example("web.yaml").replaceAll("\n", "\r"))).toEqual(await run(example("web.yaml")));
  await expect(run(example("pod.tf").replaceAll("\n", "\r"))).rejects.toThrow("carriage return");
});
