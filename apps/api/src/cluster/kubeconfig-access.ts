import type { RequestOptions } from "node:https";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import type { Cluster, User } from "@kubernetes/client-node/dist/config_types.js";
import { type ClusterAccess, type Endpoint, unknownContext } from "./access.ts";
import { ClusterError } from "./cluster-error.ts";
import { type Kubeconfig, mergeKubeconfigs, readKubeconfig } from "./kubeconfig.ts";

function filesFor(flag: string | undefined): string[] {
  if (flag !== undefined) return [flag];
  const listed = (process.env.KUBECONFIG ?? "").split(delimiter).filter(Boolean);
  return listed.length > 0 ? listed : [join(homedir(), ".kube", "config")];
}

async function load(flag: string | undefined): Promise<Kubeconfig> {
  const files = filesFor(flag);
  const found = (await Promise.all(files.map(readKubeconfig))).filter((config) => config !== undefined);
  const config = mergeKubeconfigs(found);
  if (config.contexts.length > 0) return config;
  const lack = found.length > 0 ? "no context in" : "no kubeconfig at";
  throw new ClusterError(
    "no-kubeconfig",
    `There is ${lack} ${files.join(" or ")}. Name a kubeconfig with \`--kubeconfig\` or \`$KUBECONFIG\`.`,
  );
}

interface Plugin {
  command: string;
  apiVersion?: string;
  env?: { name: string; value: string }[] | null;
  provideClusterInfo?: boolean;
}

/** Plugins learn from this variable which version to answer in. kubectl sets it, and the client does not. */
function withExecInfo(plugin: Plugin, { server, caData }: Cluster): Plugin {
  const cluster = plugin.provideClusterInfo ? { server, "certificate-authority-data": caData } : undefined;
  const info = { kind: "ExecCredential", apiVersion: plugin.apiVersion, spec: { interactive: false, cluster } };
  return { ...plugin, env: [...(plugin.env ?? []), { name: "KUBERNETES_EXEC_INFO", value: JSON.stringify(info) }] };
}

/** A plugin's output may hold a credential, so it is never repeated. */
function credentialFailure({ code, path }: NodeJS.ErrnoException, context: string, plugin?: Plugin): ClusterError {
  const message = path
    ? `The context \`${context}\` needs \`${path}\`, which cannot be opened (${code}). Install it, or correct the kubeconfig.`
    : `${plugin ? `\`${plugin.command}\`` : "The kubeconfig"} gave no credential for the context \`${context}\`. ` +
      "Log in again, or run kubectl with that context to see why.";
  return new ClusterError("credential-failed", message);
}

function endpointFor(
  context: string,
  namespace: string,
  cluster: Cluster,
  user: Kubeconfig["users"][number],
): Endpoint {
  // Like kubectl, send no credential over plain HTTP, which is how `kubectl proxy` is reached.
  const isPlain = cluster.server.startsWith("http:");
  const plugin = user.exec as Plugin | null | undefined;
  const identity: User = isPlain ? { name: user.name } : { ...user, exec: plugin && withExecInfo(plugin, cluster) };
  let client: KubeConfig | undefined;
  let pending: Promise<RequestOptions> | undefined;

  const authenticate = async (): Promise<RequestOptions> => {
    const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
    if (!client) {
      client = new KubeConfig();
      client.loadFromClusterAndUser({ ...cluster, skipTLSVerify: cluster.skipTLSVerify || isPlain }, identity);
    }
    const headers: Record<string, string | string[]> =
      user.groups.length > 0 ? { "Impersonate-Group": user.groups } : {};
    const options: RequestOptions = { headers };
    await client.applyToHTTPSOptions(options).catch((error: NodeJS.ErrnoException) => {
      throw credentialFailure(error, context, plugin ?? undefined);
    });
    // A token file usually ends in a newline.
    if (typeof headers.Authorization === "string") headers.Authorization = headers.Authorization.trim();
    return options;
  };
  return {
    context,
    namespace,
    server: cluster.server,
    renewal: "Log in to the cluster again, so that the kubeconfig has a new one.",
    // Requests that overlap share one run of a plugin, which may open a browser.
    authenticate: () => (pending ??= authenticate().finally(() => (pending = undefined))),
    forget() {
      client = pending = undefined;
      return Boolean(identity.exec ?? identity.authProvider);
    },
  };
}

/**
 * The user's own kubeconfig: `file`, else those of `$KUBECONFIG`, else `~/.kube/config`, and never anything else.
 * It is read for each request, so a new login needs no restart.
 */
export function kubeconfigAccess(file: string | undefined): ClusterAccess<unknown> {
  const known = new Map<string, { settings: string; endpoint: Endpoint }>();
  return {
    async contexts() {
      const { contexts, current } = await load(file);
      return {
        contexts: contexts.map(({ name, cluster, namespace = "default" }) => ({ name, cluster, namespace })),
        current: contexts.find(({ name }) => name === current)?.name,
      };
    },
    async endpoint(name) {
      const { contexts, clusters, users } = await load(file);
      const context = contexts.find((each) => each.name === name);
      if (!context) throw unknownContext(name, contexts);
      const cluster = clusters.find((each) => each.name === context.cluster);
      if (!cluster || !/^https?:\/\//.test(cluster.server) || !URL.canParse(cluster.server)) {
        const message = `The context \`${name}\` names the cluster \`${context.cluster}\`, which has no server URL. Add one to the kubeconfig.`;
        throw new ClusterError("bad-kubeconfig", message);
      }
      const user = users.find((each) => each.name === context.user) ?? { name: "anonymous", groups: [] };
      const settings = JSON.stringify([context, cluster, user]);
      const cached = known.get(name);
      if (cached?.settings === settings) return cached.endpoint;
      const endpoint = endpointFor(name, context.namespace ?? "default", cluster, user);
      known.set(name, { settings, endpoint });
      return endpoint;
    },
  };
}
