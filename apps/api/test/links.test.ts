import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { removeScratchFolders, startPodloom } from "../../../scripts/local/podloom.ts";
import { api, bearer, compositionOf, POD, save } from "./support/client.ts";

let server;
beforeAll(async () => {
  server = await startPodloom(["--links-per-minute", "0"]);
});
afterAll(async () => {
  await server.stop();
  removeScratchFolders();
});

const open = (id: string) => api(server, `links/${id}`);
const withPassword = compositionOf(`${POD}password: Zq7rT2xw9K\ntoken: public-sample\n`);

it("restores a composition with its options, selection and details", async () => {
  const layer = { name: "team", engine: "airflow", text: "{}", enabled: false, options: { initContainers: "append" } };
  const composition = { ...compositionOf(POD, [layer]), view: { field: "/metadata/name" } };
  const details = { composition, title: "Título", note: "Look here", parent: (await save(server)).json.id };
  const saved = await save(server, details);
  expect(saved).toMatchObject({ status: 201, json: { url: `${server.origin}/s/${saved.json.id}`, masked: [] } });
  expect(Buffer.from(saved.json.id, "base64url")).toHaveLength(16);
  expect((await open(saved.json.id)).json).toMatchObject({ ...details, mine: false });
});

describe("the server's masking", () => {
  it("covers the title, and never repeats a value", async () => {
    const saved = await save(server, { composition: withPassword, title: "Use Zq7rT2xw9K" });
    const opened = await open(saved.json.id);
    expect(saved.json.masked).toMatchObject([{ layer: 0, line: 7 }, { line: 8 }]);
    expect(opened.json.title).toBe("Use __MASKED_1__");
    expect(saved.text + opened.text).not.toMatch(/Zq7rT2xw9K|public-sample/);
  });

  it("spares what the user keeps", async () => {
    const { masked } = (await save(server, { composition: withPassword })).json;
    const { id } = (await save(server, { composition: withPassword, keep: [masked[1].id] })).json;
    expect((await open(id)).json.composition.base.text).toBe(`${POD}password: __MASKED_1__\ntoken: public-sample\n`);
  });

  it("saves text that does not parse only when the user confirms", async () => {
    const composition = compositionOf(POD, [{ engine: "merge-patch", text: "a: [", enabled: false }]);
    expect(await save(server, { composition })).toMatchObject({
      status: 422,
      json: { error: { code: "unparsed", layer: 1 } },
    });
    expect((await save(server, { composition, allowUnparsed: true })).status).toBe(201);
  });
});

it.each([
  { title: "a\0b" },
  { title: "\ud800" },
  { parent: "../x" },
  { expiresAt: "2001-01-01T00:00:00Z" },
  { composition: 1 },
])("refuses to save with %j", async (details) => expect((await save(server, details)).status).toBe(400));

it("deletes a link by its token, or for whoever launched the server", async () => {
  const [first, second] = [(await save(server)).json, (await save(server)).json];
  const remove = (id: string, headers = {}) => api(server, `links/${id}`, { method: "DELETE", headers });
  expect((await remove(first.id)).status).toBe(403);
  expect((await remove(first.id, { "x-delete-token": second.deleteToken })).status).toBe(403);
  expect((await remove(first.id, { "x-delete-token": first.deleteToken })).status).toBe(204);
  expect((await remove(second.id, bearer(server.token))).status).toBe(204);
  expect(await open(first.id)).toMatchObject({ status: 404, code: "link-deleted" });
});

it("tells an expired link from an unknown one", async () => {
  const { id } = (await save(server, { expiresAt: new Date(Date.now() + 2000) })).json;
  await expect.poll(async () => (await open(id)).code, { timeout: 10_000 }).toBe("link-expired");
  expect(await open("unknown")).toMatchObject({ status: 404, code: "link-not-found" });
});

it("lists links a page at a time", async () => {
  const saved = await Promise.all(Array.from({ length: 51 }, () => save(server, { title: "Paged" })));
  const list = async (query: string) => (await api(server, `links?${query}`, { headers: bearer(server.token) })).json;
  const first = await list("search=paged");
  const second = await list(`search=paged&after=${first.next}`);
  expect([first.links.length, second.links.length, second.next]).toEqual([50, 1, null]);
  expect(new Set([...first.links, ...second.links].map(({ id }) => id))).toEqual(
    new Set(saved.map(({ json }) => json.id)),
  );
});
