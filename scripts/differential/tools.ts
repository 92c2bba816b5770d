// Runs the real kubectl and kustomize on files of their own, with no kubeconfig and no cluster.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { kubectlDialect } from "../../packages/merge-core/src/formats/yaml/go-dialect.ts";
import { readYaml } from "../../packages/merge-core/src/formats/yaml/read-yaml.ts";
import { type Json, toJson } from "../../packages/merge-core/src/tree/json.ts";
import { programPath } from "../local/programs.ts";

export interface ToolRun {
  /** What it printed, in order. kubectl goes on after it refuses an object; kustomize prints all or nothing. */
  objects: Json[];
  error: string | undefined;
}

function run(program: string, args: string[], files: Record<string, string | Uint8Array>) {
  const directory = mkdtempSync(join(tmpdir(), "podloom-differential-"));
  try {
    for (const [name, text] of Object.entries({ ...files, kubeconfig: "" })) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      writeFileSync(join(directory, name), text);
    }
    const env = { HOME: directory, KUBECONFIG: join(directory, "kubeconfig") };
    const outcome = spawnSync(program, args, {
      cwd: directory,
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (outcome.status === null) throw outcome.error ?? new Error(`${program} was ended by ${outcome.signal}.`);
    return { stdout: outcome.stdout, error: outcome.status === 0 ? undefined : outcome.stderr.trim() };
  } finally {
    rmSync(directory, { recursive: true });
  }
}

export type PatchType = "strategic" | "merge" | "json";

/** Applies one patch to each of several manifests. */
export function kubectlPatch(type: PatchType, manifests: string[], patch: string): ToolRun {
  const args = ["patch", "--local", "-f", "base.yaml", "--type", type, "--patch-file", "patch.yaml", "-o", "json"];
  const { stdout, error } = run(programPath("clients", "kubectl"), args, {
    "base.yaml": manifests.join("\n---\n"),
    "patch.yaml": patch,
  });
  return {
    objects: stdout
      .split(/(?<=^\})\n/m)
      .filter(Boolean)
      .map((text) => JSON.parse(text) as Json),
    error,
  };
}

/** Runs a `kubectl patch KIND NAME …` command in a shell, on a file in place of a cluster's object. */
export function kubectlCommand(command: string, manifest: string): ToolRun {
  const local = `kubectl() { shift 3; "$0" patch --local -f base.yaml -o json "$@"; }\n`;
  const { stdout, error } = run("/bin/sh", ["-c", local + command, programPath("clients", "kubectl")], {
    "base.yaml": manifest,
  });
  return { objects: error === undefined ? [JSON.parse(stdout) as Json] : [], error };
}

/** Builds a directory that holds `files`, by their paths. */
export function kustomizeBuild(files: Record<string, string | Uint8Array>, directory = "."): ToolRun {
  const { stdout, error } = run(programPath("clients", "kustomize"), ["build", directory], files);
  // kustomize writes with the library that kubectl reads with.
  return { objects: Array.from(readYaml({ layer: 0, text: stdout }, kubectlDialect), toJson), error };
}
