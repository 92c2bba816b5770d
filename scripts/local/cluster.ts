import { type ChildProcess, spawn } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import getPort from "get-port";
import { programPath } from "./programs.ts";

const START_TIMEOUT_MS = 180_000;

export interface ClusterOptions {
  /** Users beside `admin`. They have no rights until a binding grants some. */
  users?: readonly string[];
  /** The namespace of every context. */
  namespace?: string;
  /** More kube-apiserver flags, given the folder that holds the cluster's files. */
  flags?: (directory: string) => string[];
}

export interface ClusterAnswer {
  status: number;
  headers: IncomingMessage["headers"];
  body: string;
}

export interface LocalCluster {
  url: string;
  directory: string;
  certificateAuthority: string;
  /** Has one context per user, named after the user. The current one is `admin`. */
  kubeconfig: string;
  /** Sends a request as `admin`. */
  send(method: string, path: string, body?: string, contentType?: string): Promise<ClusterAnswer>;
  stop(): Promise<void>;
}

/** A real etcd and kube-apiserver on loopback. There are no nodes, so pods are stored but never run. */
export async function startCluster({
  users = [],
  namespace = "default",
  flags,
}: ClusterOptions = {}): Promise<LocalCluster> {
  const directory = mkdtempSync(join(tmpdir(), "podloom-cluster-"));
  const write = (name: string, content: string): string => {
    writeFileSync(join(directory, name), content, { mode: 0o600 });
    return join(directory, name);
  };
  const freeUrl = async (scheme: string): Promise<string> =>
    `${scheme}://127.0.0.1:${await getPort({ host: "127.0.0.1" })}`;
  const [url, store, peer] = [await freeUrl("https"), await freeUrl("http"), await freeUrl("http")];

  const adminToken = randomUUID();
  const accounts = [
    { name: "admin", token: adminToken, group: "system:masters" },
    ...users.map((name) => ({ name, token: randomUUID(), group: "users" })),
  ];
  const tokens = write("tokens.csv", accounts.map((a) => `${a.token},${a.name},${a.name},${a.group}\n`).join(""));
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const signingKey = write("signing.key", String(privateKey.export({ type: "pkcs1", format: "pem" })));
  const certificateAuthority = join(directory, "certs", "apiserver.crt");

  const children: ChildProcess[] = [];
  const launch = (program: "etcd" | "kube-apiserver", args: string[]): void => {
    const log = openSync(join(directory, `${program}.log`), "w");
    children.push(spawn(programPath("cluster", program), args, { stdio: ["ignore", log, log] }));
  };
  const kill = (): void => children.forEach((child) => child.kill("SIGKILL"));
  const running = (): ChildProcess[] => children.filter((child) => child.exitCode === null && !child.signalCode);
  process.once("exit", kill);

  launch("etcd", [
    `--data-dir=${join(directory, "etcd")}`,
    `--listen-client-urls=${store}`,
    `--advertise-client-urls=${store}`,
    `--listen-peer-urls=${peer}`,
    `--initial-advertise-peer-urls=${peer}`,
    `--initial-cluster=default=${peer}`,
    "--unsafe-no-fsync",
  ]);
  launch("kube-apiserver", [
    `--etcd-servers=${store}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    `--secure-port=${new URL(url).port}`,
    `--cert-dir=${join(directory, "certs")}`,
    "--endpoint-reconciler-type=none",
    "--service-cluster-ip-range=10.0.0.0/24",
    `--token-auth-file=${tokens}`,
    "--authorization-mode=RBAC",
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
    "--service-account-issuer=https://127.0.0.1",
    "--allow-privileged",
    // No controller runs here to make the default account that this plugin requires.
    "--disable-admission-plugins=ServiceAccount",
    ...(flags?.(directory) ?? []),
  ]);

  const agent = new Agent({ keepAlive: true });
  const send: LocalCluster["send"] = async (method, path, body, contentType = "application/json") => {
    const headers = { authorization: `Bearer ${adminToken}`, "content-type": contentType };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url + path, { method, headers, agent, ca: readFileSync(certificateAuthority) }, resolve)
        .on("error", reject)
        .end(body);
    });
    return { status: response.statusCode ?? 0, headers: response.headers, body: await text(response) };
  };
  const stop = async (): Promise<void> => {
    const exits = running().map((child) => once(child, "exit"));
    agent.destroy();
    kill();
    process.off("exit", kill);
    await Promise.all(exits);
    rmSync(directory, { recursive: true, force: true });
  };

  const deadline = Date.now() + START_TIMEOUT_MS;
  const answers = async (path: string): Promise<boolean> =>
    (await send("GET", path).catch(() => undefined))?.status === 200;
  while (!(await answers("/readyz")) || !(await answers("/api/v1/namespaces/default"))) {
    if (Date.now() > deadline || running().length < children.length) {
      kill();
      throw new Error(`The API server did not start. Its log is in ${directory}.`);
    }
    await sleep(200);
  }

  const config = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": "admin",
    clusters: [{ name: "local", cluster: { server: url, "certificate-authority": certificateAuthority } }],
    users: accounts.map(({ name, token }) => ({ name, user: { token } })),
    contexts: accounts.map(({ name }) => ({ name, context: { cluster: "local", user: name, namespace } })),
  };
  return { url, directory, certificateAuthority, kubeconfig: write("kubeconfig", JSON.stringify(config)), send, stop };
}
