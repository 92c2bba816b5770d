import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startCluster } from "../../../scripts/local/cluster.ts";
import { startIdentityProvider } from "../../../scripts/local/identity-provider.ts";
import { isolated, removeScratchFolders, scratchFolder, startPodloom } from "../../../scripts/local/podloom.ts";
import { lacks, programPath } from "../../../scripts/local/programs.ts";
import { api, bearer, compositionOf, POD, save, send } from "./support/client.ts";
import { Visitor } from "./support/visitor.ts";

const TOKEN_SECONDS = 4;
const users = {
  author: {},
  reader: {},
  outsider: { email: "outsider@example.org" },
  contractor: {
    email: "contractor@example.org",
    groups: ["platform", ...Array.from({ length: 300 }, (_, n) => `group-number-${n}`)],
  },
};
const [port, securePort] = [await getPort({ host: "127.0.0.1" }), await getPort({ host: "127.0.0.1" })];
const origin = `http://127.0.0.1:${port}`;
const server = { origin };
let provider, cluster, podloom;

beforeAll(async () => {
  provider = await startIdentityProvider({ origins: [origin], users, tokenSeconds: TOKEN_SECONDS });
  cluster = lacks("cluster") ? undefined : await startCluster({ flags: () => provider.apiServerFlags });
  const flags = ["--port", String(port), "--public-url", origin, "--allowed-groups", "platform"];
  // This file holds the administrator's token too, which must never be used.
  podloom = await startPodloom(cluster ? [...flags, "--clusters", cluster.kubeconfig] : flags, provider.environment);
});
afterAll(async () => {
  await Promise.all([podloom?.stop(), cluster?.stop(), provider?.stop()]);
  removeScratchFolders();
});

const as = async (user: string, changes = {}) => bearer(await provider.tokenFor(user, changes));
async function signedIn(user: string, path = "/auth/sign-in") {
  const visitor = new Visitor(provider.certificateAuthority);
  return { visitor, landed: await visitor.signIn(origin + path, user) };
}
const userOf = async (visitor: Visitor) => (await visitor.send(`${origin}/api/v1/session`)).json.user;

describe("a browser", () => {
  it("signs in on its way to a colleague's link, which it can open and not delete", async () => {
    const { id } = (await save(server, {}, await as("author"))).json;
    const { visitor, landed } = await signedIn("reader", `/s/${id}`);
    const link = `${origin}/api/v1/links/${id}`;
    expect(landed.url).toBe(`${origin}/s/${id}`);
    expect((await visitor.send(link)).json).toMatchObject({ author: "author", mine: false });
    expect((await visitor.send(`${origin}/api/v1/links`)).json.links).toEqual([]);
    expect((await visitor.send(link, { method: "DELETE" })).status).toBe(403);
    expect((await send(link, { method: "DELETE", headers: await as("author") })).status).toBe(204);
  });

  it("arrives at each of two links that it opened before signing in", async () => {
    const visitor = new Visitor(provider.certificateAuthority);
    const begin = async (path: string) =>
      (await visitor.send(`${origin}/auth/sign-in?return=${path}`)).headers.location;
    const [first, second] = [await begin("/s/first"), await begin("/s/second")];
    expect((await visitor.signIn(first, "reader")).url).toBe(`${origin}/s/first`);
    expect((await visitor.signIn(second, "reader")).url).toBe(`${origin}/s/second`);
  });

  it("signs in through a provider that offers only what the standard requires", async () => {
    const own = `http://127.0.0.1:${await getPort({ host: "127.0.0.1" })}`;
    const minimal = await startIdentityProvider({ origins: [own], users, minimal: true });
    const flags = ["--port", new URL(own).port, "--public-url", own, "--allowed-groups", "platform"];
    const other = await startPodloom(flags, minimal.environment);
    onTestFinished(() => Promise.all([other.stop(), minimal.stop()]));
    const nameOf = async (user: string) => {
      const visitor = new Visitor(minimal.certificateAuthority);
      await visitor.signIn(`${own}/auth/sign-in`, user);
      return (await visitor.send(`${own}/api/v1/session`)).json.user?.email;
    };
    expect(await Promise.all(["author", "contractor", "outsider"].map(nameOf))).toEqual([
      "author@example.com",
      "contractor@example.org",
      undefined,
    ]);
  });

  it("is never sent on to another site", async () => {
    const visitor = new Visitor(provider.certificateAuthority);
    const { url } = await visitor.signIn(`${origin}/auth/sign-in?return=//127.0.0.1:${securePort}/`, "reader");
    expect(url).toBe(`${origin}/`);
  });

  it("is admitted by a group, however long its token, and not without one", async () => {
    expect(await userOf((await signedIn("contractor")).visitor)).toMatchObject({ name: "contractor" });
    const { visitor, landed } = await signedIn("outsider");
    expect([landed.status, await userOf(visitor)]).toEqual([403, null]);
  });

  it("stays signed in when its token expires, until it signs out", async () => {
    const [{ visitor }, leaver] = [await signedIn("author"), (await signedIn("reader")).visitor];
    const copied = { cookie: leaver.cookiesFor(origin) };
    expect((await leaver.send(`${origin}/api/v1/sign-out`, { body: {} })).json.url).toContain(provider.issuer);
    expect(await userOf(leaver)).toBeNull();
    await sleep(TOKEN_SECONDS * 1000);
    expect(await userOf(visitor)).toEqual({ name: "author", email: "author@example.com" });
    expect((await api(server, "links", { headers: copied })).status).toBe(401);
  });

  it("is known to every replica that has the same secret", async () => {
    const headers = { cookie: (await signedIn("author")).visitor.cookiesFor(origin) };
    const userAt = async (environment = {}) => {
      const own = String(await getPort({ host: "127.0.0.1" }));
      const replica = await startPodloom(["--port", own, "--public-url", origin], {
        ...provider.environment,
        ...environment,
      });
      onTestFinished(() => replica.stop());
      return (await api({ origin: `http://127.0.0.1:${own}` }, "session", { headers })).json.user?.name;
    };
    expect([await userAt(), await userAt({ PODLOOM_SESSION_SECRET: "x".repeat(32) })]).toEqual(["author", undefined]);
  });

  it("cannot finish a sign-in that it did not start, or change its cookie", async () => {
    expect((await send(`${origin}/auth/callback?code=a&state=b`)).code).toBe("sign-in-failed");
    const cookie = (await signedIn("author")).visitor.cookiesFor(origin).replace(/(\.\.[\w-]+\.)/, "$1AAAA");
    expect((await api(server, "links", { headers: { cookie } })).status).toBe(401);
  });

  it("gets PKCE, and cookies that only this host reads over HTTPS", async () => {
    const flags = ["--port", String(securePort), "--public-url", "https://podloom.example.com"];
    const secure = await startPodloom(flags, provider.environment);
    const url = `http://127.0.0.1:${securePort}/auth/sign-in`;
    const [{ headers }, byAddress] = [await send(url, { headers: { host: "podloom.example.com" } }), await send(url)];
    await secure.stop();
    expect(headers.location).toContain("code_challenge_method=S256");
    expect(headers["set-cookie"][0]).toMatch(/^__Host-.*; HttpOnly; Secure; SameSite=Lax$/);
    expect(byAddress.code).toBe("wrong-host");
  });
});

