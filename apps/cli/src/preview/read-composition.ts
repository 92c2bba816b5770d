import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Composition } from "@podloom/merge-core/composition";
import { KUSTOMIZATION_NAMES } from "@podloom/merge-core/overlay/paths";
import { baseFilesAmong, joinFiles, type NamedText } from "@podloom/merge-core/stack/join-files";
import type { ClusterFlags } from "../cluster/connect.ts";
import { overlayFolder, readOverlayBase } from "../overlay/folder.ts";
import { checkSize, readText } from "../read-file.ts";
import { UsageError } from "../usage-error.ts";
import type { PreviewFlags } from "./command.ts";
import type { LayerFlag } from "./layer-flags.ts";

const nameOf = (path: string): string => (path === "-" ? "stdin" : path);

function filesAt(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const paths = readdirSync(path, { recursive: true, encoding: "utf8" });
  // Patches read as manifests would give a wrong result without a word.
  const overlays = paths
    .filter((each) => KUSTOMIZATION_NAMES.includes(basename(each)))
    .map((each) => join(path, dirname(each)));
  if (overlays.length > 0) {
    const some = overlays.sort().slice(0, 12).join(", ");
    throw new UsageError(`${path} has no kustomization of its own. Name one of its overlays: ${some}.`);
  }
  const files = baseFilesAmong(paths);
  if (files.length === 0) throw new UsageError(`The folder ${path} holds no YAML, JSON or Terraform file.`);
  return files.map((file) => join(path, file));
}

/** The schema is loaded only for a text that looks like a composition file. */
async function asComposition({ name, text }: NamedText): Promise<Composition | undefined> {
  if (!/^\s*\{/.test(text) || !text.includes('"base"')) return undefined;
  const { compositionInFile, MalformedComposition } = await import("@podloom/merge-core/composition-schema");
  try {
    return compositionInFile(text);
  } catch (error) {
    throw error instanceof MalformedComposition ? new UsageError(`${name}: ${error.message}`) : error;
  }
}

export async function readBases(paths: readonly string[]): Promise<Composition> {
  const [overlay] = paths.flatMap((path) => overlayFolder(path) ?? []);
  if (overlay && paths.length > 1)
    throw new UsageError(`${overlay} is a kustomize overlay, so it must be the only BASE.`);
  if (overlay) return { version: 1, base: await readOverlayBase(overlay), layers: [] };
  const files: NamedText[] = [];
  let size = 0;
  for (const path of paths.flatMap(filesAt)) {
    const text = await readText(path);
    checkSize((size += text.length), "The base");
    files.push({ name: nameOf(path), text });
  }
  const saved = files.length === 1 && files[0] ? await asComposition(files[0]) : undefined;
  return saved ?? { version: 1, base: joinFiles(files, paths.map(nameOf).join(", ")), layers: [] };
}

export async function readLive(flags: ClusterFlags): Promise<Composition> {
  const { readLiveBase } = await import("../cluster/live-base.ts");
  return { version: 1, base: await readLiveBase(flags), layers: [] };
}

/** The composition that a command line describes. */
export async function readComposition(
  bases: readonly string[],
  layerFlags: readonly LayerFlag[],
  flags: PreviewFlags,
): Promise<Composition> {
  if (bases.length > 0 === Boolean(flags.workload)) {
    throw new UsageError("Give either a BASE (a file, a folder or -) or --workload. See `podloom preview --help`.");
  }
  if (!flags.workload && (flags.selector || flags.allNamespaces)) {
    throw new UsageError("-l and -A go with `--workload all`. To choose among the workloads of a file, use --target.");
  }
  if ([...bases, ...layerFlags.map(({ file }) => file)].filter((path) => path === "-").length > 1) {
    throw new UsageError("Standard input (-) can be read only once.");
  }
  const composition = flags.workload ? await readLive(flags) : await readBases(bases);
  for (const { file, ...layer } of layerFlags)
    composition.layers.push({ ...layer, name: nameOf(file), text: await readText(file) });
  return composition;
}
