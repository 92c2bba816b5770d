import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@podloom/merge-core/limits";
import { afterAll, beforeAll, expect, it } from "vitest";
import { removeScratchFolders, runPodloom, scratchFolder, startPodloom } from "../../../scripts/local/podloom.ts";
import { api, compositionOf, POD, save } from "./support/client.ts";

let server;
beforeAll(async () => {
  server = await startPodloom([], { NODE_OPTIONS: "--max-old-space-size=512" });
});
afterAll(async () => {
  await server.stop();
  removeScratchFolders();
});

const layers = (count: number) => Array.from({ length: count }, () => ({ engine: "merge-patch", text: "{}" }));
const nested = (depth: number) => `${POD}extra: ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}`;
/** Each `*b` adds 1,000 nodes and each `*a` one. They are in a key that loses, so that the answer stays small. */
const aliased = (nodes: number) =>
  `extra: [&a x, &b [${"x,".repeat(999)}], ${"*b,".repeat(Math.floor(nodes / 1000))}${"*a,".repeat(nodes % 1000)}]\nextra: 1\n${POD}`;

it.each([
  ["layers", (over: number) => compositionOf(POD, layers(LIMITS.layers + over))],
  ["depth", (over: number) => compositionOf(nested(LIMITS.depth + over))],
  ["expanded nodes", (over: number) => compositionOf(aliased(LIMITS.expandedNodes + over))],
])("takes the most %s, and refuses one more", async (_limit, composition) => {
  expect(await api(server, "preview", { body: composition(1) })).toMatchObject({ status: 413, code: "limit" });
  expect(await save(server, { composition: composition(1) })).toMatchObject({ status: 413, code: "limit" });
  expect((await api(server, "preview", { body: composition(0) })).status).toBe(200);
  expect((await save(server, { composition: composition(0) })).status).toBe(201);
});

it.each([
  ["preview", compositionOf(), 200],
  ["links", { composition: compositionOf() }, 201],
])("takes 8 MiB at %s, and refuses one byte more", async (path, body, status) => {
  const ofSize = (bytes: number) => ({ body: JSON.stringify(body).padEnd(bytes) });
  expect(await api(server, path, ofSize(LIMITS.requestBytes + 1))).toMatchObject({ status: 413, code: "limit" });
  expect((await api(server, path, ofSize(LIMITS.requestBytes))).status).toBe(status);
});

it("takes a file of 256 MiB in the command, and refuses one byte more", () => {
  const file = join(scratchFolder(), "large.yaml");
  const preview = () => runPodloom(["preview", file, "-o", "json"], scratchFolder());
  writeFileSync(file, POD.padEnd(LIMITS.commandFileBytes, `${"#".repeat(999)}\n`));
  expect(preview()).toMatchObject({ status: 0, stdout: expect.stringContaining('"name":"web"') });
  appendFileSync(file, "#");
  expect(preview()).toMatchObject({ status: 2, stderr: expect.stringContaining("256 MiB") });
});

it("saves 60 links a minute, and refuses one more", async () => {
  const fresh = await startPodloom();
  try {
    const answers = await Promise.all(Array.from({ length: 60 }, () => save(fresh)));
    expect(answers.filter(({ status }) => status !== 201)).toEqual([]);
    const refused = await save(fresh, {}, { "x-forwarded-for": "192.0.2.1" });
    expect(refused).toMatchObject({ status: 429, code: "rate-limit", headers: { "retry-after": expect.any(String) } });
  } finally {
    await fresh.stop();
  }
});

const manyNodes = `${POD}extra: [&a [${"x,".repeat(999)}], ${"*a,".repeat(990)}]\n---\n`;

it.each([
  ["--preview-seconds", "1", "1 s"],
  ["--preview-memory", "48", "48 MiB"],
])("ends a small request that outgrows %s, and answers others meanwhile", async (flag, value, allowance) => {
  const strict = await startPodloom([flag, value]);
  try {
    const heavy = api(strict, "preview", { body: compositionOf(manyNodes.repeat(20)) });
    expect((await api(strict, "session")).status).toBe(200);
    expect(await heavy).toMatchObject({ status: 413, text: expect.stringContaining(allowance) });
    await expect
      .poll(async () => (await api(strict, "preview", { body: compositionOf() })).status, { timeout: 30_000 })
      .toBe(200);
  } finally {
    await strict.stop();
  }
});
