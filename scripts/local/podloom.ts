import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The built product. `PODLOOM_DIST` names another build. */
export const DIST = resolve(process.env.PODLOOM_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url)));
export const COMMAND = join(DIST, "podloom.js");

/** A folder that is deleted when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "podloom-"));
  if (scratchFolders.push(folder) === 1) process.once("exit", removeScratchFolders);
  return folder;
}

const scratchFolders: string[] = [];

export function removeScratchFolders(): void {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** An environment in which no program can find this machine's kubeconfig or data. */
export const isolated = (home: string): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  HOME: home,
  KUBECONFIG: join(home, "kubeconfig"),
});

/** Runs the built command to its end, in a folder that is also its home. */
export function runPodloom(args: readonly string[], folder: string, input?: string | Buffer) {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    cwd: folder,
    env: isolated(folder),
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

export interface RunningPodloom {
  origin: string;
  /** As printed, with the launch token. */
  url: string;
  token: string;
  /** All that it has printed and logged. */
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts the built server on a free loopback port, with a home and a data directory of its own. */
export async function startPodloom(
  flags: readonly string[] = [],
  env: NodeJS.ProcessEnv = {},
  command = COMMAND,
): Promise<RunningPodloom> {
  const home = scratchFolder();
  const server = spawn(process.execPath, [command, "serve", "--port", "0", "--no-open", ...flags], {
    env: { ...isolated(home), ...env },
  });
  const closed = once(server, "close");
  let output = "";
  const url = await new Promise<URL>((started, failed) => {
    let isUp = false;
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (data: Buffer) => {
        output += data.toString();
        const printed = isUp ? undefined : /running at (\S+)\n/.exec(output)?.[1];
        isUp ||= printed !== undefined;
        if (printed) started(new URL(printed));
      });
    }
    closed.then(() => failed(new Error(`Podloom did not start: ${output}`)), failed);
  });
  return {
    origin: url.origin,
    url: url.href,
    token: new URLSearchParams(url.hash.slice(1)).get("token") ?? "",
    output: () => output,
    async stop(signal) {
      server.kill(signal);
      await closed;
      return server.exitCode;
    },
  };
}
