import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { removeScratchFolders, runPodloom, scratchFolder, startPodloom } from "../../../scripts/local/podloom.ts";
import { api, bearer, compositionOf, POD, save, send } from "./support/client.ts";

const data = join(scratchFolder(), "data");
let server;
beforeAll(async () => {
  server = await startPodloom(["--data-dir", data, "--log-level", "info"]);
});
afterAll(async () => {
  await server.stop();
  removeScratchFolders();
});

describe("a preview", () => {
  it("gives the result and its provenance", async () => {
    const body = compositionOf(POD, [{ engine: "merge-patch", text: "metadata:\n  name: other" }]);
    const [workload] = (await api(server, "preview", { body })).json.workloads;
    expect(workload.result.metadata.name).toBe("other");
    expect(workload.provenance).toContainEqual(expect.objectContaining({ path: "/metadata/name", layer: 1, line: 2 }));
  });

  it.each([
    ["UTF-8", (text: string) => Buffer.from(text)],
    ["UTF-16LE", (text: string) => Buffer.from(text, "utf16le")],
    ["UTF-16BE", (text: string) => Buffer.from(text, "utf16le").swap16()],
  ])("is the same for %s with byte order marks and CRLF", async (_name, encode) => {
    const written = (spell: (text: string) => string) =>
      compositionOf(spell(POD), [
        { engine: "strategic-merge", text: spell("metadata:\n  annotations:\n    note: |\n      é\n      😀\n") },
        { engine: "json-patch", text: spell('[{"op": "add",\n "path": "/spec/hostname", "value": "a"}]\n') },
        { engine: "airflow", text: spell("spec:\n  containers: []\n  nodeName: >\n    b\n") },
      ]);
    const onWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const clean = await api(server, "preview", { body: written((text) => text) });
    const body = encode(onWindows(JSON.stringify(written(onWindows), null, 2)));
    expect(clean.status).toBe(200);
    expect((await api(server, "preview", { body })).json).toEqual(clean.json);
  });

  it("names the layer and line of a refusal", async () => {
    const body = compositionOf(POD, [{ engine: "merge-patch", text: "a: b\n\tc: d" }]);
    const answer = await api(server, "preview", { body });
    expect(answer).toMatchObject({ status: 422, json: { error: { code: "syntax", layer: 1, line: 2 } } });
  });
});

it("derives an override", async () => {
  const desired = { text: POD.replace(/^spec:\n/m, "spec:\n  hostname: h\n") };
  const { json } = await api(server, "derive", { body: { base: { text: POD }, desired, engine: "merge-patch" } });
  expect(json).toMatchObject({ text: "spec:\n  hostname: h\n", unreachable: [] });
});

describe("guards", () => {
  const body = compositionOf();
  it.each([
    ["preview", { body: "{" }, 400, "bad-request"],
    ["preview", { body: Buffer.from('"é"', "latin1") }, 400, "bad-request"],
    ["preview", { body: { version: 2 } }, 400, "bad-request"],
    ["preview", { body, headers: { "content-type": "text/plain" } }, 415, "not-json"],
    ["preview", { body, headers: { origin: "https://example.com" } }, 403, "foreign-origin"],
    ["preview", { body, headers: { origin: "http://127.0.0.1:1" } }, 403, "foreign-origin"],
    ["preview", { body, headers: { origin: "null" } }, 403, "foreign-origin"],
    ["preview", { method: "OPTIONS", headers: { origin: "https://example.com" } }, 403, "foreign-origin"],
    ["session", { headers: { host: "127.0.0.1.example.com" } }, 403, "wrong-host"],
    ["links/%E0", {}, 400, "bad-request"],
    ["links", {}, 401, "token-required"],
    ["cluster/contexts", {}, 401, "token-required"],
    ["cluster/contexts", { headers: bearer("guess") }, 401, "token-required"],
    ["nothing", {}, 404, "not-found"],
  ])("refuse %s with %j", async (path, options, status, code) => {
    const answer = await api(server, path, options);
    expect(answer).toMatchObject({ status, json: { error: { code, message: expect.any(String) } } });
    expect(answer.headers["access-control-allow-origin"]).toBeUndefined();
  });

  it("let the page's own requests through", async () => {
    expect((await api(server, "preview", { body, headers: { origin: server.origin } })).status).toBe(200);
    const headers = bearer(server.token);
    expect((await api(server, "cluster/contexts", { headers })).code).toBe("no-kubeconfig");
    expect((await api(server, "session", { headers })).json.features).toEqual({
      links: true,
      library: true,
      cluster: true,
    });
    expect((await api(server, "session")).json.features).toEqual({ links: true, library: false, cluster: false });
  });

  it.each(["healthz", "readyz", "metrics"])("let /%s be called by any name", async (path) => {
    expect((await send(`${server.origin}/${path}`, { headers: { host: "probe" } })).status).toBe(200);
  });
});