describe("a script", () => {
  const preview = (headers = {}) => api(server, "preview", { body: compositionOf(), headers });

  it("needs a token for everything but the session", async () => {
    expect((await preview(await as("author"))).status).toBe(200);
    for (const path of ["links", "links/any", "cluster/contexts"]) expect((await api(server, path)).status).toBe(401);
    expect([(await preview()).status, (await save(server)).status]).toEqual([401, 401]);
    expect((await api(server, "session")).json).toMatchObject({ mode: "team", user: null, features: { links: false } });
  });

  it.each([
    [{ exp: 1 }, 401],
    [{ exp: undefined }, 401],
    [{ aud: "another" }, 401],
    [{ iss: "https://example.com" }, 401],
    [{ email_verified: false }, 403],
    [{ email: "a@example.com@example.org" }, 403],
  ])("is refused with %o", async (changes, status) => {
    expect((await preview(await as("author", changes))).status).toBe(status);
  });

  it("is refused with a forged token", async () => {
    const [header, , signature] = (await provider.tokenFor("reader")).split(".");
    const [, claims] = (await provider.tokenFor("author")).split(".");
    const unsigned = `${Buffer.from('{"alg":"none"}').toString("base64url")}.${claims}.`;
    for (const token of [`${header}.${claims}.${signature}`, unsigned, "junk"]) {
      expect((await preview(bearer(token))).status).toBe(401);
    }
  });
});

describe.skipIf(lacks("cluster") || lacks("clients"))("a real API server", () => {
  const kubectl = (command: string, input?: string, ...more: string[]) =>
    execFileSync(
      programPath("clients", "kubectl"),
      [`--kubeconfig=${cluster.kubeconfig}`, ...command.split(" "), ...more],
      {
        env: isolated(scratchFolder()),
        encoding: "utf8",
        stdio: "pipe",
        input,
      },
    );

  it("shows each user only what RBAC grants", async () => {
    kubectl("create -f -", POD);
    kubectl("create role pods --verb=get,list --resource=pods");
    kubectl("create rolebinding pods --role=pods --user=author@example.com");
    const url = `${origin}/api/v1/cluster/workload?context=local&kind=Pod&namespace=default&name=web`;
    const { visitor } = await signedIn("author");
    await expect.poll(async () => (await visitor.send(url)).text, { timeout: 30_000 }).toContain("image: app");
    expect((await send(url, { headers: await as("author") })).status).toBe(200);
    expect((await (await signedIn("reader")).visitor.send(url)).code).toBe("forbidden");
  });

  it("admits the pods of deploy/ under the restricted profile", () => {
    kubectl("apply -k", undefined, fileURLToPath(new URL("../../../deploy", import.meta.url)));
    const { spec } = JSON.parse(kubectl("get deployment podloom -n podloom -o json")).spec.template;
    const create = (changes = {}) =>
      kubectl(
        "create -n podloom --dry-run=server -f -",
        JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "a" }, spec: { ...spec, ...changes } }),
      );
    expect(create()).toContain("created");
    expect(() => create({ securityContext: {} })).toThrow("restricted");
  });
});
