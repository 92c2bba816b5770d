import { deepStrictEqual } from "node:assert";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dump, loadAll } from "js-yaml";
import { COMMAND } from "../local/podloom.ts";
import { programPath } from "../local/programs.ts";
import { deployments, OVERRIDES } from "./inputs.ts";
import { median, medianTime, type Row, runToFile, type Suite } from "./measure.ts";

const KUBECTL_TYPES = { "strategic-merge": "strategic", "merge-patch": "merge", "json-patch": "json" } as const;
const REPORT_PEAK = `data:text/javascript,import{writeFileSync as w}from"node:fs";process.on("exit",()=>w("peak",""+process.resourceUsage().maxRSS))`;

export const preview = (...args: string[]): string[] => [process.execPath, COMMAND, "preview", ...args];

/** By name, since kustomize sorts its output, and without what Podloom leaves out of an overlay. */
function objectsIn(path: string): Map<string, unknown> {
  const written = readFileSync(path, "utf8");
  // `kubectl patch` puts nothing between its objects.
  const objects = loadAll(/^---$/m.test(written) ? written : written.replace(/^(?=apiVersion:)/gm, "---\n")) as {
    kind: string;
    metadata: { name: string; namespace?: string };
  }[];
  return new Map(
    objects
      .filter(({ kind }) => kind !== "Service" && kind !== "ConfigMap")
      .map((object) => [`${object.metadata.namespace}/${object.kind}/${object.metadata.name}`, object]),
  );
}

function peakMemory([node = "", ...args]: string[], folder: string): string {
  runToFile([node, "--import", REPORT_PEAK, ...args], folder);
  return `peak ${Math.round(Number(readFileSync(join(folder, "peak"), "utf8")) / 1024)} MiB`;
}

/**
 * Gives a function that times a command against the real tool once their outputs agree. The two take turns, so that a
 * slow spell of the machine falls on both.
 */
export function against(name: string, tool: string[], folder: string, turns: number) {
  const expected = objectsIn(runToFile(tool, folder, "expected"));
  return async (work: string, command: string[]): Promise<Row> => {
    const remark = peakMemory(command, folder);
    deepStrictEqual(objectsIn(join(folder, "output")), expected, `Podloom and ${name} disagree on: ${work}`);
    const ours: number[] = [];
    const theirs: number[] = [];
    for (let turn = 0; turn < turns; turn++) {
      theirs.push(await medianTime(1, () => runToFile(tool, folder)));
      ours.push(await medianTime(3, () => runToFile(command, folder)));
    }
    return { work, podloom: median(ours), beside: { name, time: median(theirs) }, remark };
  };
}

export const commandSuite: Suite = async function* ({ seed, folder, manifests }) {
  const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
  for (const [engine, text] of Object.entries(OVERRIDES)) write(engine, text);
  write("one.yaml", deployments(1, seed));
  write("fleet.yaml", manifests ?? deployments(5000, seed));
  const fleet = manifests ? "the given manifests" : "5,000 Deployments";
  const kubectl = (file: string, engine: keyof typeof KUBECTL_TYPES, turns: number) => {
    const flags = ["--local", "-f", file, "--type", KUBECTL_TYPES[engine], "--patch-file", engine, "-o", "yaml"];
    return against("kubectl", [programPath("clients", "kubectl"), "patch", ...flags], folder, turns);
  };
  const patch = (file: string, engine: string, ...more: string[]): string[] =>
    preview(file, "--layer", `${engine}=${engine}`, ...more);

  yield await kubectl("one.yaml", "strategic-merge", 21)("Command: one file", patch("one.yaml", "strategic-merge"));
  for (const engine of ["strategic-merge", "merge-patch", "json-patch"] as const) {
    const compare = kubectl("fleet.yaml", engine, 3);
    yield await compare(`Command: ${fleet}, \`${engine}\``, patch("fleet.yaml", engine));
    if (engine === "strategic-merge")
      yield await compare("Command: the same with `-o blame`", patch("fleet.yaml", engine, "-o", "blame"));
  }

  write(
    "thousand.yaml",
    readFileSync(join(folder, "fleet.yaml"), "utf8")
      .replace(/^---\n/, "")
      .split(/^---\n/m, 1000)
      .join("---\n"),
  );
  write(
    "kustomization.yaml",
    dump({ resources: ["thousand.yaml"], patches: [{ path: "kustomize", target: { kind: "Deployment" } }] }),
  );
  const compare = against("kustomize", [programPath("clients", "kustomize"), "build", "."], folder, 7);
  yield await compare(
    "Command: 1,000 Deployments, `kustomize`",
    patch("thousand.yaml", "kustomize", "--target", "Deployment"),
  );

  const small = await medianTime(3, () => runToFile(patch("fleet.yaml", "strategic-merge"), folder));
  write(
    "fleet.yaml",
    Array(10)
      .fill(readFileSync(join(folder, "fleet.yaml"), "utf8"))
      .join("---\n"),
  );
  const large = patch("fleet.yaml", "strategic-merge");
  const podloom = await medianTime(1, () => runToFile(large, folder));
  yield {
    work: "Command: ten times as many",
    podloom,
    beside: { name: "a tenth", time: small },
    remark: peakMemory(large, folder),
  };
};
