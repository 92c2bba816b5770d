import type { ApiServer } from "@podloom/api/cluster/api-server";
import type { ListQuery, LiveWorkload } from "@podloom/api/cluster/contract";
import { listManifests, readWorkload } from "@podloom/api/cluster/manifests";
import { resourceNamed } from "@podloom/api/cluster/resources";
import { UsageError } from "../usage-error.ts";
import { type ClusterFlags, withCluster } from "./connect.ts";

async function readAll(server: ApiServer, query: ListQuery): Promise<string> {
  let text = "";
  let cursor: string | undefined;
  do {
    const page = await listManifests(server, { ...query, continue: cursor });
    for (const { kind, code, message } of page.problems) {
      // Few users may list every kind. Any other failure would leave a gap that a pipeline could miss.
      if (code !== "forbidden") throw new UsageError(message);
      process.stderr.write(`Left out every ${kind}. ${message}\n`);
    }
    text += page.text;
    cursor = page.continue;
  } while (cursor);
  if (text) return text;
  const where = query.namespace ? `the namespace \`${query.namespace}\`` : "any namespace";
  const which = query.selector ? ` with the labels \`${query.selector}\`` : "";
  throw new UsageError(
    `There is no ${query.kinds ?? "workload"}${which} in ${where}. Check \`-n\`, \`-l\` and \`--context\`.`,
  );
}

/** The base for `--workload`, which is `KIND/NAME`, kinds with commas between them, or `all`. */
export function readLiveBase(flags: ClusterFlags): Promise<LiveWorkload> {
  const { workload = "all", allNamespaces, selector } = flags;
  return withCluster(flags, async (server) => {
    const { context } = server.endpoint;
    const namespace = flags.namespace || server.endpoint.namespace;
    const [kind = "", ...rest] = workload.split("/");
    if (rest.length > 0) {
      if (allNamespaces || selector)
        throw new UsageError("`-A` and `-l` choose among many. Use them with `--workload all` or a kind alone.");
      return readWorkload(server, { kind: resourceNamed(kind).kind, namespace, name: rest.join("/") });
    }
    const kinds = kind === "all" ? undefined : kind;
    const text = await readAll(server, { context, kinds, selector, namespace: allNamespaces ? undefined : namespace });
    return { name: allNamespaces ? context : namespace, text };
  });
}
