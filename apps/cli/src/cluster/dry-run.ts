import { checkWithCluster } from "@podloom/api/cluster/dry-run";
import type { Composition } from "@podloom/merge-core/composition";
import { withAdmissionLayer } from "@podloom/merge-core/live/cluster-check";
import { type ClusterFlags, withCluster } from "./connect.ts";

/** For `--dry-run`: the composition, with the cluster's answer as its last layer. An unknown value is a `Refusal`. */
export const withDryRun = (composition: Composition, flags: ClusterFlags): Promise<Composition> =>
  withCluster(flags, async (server) => {
    const { layer } = await checkWithCluster(server, { composition, namespace: flags.namespace });
    return withAdmissionLayer(composition, layer);
  });
