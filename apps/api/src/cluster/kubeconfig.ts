import { readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import type { Cluster, Context, User } from "@kubernetes/client-node/dist/config_types.js";
import { kubectlDialect } from "@podloom/merge-core/formats/yaml/go-dialect";
import { readYaml } from "@podloom/merge-core/formats/yaml/read-yaml";
import { Refusal } from "@podloom/merge-core/refusal";
import { toJson } from "@podloom/merge-core/tree/json";
import * as z from "zod/mini";
import { ClusterError } from "./cluster-error.ts";

export interface Kubeconfig {
  clusters: Cluster[];
  users: (User & { groups: string[] })[];
  contexts: Context[];
  current: string | undefined;
}

const text = z.nullish(z.string());
const entries = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.nullish(z.array(z.looseObject({ name: z.string(), ...shape })));

/** Only the fields that the client does not read as kubectl does. */
const userSchema = z.looseObject({
  tokenFile: text,
  "as-groups": z.nullish(z.array(z.string())),
  exec: z.nullish(z.looseObject({ command: z.string() })),
});

const fileSchema = z.nullish(
  z.object({
    "current-context": text,
    clusters: entries({}),
    contexts: entries({}),
    users: entries({ user: z.nullish(userSchema) }),
  }),
);

/** A parser's own message can quote the text around a fault, so only the place is told. */
function parse(file: string, content: string): z.infer<typeof fileSchema> {
  let place: string;
  try {
    const [document] = readYaml({ layer: 0, text: content }, kubectlDialect);
    const parsed = fileSchema.safeParse(document && toJson(document));
    if (parsed.success) return parsed.data;
    place = `\`${parsed.error.issues[0]?.path.join(".") || "the top"}\``;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    place = `line ${error.toJSON().line}`;
  }
  throw new ClusterError("bad-kubeconfig", `${file} is not a valid kubeconfig. Correct it at ${place}.`);
}

/** Gives nothing when the file does not exist. Paths in it count from its own folder. */
export async function readKubeconfig(file: string): Promise<Kubeconfig | undefined> {
  const content = await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "ENOENT") return undefined;
    throw new ClusterError("bad-kubeconfig", `${file} cannot be read (${code}). Check its path and permissions.`);
  });
  if (content === undefined) return undefined;
  const data = parse(file, content);
  const { newClusters, newContexts, newUsers } = await import("@kubernetes/client-node/dist/config_types.js");
  // As in kubectl, one broken entry does not spoil the others.
  const lenient = { onInvalidEntry: "filter" } as const;
  const beside = (path: string | null | undefined): string | undefined =>
    path ? resolve(dirname(file), path) : undefined;
  return {
    current: data?.["current-context"] || undefined,
    contexts: newContexts(data?.contexts, lenient),
    clusters: newClusters(data?.clusters, lenient).map((cluster) => ({ ...cluster, caFile: beside(cluster.caFile) })),
    users: (data?.users ?? []).flatMap((entry) => {
      const { exec, tokenFile, "as-groups": groups } = entry.user ?? {};
      return newUsers([entry], lenient).map((user) => ({
        ...user,
        certFile: beside(user.certFile),
        keyFile: beside(user.keyFile),
        groups: groups ?? [],
        ...(tokenFile && { authProvider: { name: "tokenFile", config: { tokenFile: beside(tokenFile) } } }),
        ...(exec && {
          exec: { ...exec, command: basename(exec.command) === exec.command ? exec.command : beside(exec.command) },
        }),
      }));
    }),
  };
}

function firstOfEachName<Entry extends { name: string }>(all: Entry[]): Entry[] {
  const byName = new Map<string, Entry>();
  for (const entry of all) if (!byName.has(entry.name)) byName.set(entry.name, entry);
  return [...byName.values()];
}

/** As kubectl merges the files of `$KUBECONFIG`: the first to set a name or the current context wins. */
export const mergeKubeconfigs = (configs: Kubeconfig[]): Kubeconfig => ({
  clusters: firstOfEachName(configs.flatMap(({ clusters }) => clusters)),
  users: firstOfEachName(configs.flatMap(({ users }) => users)),
  contexts: firstOfEachName(configs.flatMap(({ contexts }) => contexts)),
  current: configs.find(({ current }) => current)?.current,
});
