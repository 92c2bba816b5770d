import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import getPort from "get-port";
import pg from "pg";
import { programPath } from "./programs.ts";

interface LocalPostgres {
  /** The URL of a new, empty database. */
  createDatabase(): Promise<string>;
  /** Ends the server as a crash would, and keeps its files. */
  crash(): Promise<void>;
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

async function query(url: string, statement: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** A real PostgreSQL on loopback. */
export async function startPostgres(): Promise<LocalPostgres> {
  const directory = mkdtempSync(join(tmpdir(), "podloom-postgres-"));
  const [data, passwordFile, password] = [join(directory, "data"), join(directory, "password"), randomUUID()];
  const user = unprivilegedUser();
  const options = { ...user, cwd: directory };
  writeFileSync(passwordFile, password);
  if (user) chownSync(directory, user.uid, user.gid);
  const account = ["--username=podloom", `--pwfile=${passwordFile}`, "--auth=scram-sha-256"];
  const layout = [`--pgdata=${data}`, "--encoding=UTF8", "--no-locale", "--no-sync"];
  await promisify(execFile)(programPath("postgres", "initdb"), [...account, ...layout], options);

  const port = await getPort({ host: "127.0.0.1" });
  const urlOf = (database: string): string => `postgres://podloom:${password}@127.0.0.1:${port}/${database}`;
  let server: ChildProcess | undefined;
  const kill = (): void => void server?.kill("SIGQUIT");
  process.once("exit", kill);

  const restart = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const flags = ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
      server = spawn(programPath("postgres", "postgres"), flags, { ...options, stdio: ["ignore", "ignore", "pipe"] });
      let log = "";
      server.stderr?.on("data", (chunk) => {
        if ((log += String(chunk)).includes("ready to accept connections")) resolve();
      });
      server.once("exit", () => reject(new Error(`PostgreSQL did not start.\n${log}`)));
    });
  const crash = async (): Promise<void> => {
    const exit = server && once(server, "exit");
    kill();
    server = undefined;
    await exit;
  };

  await restart();
  let databases = 0;
  return {
    crash,
    restart,
    async createDatabase() {
      const name = `links_${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      await crash();
      process.off("exit", kill);
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
