import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import which from "which";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { removeScratchFolders, runPodloom, scratchFolder, startPodloom } from "../../../scripts/local/podloom.ts";
import { startPostgres } from "../../../scripts/local/postgres.ts";
import { lacks } from "../../../scripts/local/programs.ts";
import { digest, randomToken } from "../src/auth/tokens.ts";
import { connect } from "../src/store/connect.ts";
import { LinkStore } from "../src/store/link-store.ts";
import { api, compositionOf, save, send } from "./support/client.ts";

const postgres = lacks("postgres") ? undefined : await startPostgres();
afterAll(async () => {
  await postgres?.stop();
  removeScratchFolders();
});

const fixture = (name: string) => new URL(`fixtures/${name}`, import.meta.url);
const FROZEN = readFileSync(fixture("link-1.jsonl"), "utf8");

const onSqlite = () => Promise.resolve({ dataDirectory: scratchFolder() });
const onPostgres = async () => ({ dataDirectory: scratchFolder(), databaseUrl: await postgres.createDatabase() });
const flagsOf = ({ dataDirectory, databaseUrl }) =>
  databaseUrl ? ["--database-url", databaseUrl] : ["--data-dir", dataDirectory];
const links = (direction: string, settings, input?: string) =>
  runPodloom(["links", direction, ...flagsOf(settings)], scratchFolder(), input);

async function serve(settings) {
  const server = await startPodloom([...flagsOf(settings), "--links-per-minute", "0", "--log-level", "info"]);
  onTestFinished(() => server.stop());
  return server;
}

function storeAt(settings) {
  const store = new LinkStore(settings);
  onTestFinished(() => store.close());
  return store;
}

const link = (details = {}) => ({
  id: randomToken(),
  owner: "one",
  author: "One",
  title: "",
  note: "",
  parent: null,
  deleteDigest: digest("token"),
  createdAt: Date.now(),
  expiresAt: null,
  composition: JSON.stringify(compositionOf("é\0😀")),
  ...details,
});

describe.each([["SQLite", onSqlite], ...(postgres ? [["PostgreSQL", onPostgres]] : [])])("%s", (_name, create) => {
  it("finds an owner's live links by every word, taken literally", async () => {
    const store = storeAt(await create());
    const [wanted, deleted] = [link({ title: "ÉTÉ", note: "100% it's" }), link({ title: "été 100%" })];
    const others = [
      link({ title: "été 1000" }),
      link({ ...wanted, id: "b", owner: "two" }),
      link({ ...wanted, id: "c", expiresAt: 1 }),
    ];
    for (const each of [wanted, deleted, ...others]) await store.save(each);
    await store.delete(deleted.id);
    expect(await store.list({ owner: "one", search: "100% été", limit: 9 })).toMatchObject([{ id: wanted.id }]);
    expect(await store.find(wanted.id)).toEqual({ ...wanted, version: 1, deletedAt: null });
  });

  it("erases the text of deleted and expired links", async () => {
    const store = storeAt(await create());
    const all = [link({ title: "a" }), link({ title: "b", expiresAt: 1 }), link({ title: "c", expiresAt: 2 ** 50 })];
    for (const each of all) await store.save(each);
    await store.delete(all[0].id);
    await store.eraseExpired();
    const erased = { title: "", composition: "" };
    expect(await Promise.all(all.map(({ id }) => store.find(id)))).toMatchObject([erased, erased, all[2]]);
  });

  it("imports all or nothing, never twice, and exports the same", async () => {
    const settings = await create();
    const refused = links("import", settings, `${FROZEN}{"format":2}\n`);
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringMatching(/line 2.*newer Podloom/) });
    expect(links("import", settings, FROZEN + FROZEN).stderr).toContain("imported: 1. Already in the store: 1.");
    expect(JSON.parse(links("export", settings).stdout)).toEqual(JSON.parse(FROZEN));
  });

  it("exports a link on one line, whatever it holds", async () => {
    const settings = await create();
    await storeAt(settings).save(link({ note: "a\nb\u2028c\u2029" }));
    const { stdout, stderr } = links("export", settings);
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^.*\n$/), "Links exported: 1.\n"]);
    expect(JSON.parse(stdout).note).toBe("a\nb\u2028c\u2029");
  });

  it("refuses a link and a database from a newer release, and leaves them", async () => {
    const settings = await create();
    const server = await serve(settings);
    const { id } = (await save(server)).json;
    const database = await connect(settings);
    onTestFinished(() => database.destroy());
    await sql`update links set version = 2`.execute(database);
    expect((await api(server, `links/${id}`)).code).toBe("link-too-new");
    await sql`insert into podloom_migrations values ('9999-later', '2099-01-01')`.execute(database);
    await expect(serve(settings)).rejects.toThrow("newer Podloom");
    expect((await sql`select id, version from links`.execute(database)).rows).toMatchObject([{ id, version: 2 }]);
  });

  it("loses no acknowledged link to 20 kills during concurrent saves", { timeout: 300_000 }, async () => {
    const settings = await create();
    const acknowledged = new Map<string, string>();
    for (let round = 0; round < 20; round++) {
      const server = await serve(settings);
      const before = acknowledged.size;
      const saveUntilKilled = async () => {
        for (;;) {
          const title = randomToken().toLowerCase();
          const answer = await save(server, { title }).catch(() => undefined);
          if (!answer) return;
          acknowledged.set(answer.json.id, title);
        }
      };
      const clients = Array.from({ length: 8 }, saveUntilKilled);
      await vi.waitUntil(() => acknowledged.size > before + round, { timeout: 30_000, interval: 1 });
      await server.stop("SIGKILL");
      await Promise.all(clients);
    }
    const store = storeAt(settings);
    for (const [id, title] of acknowledged) expect(await store.find(id)).toMatchObject({ title });
  });
});

