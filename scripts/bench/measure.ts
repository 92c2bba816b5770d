import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { isolated } from "../local/podloom.ts";

/** One line of the benchmark's table. Times are wall-clock milliseconds. */
export interface Row {
  work: string;
  podloom: number | string;
  /** The real tool, or a smaller input, timed in the same run. */
  beside?: { name: string; time: number };
  remark?: string;
}

export interface Bench {
  seed: number;
  /** Scratch space. */
  folder: string;
  /** Manifests to use in place of the 5,000 generated ones. */
  manifests: string | undefined;
}

export type Suite = (bench: Bench) => AsyncGenerator<Row>;

export const median = (times: readonly number[]): number =>
  times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

export async function medianTime(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return median(times);
}

/** Runs a program in `folder` with its output going to a file there, whose path it gives. */
export function runToFile([program = "", ...args]: readonly string[], folder: string, name = "output"): string {
  const path = join(folder, name);
  const output = openSync(path, "w");
  const { status, stderr } = spawnSync(program, args, {
    cwd: folder,
    env: isolated(folder),
    stdio: ["ignore", output, "pipe"],
    maxBuffer: Infinity,
  });
  closeSync(output);
  // Status 1 is a result with findings.
  if (status !== 0 && !(status === 1 && program === process.execPath))
    throw new Error(`${args.join(" ")}: ${stderr.toString()}`);
  return path;
}
