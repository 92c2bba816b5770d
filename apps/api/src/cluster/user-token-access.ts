import { readFile } from "node:fs/promises";
import type { Cluster } from "@kubernetes/client-node/dist/config_types.js";
import type { Request } from "express";
import { type ClusterAccess, unknownContext } from "./access.ts";
import { ClusterError } from "./cluster-error.ts";
import { readKubeconfig } from "./kubeconfig.ts";

const misconfigured = (fault: string): ClusterError =>
  new ClusterError("bad-kubeconfig", `${fault} Ask whoever runs this server to correct its list of clusters.`);

async function authorityOf({ name, caData, caFile }: Cluster): Promise<Buffer | undefined> {
  if (caData) return Buffer.from(caData, "base64");
  if (!caFile) return undefined;
  return readFile(caFile).catch(() => {
    throw misconfigured(`The certificate authority of \`${name}\` cannot be read.`);
  });
}

/**
 * For a team's server: acts as the signed-in user, with that user's own token. Of the kubeconfig-shaped
 * `clustersFile`, only each cluster's address and certificate authority are used.
 */
export function userTokenAccess(
  clustersFile: string | undefined,
  tokenOf: (request: Request) => string | undefined | Promise<string | undefined>,
): ClusterAccess {
  const load = async (): Promise<Cluster[]> => {
    const config = clustersFile === undefined ? undefined : await readKubeconfig(clustersFile);
    if (config?.clusters.length) return config.clusters;
    throw new ClusterError("no-kubeconfig", "This server has no clusters. Ask whoever runs it to list some.");
  };
  return {
    contexts: async () => ({
      contexts: (await load()).map(({ name }) => ({ name, cluster: name, namespace: "default" })),
    }),
    async endpoint(name, request) {
      const clusters = await load();
      const cluster = clusters.find((each) => each.name === name);
      if (!cluster) throw unknownContext(name, clusters);
      if (!cluster.server.startsWith("https://") || !URL.canParse(cluster.server)) {
        throw misconfigured(`The address of \`${name}\` is not an HTTPS URL, so your token is not sent there.`);
      }
      const token = await tokenOf(request);
      if (!token)
        throw new ClusterError("credential-failed", "Your session holds no token for the cluster. Sign in again.");
      const ca = await authorityOf(cluster);
      const options = { ca, servername: cluster.tlsServerName, headers: { Authorization: `Bearer ${token}` } };
      return {
        context: name,
        server: cluster.server,
        namespace: "default",
        renewal: "Sign in again. If that does not help, the cluster does not trust this server's sign-in provider.",
        authenticate: () => Promise.resolve(options),
        forget: () => false,
      };
    },
  };
}