it("opens the first release's SQLite file whole", async () => {
  const settings = await onSqlite();
  copyFileSync(fixture("release-1.db"), join(settings.dataDirectory, "podloom.db"));
  const server = await serve(settings);
  const { id, composition, title, note, createdAt } = JSON.parse(FROZEN);
  expect((await api(server, `links/${id}`)).json).toMatchObject({ composition, title, note, createdAt });
  const { spec } = (await api(server, "preview", { body: composition })).json.workloads[0].result;
  expect(spec).toMatchObject({
    initContainers: [{ name: "git-sync" }, { name: "git-sync" }],
    nodeSelector: { zone: "été" },
  });
});

it("leaves nothing of a deleted link in SQLite's files", async () => {
  const settings = await onSqlite();
  const [store, regretted] = [storeAt(settings), link({ composition: "regretted ".repeat(5000) })];
  const folder = settings.dataDirectory;
  // In a process of its own, because closing a file drops this process's locks on it.
  const holdsIt = () => spawnSync("grep", ["-q", "regretted", ...readdirSync(folder)], { cwd: folder }).status === 0;
  await store.save(regretted);
  expect(holdsIt()).toBe(true);
  await store.delete(regretted.id);
  expect(holdsIt()).toBe(false);
});

async function expectOutage(server, message: string) {
  const refused = await save(server);
  expect(refused).toMatchObject({ status: 503, code: "store-unavailable", text: expect.stringContaining(message) });
  expect((await api(server, "preview", { body: compositionOf() })).status).toBe(200);
  expect((await send(`${server.origin}/readyz`)).status).toBe(200);
}

it.skipIf(!which.sync("prlimit", { nothrow: true }))("outlasts a disk with no room", async () => {
  const server = await serve(await onSqlite());
  const { id } = (await save(server)).json;
  const limitFiles = (bytes: string) =>
    execFileSync("prlimit", [`--pid=${/"pid":(\d+)/.exec(server.output())[1]}`, `--fsize=${bytes}:`]);
  limitFiles("0");
  await expectOutage(server, "may be full");
  expect((await api(server, `links/${id}`)).status).toBe(200);
  limitFiles("unlimited");
  expect((await save(server)).status).toBe(201);
});

describe.skipIf(!postgres)("replicas", () => {
  it("migrate safely when they start at once", async () => {
    const settings = await onPostgres();
    const stores = Array.from({ length: 6 }, () => storeAt(settings));
    await Promise.all(stores.map((store) => store.save(link())));
    expect(await stores[0].list({ owner: "one", search: "", limit: 9 })).toHaveLength(6);
  });

  it("stay in service through an outage, become ready after one, and share their links", async () => {
    const settings = await onPostgres();
    const early = await serve(settings);
    const { id } = (await save(early)).json;
    await postgres.crash();
    await expectOutage(early, "not available");
    const late = await serve(settings);
    expect((await send(`${late.origin}/readyz`)).status).toBe(503);
    const patience = { timeout: 20_000 };
    await expect
      .poll(async () => (await send(`${early.origin}/metrics`)).text, patience)
      .toContain("podloom_database_up 0");
    await postgres.restart();
    await expect.poll(async () => (await send(`${late.origin}/readyz`)).status, patience).toBe(200);
    expect((await api(late, `links/${id}`)).status).toBe(200);
    expect((await save(early)).status).toBe(201);
  });
});
