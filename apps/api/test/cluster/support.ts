import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import express from "express";
import { generate } from "selfsigned";
import { onTestFinished } from "vitest";
import { clusterRouter } from "../../src/cluster/router.ts";

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return server.address().port;
}

/** A client of the routes under `base`. A body makes it a POST. */
export const clientOf =
  (base, headers = {}) =>
  async (route, query = {}, { body, signal } = {}) => {
    const response = await fetch(`${base}/${route}?${new URLSearchParams(query).toString()}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { ...headers, "content-type": "application/json" },
      signal,
    });
    return { status: response.status, ...(await response.json()) };
  };

export async function routesOn(access, options?) {
  const port = await listen(createServer(express().use(express.json(), clusterRouter(access, options))));
  return clientOf(`http://127.0.0.1:${port}`);
}

/** A folder that holds `files` until the test ends. Objects are written as JSON. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "podloom-kubeconfig-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content), { mode: 0o700 });
  }
  return folder;
}

/** A kubeconfig with one context. */
export const configOf = (cluster, user, name = "test") => ({
  "current-context": name,
  clusters: [{ name, cluster }],
  users: [{ name, user }],
  contexts: [{ name, context: { cluster: name, user: name } }],
});

export const kubeconfigFile = (cluster, user, files = {}) =>
  join(folderWith({ ...files, config: configOf(cluster, user) }), "config");

export const base64 = (text) => Buffer.from(text).toString("base64");

/** Signed by itself, and good for a loopback server or a client. */
export const certificateFor = (name) =>
  generate([{ name: "commonName", value: name }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: true },
      { name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] },
    ],
  });

/** A kubeconfig's `exec` for the script `plugin` beside it. */
export const EXEC = { apiVersion: "client.authentication.k8s.io/v1", command: "./plugin" };

/** A credential plugin that counts its runs in `runs`, and answers with the next of `statuses`. */
export const pluginGiving = (...statuses) => `#!${process.execPath}
const fs = require("node:fs");
fs.appendFileSync(__dirname + "/runs", "x");
const statuses = ${JSON.stringify(statuses)};
const status = statuses[fs.statSync(__dirname + "/runs").size - 1] ?? statuses.at(-1);
const { apiVersion, kind } = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
console.log(JSON.stringify({ apiVersion, kind, status: { expirationTimestamp: "2999-01-01T00:00:00Z", ...status } }));
`;
