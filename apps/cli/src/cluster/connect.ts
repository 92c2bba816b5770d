import { ApiServer } from "@podloom/api/cluster/api-server";
import { ClusterError } from "@podloom/api/cluster/cluster-error";
import { kubeconfigAccess } from "@podloom/api/cluster/kubeconfig-access";
import { UsageError } from "../usage-error.ts";

/** Each means what it means to kubectl. */
export interface ClusterFlags {
  workload?: string;
  namespace?: string;
  allNamespaces?: boolean;
  selector?: string;
  context?: string;
  kubeconfig?: string;
}

/** Does `work` with the cluster that the flags choose. Whatever the user can mend becomes a `UsageError`. */
export async function withCluster<Result>(
  flags: ClusterFlags,
  work: (server: ApiServer) => Promise<Result>,
): Promise<Result> {
  try {
    const access = kubeconfigAccess(flags.kubeconfig);
    const context = flags.context || (await access.contexts()).current;
    if (!context) throw new UsageError("The kubeconfig has no current context. Choose one with `--context`.");
    return await work(new ApiServer(await access.endpoint(context, undefined)));
  } catch (error) {
    throw error instanceof ClusterError ? new UsageError(error.message) : error;
  }
}
