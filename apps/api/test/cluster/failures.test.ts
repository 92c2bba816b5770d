// What a real API server cannot be made to do on cue, from small servers on loopback.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer as createPlainServer } from "node:http";
import { createServer } from "node:https";
import { delimiter, join } from "node:path";
import getPort from "get-port";
import { afterEach, describe, expect, test, vi } from "vitest";
import { kubeconfigAccess, userTokenAccess } from "../../src/cluster/router.ts";
import { base64, certificateFor, configOf, EXEC, folderWith, kubeconfigFile, listen, routesOn } from "./support.ts";

const TOKEN = "token-that-must-not-leak";
const context = "test";
const { cert, private: key } = await certificateFor("mock");

const namespaces = (names, metadata = {}) => ({ metadata, items: names.map((name) => ({ metadata: { name } })) });
const status = (message, metadata = {}) => ({ kind: "Status", message, metadata });

/** A server that gives `replies` in turn, repeats the last, and hangs when there are none. */
async function mock(...replies) {
  const requests = [];
  const server = createServer({ cert, key }, (request, response) => {
    const [code, body, headers] = replies[requests.length] ?? replies.at(-1) ?? [];
    requests.push(request);
    if (code) response.writeHead(code, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  const cluster = { server: `https://127.0.0.1:${await listen(server)}`, "certificate-authority-data": base64(cert) };
  return { server, cluster, requests };
}

const routesFor = (cluster, user = { token: TOKEN }, files = {}, options = {}) =>
  routesOn(kubeconfigAccess(kubeconfigFile(cluster, user, files)), options);

function expectFailure(answer, code, message) {
  expect(answer.error).toEqual({ code, message: expect.stringMatching(message) });
  expect(answer.error.message).not.toContain(TOKEN);
}

afterEach(() => vi.unstubAllEnvs());

describe("the kubeconfig", () => {
  test("when there is none, nothing is contacted", async () => {
    const { cluster, requests } = await mock([200, namespaces([])]);
    vi.stubEnv("HOME", folderWith({}));
    vi.stubEnv("KUBECONFIG", "");
    vi.stubEnv("KUBERNETES_SERVICE_HOST", "127.0.0.1");
    vi.stubEnv("KUBERNETES_SERVICE_PORT", new URL(cluster.server).port);
    const call = await routesOn(kubeconfigAccess(undefined));
    expectFailure(await call("contexts"), "no-kubeconfig", /--kubeconfig/);
    expectFailure(await call("namespaces", { context: "inClusterContext" }), "no-kubeconfig", /\.kube/);
    expect(requests).toEqual([]);
  });

  test("is the flag's, else $KUBECONFIG's files with the first winning, else the home folder's", async () => {
    const { cluster, requests } = await mock([200, namespaces([])]);
    const home = folderWith({
      a: configOf(cluster, { token: "first" }, "a"),
      again: configOf(cluster, { token: "second" }, "a"),
      b: configOf(cluster, {}, "b"),
    });
    mkdirSync(join(home, ".kube"));
    writeFileSync(join(home, ".kube/config"), JSON.stringify(configOf(cluster, {}, "home")));
    vi.stubEnv("HOME", home);
    vi.stubEnv("KUBECONFIG", ["a", "missing", "again", "b"].map((name) => join(home, name)).join(delimiter));
    const call = await routesOn(kubeconfigAccess(undefined));
    const contexts = ["a", "b"].map((name) => ({ name, cluster: name, namespace: "default" }));
    expect(await call("contexts")).toEqual({ status: 200, current: "a", contexts });
    expect(requests).toEqual([]);
    await call("namespaces", { context: "a" });
    expect(requests[0].headers.authorization).toBe("Bearer first");
    expect((await kubeconfigAccess(join(home, "b")).contexts()).current).toBe("b");
    vi.stubEnv("KUBECONFIG", "");
    expect((await call("contexts")).current).toBe("home");
    expectFailure(await call("namespaces", { context: "a" }), "unknown-context", /home/);
  });

  test("when it does not parse, only the line is told", async () => {
    const folder = folderWith({ config: `users:\n- user:\n    token: "${TOKEN}" x\n` });
    const call = await routesOn(kubeconfigAccess(join(folder, "config")));
    expectFailure(await call("contexts"), "bad-kubeconfig", /line 3/);
  });

  test("no credential goes over plain HTTP", async () => {
    const seen = [];
    const proxy = createPlainServer((request, response) => {
      seen.push(request.headers.authorization);
      response.end(JSON.stringify(namespaces(["a"])));
    });
    const cluster = { server: `http://127.0.0.1:${await listen(proxy)}` };
    expect((await (await routesFor(cluster))("namespaces", { context })).namespaces).toEqual(["a"]);
    const team = await routesOn(userTokenAccess(kubeconfigFile(cluster, {}), () => TOKEN));
    expectFailure(await team("namespaces", { context }), "bad-kubeconfig", /HTTPS/);
    expect(seen).toEqual([undefined]);
  });
});

describe("a credential plugin", () => {
  test.each([
    ["fails", { plugin: `#!/bin/sh\necho ${TOKEN} >&2; exit 1` }, /Log in again/],
    ["prints no JSON", { plugin: `#!/bin/sh\necho ${TOKEN}` }, /Log in again/],
    ["is missing", {}, /ENOENT.*Install it/],
    ["hangs", { plugin: "#!/bin/sh\nexec sleep 2" }, /did not finish/],
  ])("that %s", async (name, files, message) => {
    const call = await routesFor(
      (await mock()).cluster,
      { exec: EXEC },
      files,
      name === "hangs" ? { timeoutMs: 50 } : {},
    );
    expectFailure(await call("namespaces", { context }), "credential-failed", message);
  });
});

describe("a server", () => {
  test("that cannot be reached", async () => {
    const call = await routesFor({ server: `https://user:${TOKEN}@127.0.0.1:${await getPort()}` });
    expectFailure(await call("workloads", { context }), "unreachable", /ECONNREFUSED.*VPN/);
  });

  test("with a certificate that is not trusted gets no request", async () => {
    const { cluster, requests } = await mock([200, namespaces([])]);
    expectFailure(
      await (
        await routesFor({ server: cluster.server })
      )("namespaces", { context }),
      "bad-certificate",
      /certificate-authority/,
    );
    const lax = kubeconfigFile({ server: cluster.server, "insecure-skip-tls-verify": true }, {});
    expectFailure(
      await (
        await routesOn(userTokenAccess(lax, () => TOKEN))
      )("namespaces", { context }),
      "bad-certificate",
      /trusted/,
    );
    expect(requests).toEqual([]);
  });

  test("that hangs", async () => {
    const call = await routesFor((await mock()).cluster, undefined, {}, { timeoutMs: 200 });
    expectFailure(await call("workloads", { context }), "timeout", /0.2 s/);
  });

  test("is let go when the page stops waiting", async () => {
    const { server, cluster } = await mock();
    const call = await routesFor(cluster, undefined, {}, { timeoutMs: 600_000 });
    const page = new AbortController();
    const answer = call("namespaces", { context }, { signal: page.signal }).catch((error) => error.name);
    const [, response] = await once(server, "request");
    page.abort();
    await once(response, "close");
    expect(await answer).toBe("AbortError");
  });

  test("that is busy is asked again when it says", async () => {
    const { cluster, requests } = await mock([429, "", { "retry-after": "0" }], [200, namespaces(["a"])]);
    expect((await (await routesFor(cluster))("namespaces", { context })).namespaces).toEqual(["a"]);
    expect(requests).toHaveLength(2);
  });

  test("whose paging token has expired goes on with the one it offers", async () => {
    const { cluster, requests } = await mock(
      [200, namespaces(["a"], { continue: "old" })],
      [410, status("expired", { continue: "new" })],
      [200, namespaces(["b"])],
    );
    expect((await (await routesFor(cluster))("namespaces", { context })).namespaces).toEqual(["a", "b"]);
    expect(requests[2].url).toContain("continue=new");
  });

  test.each([
    ["stays busy", [429, "", { "retry-after": "0" }], "throttled", /Try again/, 4],
    ["asks for a long wait", [429, "", { "retry-after": "120" }], "throttled", /120 s/, 1],
    ["offers no new paging token", [410, status("expired")], "list-expired", /Load it again/, 1],
    ["repeats the token", [500, status(`bad header Bearer ${TOKEN}`)], "cluster-error", /bad header/, 1],
    ["redirects", [302, "", { location: "/login" }], "cluster-error", /302/, 1],
    ["is a login page", [200, "<html>"], "cluster-error", /not from a Kubernetes API server/, 1],
  ])("that %s", async (_name, reply, code, message, count) => {
    const { cluster, requests } = await mock(reply);
    expectFailure(await (await routesFor(cluster))("namespaces", { context }), code, message);
    expect(requests).toHaveLength(count);
  });
});

test.each([
  ["workload", { kind: "Pod", namespace: "shop", name: "../secrets/web" }],
  ["workload", { kind: "Pod", namespace: "shop", name: ".." }],
  ["workload", { kind: "Pod", namespace: "shop", name: "" }],
  ["workload", { kind: "Pod", namespace: "shop/secrets/web?", name: "web" }],
  ["workload", { kind: "Secret", namespace: "shop", name: "web" }],
  ["workloads", { namespace: "%2e%2e" }],
  ["workloads", { limit: "0" }],
  ["manifests", { kinds: "secrets" }],
  ["manifests", { continue: Buffer.from('[["secrets","x"]]').toString("base64url") }],
])("%s with %o is refused before any request", async (route, query) => {
  const { cluster, requests } = await mock([200, namespaces([])]);
  expect(await (await routesFor(cluster))(route, { context, ...query })).toMatchObject({
    status: 400,
    error: { code: "bad-request" },
  });
  expect(requests).toEqual([]);
});
