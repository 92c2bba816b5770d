import { checkWithCluster } from "@podloom/api/cluster/dry-run";
import type { Composition } from "@podloom/merge-core/composition";
import { withAdmissionLayer } from "@podloom/merge-core/live/admission-layer";
import { Refusal } from "@podloom/merge-core/refusal";
import { type ClusterFlags, withCluster } from "./connect.ts";

/** For `--dry-run`: the composition with the cluster's answer as its last layer, or why it could not be sent. */
export const withDryRun = (composition: Composition, flags: ClusterFlags): Promise<Composition | Refusal> =>
  withCluster(flags, async (server) => {
    try {
      const { layer } = await checkWithCluster(server, { composition, namespace: flags.namespace });
      return withAdmissionLayer(composition, layer);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
