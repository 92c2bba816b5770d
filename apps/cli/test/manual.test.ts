import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { COMMAND, DIST, isolated, removeScratchFolders, scratchFolder } from "../../../scripts/local/podloom.ts";

const root = join(import.meta.dirname, "../../..");
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).map((name) => `docs/${name}`),
]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ name, text: readFileSync(join(root, name), "utf8") }));

const blocks = (language: string) =>
  pages.flatMap(({ text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, "gm"))].map((match) => match[1]),
  );

/** The rest need a cluster, a server or another program. */
const isRunnable = (line: string) =>
  /^podloom (preview|derive|compare) /.test(line) && !/--workload|--live|\|/.test(line);

const folder = scratchFolder();
afterAll(removeScratchFolders);
cpSync(join(root, "docs/examples"), folder, { recursive: true });
mkdirSync(join(folder, "bin"));
symlinkSync(COMMAND, join(folder, "bin/podloom"));

function shell(line: string) {
  const env = { ...isolated(folder), PATH: [join(folder, "bin"), process.env.PATH].join(delimiter) };
  const { stdout, stderr, status } = spawnSync("sh", ["-c", line], { cwd: folder, env, encoding: "utf8" });
  return { output: stdout + stderr, status };
}

test.each(blocks("sh").flatMap((block) => block.split("\n").filter(isRunnable)))("%s", (line) => {
  const { output, status } = shell(line);
  expect([0, 1], output).toContain(status);
});

const transcripts = blocks("console")
  .flatMap((block) => block.split(/^\$ /m))
  .map((transcript) => transcript.split(/\n([^]*)/))
  .filter(([line]) => isRunnable(line));

test.each(transcripts)("%s prints what the manual shows", (line, output) => {
  expect(shell(line).output.trimEnd()).toBe(output.trimEnd());
});

test("the library's example runs", () => {
  const example = blocks("js").find((block) => block.includes('from "podloom"'));
  writeFileSync(
    join(folder, "example.mjs"),
    example.replace('"podloom"', JSON.stringify(join(DIST, "library/index.js"))),
  );
  expect(shell("node example.mjs")).toMatchObject({ status: 0, output: expect.stringContaining("renamed") });
});

test.each(pages)("the links of $name lead to files", ({ name, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) => match[1]);
  expect(targets.filter((target) => !existsSync(join(root, dirname(name), target)))).toEqual([]);
});