it("serves the page under a strict policy, and its assets compressed and for ever", async () => {
  const page = await send(`${server.origin}/s/any`);
  expect(page.headers["content-security-policy"]).toContain("default-src 'self'");
  const script = new URL(/<script[^>]* src="([^"]*assets[^"]*)"/.exec(page.text)[1], `${server.origin}/s/any`);
  const asset = await send(script.href, { headers: { "accept-encoding": "gzip" } });
  expect(asset.headers).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
});

it("describes requests by the schemas that validate them", async () => {
  const { paths } = (await api(server, "openapi.json")).json;
  const { schema } = paths["/api/v1/links"].post.requestBody.content["application/json"];
  expect(schema).toMatchObject({ required: ["composition"], properties: { title: { maxLength: 200 } } });
  expect(paths["/api/v1/cluster/workloads"].get.parameters.slice(0, 2)).toMatchObject([
    { name: "context", required: true },
    { name: "namespace", required: false },
  ]);
});

it("keeps bodies, tokens and link ids out of logs and metrics, and its files private", async () => {
  const { id, deleteToken } = (await save(server, { title: "Quarterly" }, bearer(server.token))).json;
  await send(`${server.origin}/s/${id}`);
  await api(server, `links/${id}`, { method: "DELETE", headers: { "x-delete-token": deleteToken } });
  await vi.waitFor(() =>
    expect(server.output()).toContain('"method":"DELETE","route":"/api/v1/links/:id","status":204'),
  );
  const written = server.output().replace(server.url, "") + (await send(`${server.origin}/metrics`)).text;
  for (const secret of [id, deleteToken, server.token, "Quarterly"]) expect(written).not.toContain(secret);
  for (const name of [".", ...readdirSync(data)]) expect(statSync(join(data, name)).mode & 0o077).toBe(0);
});

describe("starting", () => {
  it("takes every flag from the environment too", () => {
    const help = runPodloom(["serve", "--help"], scratchFolder()).stdout;
    const flags = help.match(/(?<=^ {2}--)[\w-]+/gm);
    expect(flags).toContain("database-url");
    for (const flag of flags) expect(help).toContain(`PODLOOM_${flag.toUpperCase().replaceAll("-", "_")}`);
  });

  it.each([
    [() => ["--port", new URL(server.origin).port], "already in use"],
    [() => ["--host", "0.0.0.0"], "--oidc-issuer"],
    [() => ["--public-url", "https://podloom.example.com"], "needs sign-in"],
    [() => ["--trusted-proxies", "10.0.0.0/33"], "addresses and ranges"],
    [() => ["--allowed-groups", "platform"], "Sign-in also needs --oidc-issuer"],
  ])("is refused with advice (%#)", (flags, advice) => {
    const outcome = runPodloom(["serve", "--no-open", ...flags()], scratchFolder());
    expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
  });
});

it("answers a request that is under way at SIGTERM, and then exits", async () => {
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const slow = request(`${server.origin}/api/v1/links`, { method: "POST", headers });
  await once(slow, "continue");
  const exit = server.stop("SIGTERM");
  await vi.waitFor(() => expect(send(`${server.origin}/healthz`)).rejects.toThrow("ECONNREFUSED"), 10_000);
  const [response] = await once(slow.end(JSON.stringify({ composition: compositionOf() })), "response");
  expect(response.resume().statusCode).toBe(201);
  expect(await exit).toBe(0);
});
