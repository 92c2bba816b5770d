import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { LocalCluster } from "../local/cluster.ts";

export interface RunningPodloom {
  origin: string;
  /** The launch token, for `Authorization: Bearer`. */
  token: string;
  /** All that it has printed and logged. */
  output(): string;
  stop(): Promise<void>;
}

/** Runs `podloom serve` on a local cluster. `command` is the built `podloom.js`. */
export async function startPodloom(
  command: string,
  cluster: LocalCluster,
  ...flags: string[]
): Promise<RunningPodloom> {
  const places = ["--kubeconfig", cluster.kubeconfig, "--data-dir", join(cluster.directory, "podloom")];
  const server = spawn(process.execPath, [command, "serve", "--port", "0", "--no-open", ...places, ...flags]);
  const closed = once(server, "close");
  let output = "";
  const url = await new Promise<URL>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (data: Buffer) => {
        output += data.toString();
        const printed = /running at (\S+)\n/.exec(output)?.[1];
        if (printed) resolve(new URL(printed));
      });
    }
    closed.then(() => reject(new Error(`Podloom did not start: ${output}`)), reject);
  });
  return {
    origin: url.origin,
    token: new URLSearchParams(url.hash.slice(1)).get("token") ?? "",
    output: () => output,
    async stop() {
      server.kill();
      await closed;
    },
  };
}
