import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { kubeconfigAccess, userTokenAccess } from "../../src/cluster/router.ts";
import { base64, configOf, EXEC, kubeconfigFile, pluginGiving, routesOn } from "./support.ts";

export function credentialSuite(shared) {
  const cluster = () => ({ server: shared.cluster.url, "certificate-authority": shared.cluster.certificateAuthority });
  const tokenOf = (user) =>
    JSON.parse(readFileSync(shared.cluster.kubeconfig, "utf8")).users.find(({ name }) => name === user).user.token;
  const list = (call) => call("workloads", { context: "test", namespace: "shop" });

  /** Only `reader` gets these rows and no namespaces. */
  async function expectReader(call) {
    expect((await list(call)).rows).toHaveLength(5);
    expect((await call("namespaces", { context: "test" })).status).toBe(403);
  }

  test.each([
    ["a token file", () => [{ tokenFile: "token" }, { token: `${tokenOf("reader")}\n` }]],
    [
      "a client certificate",
      ({ cert, private: key }) => [{ "client-certificate": "crt", "client-key-data": base64(key) }, { crt: cert }],
    ],
    ["a plugin's token", () => [{ exec: EXEC }, { plugin: pluginGiving({ token: tokenOf("reader") }) }]],
    [
      "a plugin's certificate",
      ({ cert, private: key }) => [
        { exec: EXEC },
        { plugin: pluginGiving({ clientCertificateData: cert, clientKeyData: key }) },
      ],
    ],
    ["impersonation", () => [{ token: tokenOf("admin"), as: "reader", "as-groups": ["users"] }]],
  ])("%s", async (_name, credential) => {
    await expectReader(await routesOn(kubeconfigAccess(kubeconfigFile(cluster(), ...credential(shared.certificate)))));
  });

  test("a plugin runs again only when its token is refused", async () => {
    const file = kubeconfigFile(
      cluster(),
      { exec: EXEC },
      { plugin: pluginGiving({ token: "revoked" }, { token: tokenOf("reader") }) },
    );
    await expectReader(await routesOn(kubeconfigAccess(file)));
    expect(readFileSync(join(dirname(file), "runs"), "utf8")).toBe("xx");
  });

  test("an expired token is told, and a new login needs no restart", async () => {
    const file = kubeconfigFile(cluster(), { token: "no-longer-valid" });
    const call = await routesOn(kubeconfigAccess(file));
    expect(await list(call)).toMatchObject({
      status: 502,
      error: { code: "credential-refused", message: expect.stringContaining("Log in") },
    });
    writeFileSync(file, JSON.stringify(configOf(cluster(), { token: tokenOf("reader") })));
    await expectReader(call);
  });

  test("a team's server acts as the signed-in user, whatever credentials its file holds", async () => {
    const file = kubeconfigFile(cluster(), { token: tokenOf("admin") });
    await expectReader(await routesOn(userTokenAccess(file, () => tokenOf("reader"))));
    expect((await list(await routesOn(userTokenAccess(file, () => undefined)))).error.code).toBe("credential-failed");
  });
}
