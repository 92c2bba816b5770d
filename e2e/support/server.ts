import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const DIST = resolve(process.env.PODLOOM_DIST ?? "dist");

export interface Server {
  /** As printed, with the launch token. */
  url: string;
  origin: string;
  stop(): Promise<void>;
}

/** Starts the built product on a free port, with a data directory, a HOME and an empty kubeconfig of its own. */
export async function startServer(flags: string[] = []): Promise<Server> {
  const home = mkdtempSync(join(tmpdir(), "podloom-e2e-"));
  const kubeconfig = join(home, "kubeconfig");
  writeFileSync(kubeconfig, "apiVersion: v1\nkind: Config\n");
  const child = spawn(
    process.execPath,
    [join(DIST, "podloom.js"), "serve", "--port", "0", "--no-open", "--data-dir", join(home, "data"), ...flags],
    { env: { PATH: process.env.PATH, HOME: home, KUBECONFIG: kubeconfig }, stdio: ["ignore", "pipe", "inherit"] },
  );
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  for await (const line of createInterface(child.stdout)) {
    const url = /running at (\S+)/.exec(line)?.[1];
    if (url === undefined) continue;
    child.stdout.resume();
    return { url, origin: new URL(url).origin, stop };
  }
  await stop();
  throw new Error(`The server in ${DIST} did not start. Run \`npm run build\` first.`);
}
